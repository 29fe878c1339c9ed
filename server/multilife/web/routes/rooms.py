"""Routes that make and describe rooms."""

import time
from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from multilife.game import tokens
from multilife.game.modes import MODES
from multilife.game.orders import ReplaceHostKey
from multilife.game.settings import RoomSettings
from multilife.life.board import Board
from multilife.live.ids import new_secret
from multilife.live.load import offload
from multilife.live.maps import terrain_of
from multilife.live.rooms.rooms import seeded
from multilife.live.rooms.summaries import attendance
from multilife.protocol.rooms import History, NewRoom, RoomSummary
from multilife.store.queries import players
from multilife.web.http.requests import bearer, read_json, require_host, takes
from multilife.web.http.tables import table_file
from multilife.web.services import Served, Services

MAX_LISTED = 100
ACTIVE_SECONDS = 600  # an empty room counts as active for this long after its last use

router = APIRouter(prefix="/api/rooms")


class NewHostKey(BaseModel):
    host_token: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


@router.post("", status_code=201, openapi_extra=takes(RoomSettings))
async def create_room(request: Request, services: Served) -> NewRoom:
    settings = await read_json(request, RoomSettings)
    await services.limits.new_room(request)
    terrain = await terrain_of(services.database, settings.map)
    return await open_room(services, seeded(settings).on(settings.map, terrain))


@router.get("", response_model=list[RoomSummary])
async def list_rooms(services: Served, active: bool = False) -> Response:
    rooms = await services.rooms.in_listing("listed", time.time() - ACTIVE_SECONDS if active else 0)
    if active:
        rooms = [room for room in rooms if attendance(room) or room["phase"] != "finished"]
    return Response(orjson.dumps(rooms[:MAX_LISTED]), media_type="application/json")


@router.get("/{room_id}")
async def describe_room(room_id: str, services: Served) -> RoomSummary:
    return await services.rooms.describe(room_id)


@router.post("/{room_id}/copy", status_code=201)
async def copy_room(
    room_id: str,
    request: Request,
    services: Served,
    board: Literal["live", "start"] = "live",
    locked: bool = False,
) -> NewRoom:
    await services.limits.new_room(request)
    async with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
        wanted = room.starting_board if board == "start" else room.board
        await services.rooms.keep(room_id)  # a class's link may only ever be copied
        return await open_room(services, room.settings.as_sandbox(), wanted, locked)


@router.get("/{room_id}/history", response_model=History)
async def match_history(room_id: str, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
        # A history only grows, and is copied before it is read, so its match may go on meanwhile.
        body = await offload.for_request(
            offload.SHORT, lambda: orjson.dumps(room.describe_history())
        )
    return Response(body, media_type="application/json")


@router.get("/{room_id}/standings.csv")
async def standings_csv(room_id: str, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        return await table_file(request, (await services.rooms.outline(room_id)).standings(), "csv")


@router.get("/{room_id}/standings.xlsx")
async def standings_xlsx(room_id: str, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        return await table_file(
            request, (await services.rooms.outline(room_id)).standings(), "xlsx"
        )


@router.get("/{room_id}/host", status_code=204)
async def check_host(room_id: str, request: Request, services: Served) -> None:
    await require_host(request, services.rooms, room_id)


@router.put("/{room_id}/host", status_code=204, openapi_extra=takes(NewHostKey))
async def replace_host_key(room_id: str, request: Request, services: Served) -> None:
    """The host picks the new key, so a lost answer cannot lock them out."""
    await require_host(request, services.rooms, room_id)
    keys = bearer(request) or "", (await read_json(request, NewHostKey)).host_token
    old, new = map(tokens.digest, keys)
    async with services.rooms.visit(room_id) as hub:
        await hub.ask(ReplaceHostKey(old_digest=old, new_digest=new))
    await services.database.write(players.drop_host_tokens, room_id)


async def open_room(
    services: Services, settings: RoomSettings, board: Board | None = None, locked: bool = False
) -> NewRoom:
    host_token = new_secret()
    room = MODES[settings.mode](seeded(settings), tokens.digest(host_token), new_secret)
    room.seats.locked = locked
    if board:
        room.begin_with(board)
    room_id = await services.rooms.add(room)
    return {"id": room_id, "host_token": host_token, **room.settings.describe()}
