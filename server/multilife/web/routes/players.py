"""Routes for players. A key comes only in the Authorization header, which no log holds."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from multilife.game.commands import Name, Token
from multilife.game.tokens import digest
from multilife.live.forgetting import erase_name
from multilife.live.ids import new_secret
from multilife.live.players import Caller
from multilife.protocol.players import HostKey, NamedPlayer, NewPlayer, PlayerRoom, Profile
from multilife.refusals import Refusal
from multilife.store.queries import belongings, deletions, farewells, players
from multilife.web.http.requests import bearer, device_name, read_json, takes
from multilife.web.services import Served, Services

ERASING_SECONDS = 5


class Naming(BaseModel):
    name: Name


class Hosting(BaseModel):
    host_token: Token


async def _key(request: Request) -> str:
    return bearer(request) or ""


async def never_cache(response: Response) -> None:
    response.headers["Cache-Control"] = "no-store"


Key = Annotated[str, Depends(_key)]


async def _named(player_id: str, key: Key, services: Served) -> Caller:
    return await services.players.identify(key, player_id)


Named = Annotated[Caller, Depends(_named)]  # the player in the route's path, who gave their key

router = APIRouter(prefix="/api/players", dependencies=[Depends(never_cache)])


@router.post("", status_code=201, openapi_extra=takes(Naming))
async def create_player(request: Request, services: Served) -> NewPlayer:
    name, key = await read_name(request, services), new_secret()
    await services.limits.new_player(request)
    player_id = await services.players.add(key, name, device_name(request))
    return {"id": player_id, "key": key, "name": name}


@router.get("/{player_id}")
async def describe_player(player_id: str, request: Request, services: Served) -> Profile:
    return await services.players.profile(player_id, bearer(request))


@router.patch("/{player_id}", openapi_extra=takes(Naming))
async def rename_player(player: Named, request: Request, services: Served) -> NamedPlayer:
    name = await read_name(request, services)
    await services.database.write(players.rename, player.id, name, time.time())
    return {"id": player.id, "name": name}


@router.delete("/{player_id}", status_code=204)
async def forget_player(player_id: str, key: Key, services: Served) -> None:
    """It is final, even for a player whom the server's host has deleted and could bring back."""
    write = services.database.write
    try:
        await services.players.identify(key, player_id)
    except Refusal as refusal:
        is_gone = refusal.code == "no_such_player"
        if not (is_gone and await write(deletions.give_up, player_id, digest(key))):
            raise
    await write(farewells.forget, player_id)
    with suppress(TimeoutError, Refusal):  # what is left is erased in the background
        await asyncio.wait_for(erase_name(services.rooms, player_id), ERASING_SECONDS)


@router.get("/{player_id}/data", response_model=dict[str, list[dict[str, object]]])
async def download_player(player: Named, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        body = await services.database.read(belongings.export, player.id)
    return Response(body, media_type="application/json", headers={"Cache-Control": "no-store"})


@router.get("/{player_id}/rooms")
async def list_player_rooms(player: Named, request: Request, services: Served) -> list[PlayerRoom]:
    async with services.limits.slow_request(request):
        tokens = await services.players.rooms(player)
        described = await services.rooms.describe_all(list(tokens))
    rooms: list[PlayerRoom] = [
        {**summary, "host_token": tokens[summary["id"]], "seated": player.id in seated}
        for _, summary, seated, _ in described
    ]
    return [room for room in rooms if room["seated"] or room["host_token"]]


@router.put("/{player_id}/rooms/{room_id}", status_code=204, openapi_extra=takes(Hosting))
async def keep_host_key(player: Named, room_id: str, request: Request, services: Served) -> None:
    token = (await read_json(request, Hosting)).host_token
    if not (await services.rooms.outline(room_id)).is_host(token):
        raise Refusal("not_host", "That is not this room's host key.")
    await services.players.keep_host_token(player, room_id, token)


@router.get("/{player_id}/rooms/{room_id}")
async def find_host_key(player: Named, room_id: str, services: Served) -> HostKey:
    return {"host_token": await services.players.host_token(player, room_id)}


async def read_name(request: Request, services: Services) -> str:
    name, limit = (await read_json(request, Naming)).name, services.settings.name_length
    if len(name) > limit:
        raise Refusal("bad_request", "A name here has up to {limit} characters.", limit=limit)
    return name
