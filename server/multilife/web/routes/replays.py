"""Routes for finished matches."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse, Response

from multilife.game.replays.replay import Replay
from multilife.game.replays.retry import retry
from multilife.live.ids import new_secret
from multilife.live.load import offload
from multilife.live.uses import note_use
from multilife.protocol.reviews import Retry, Review
from multilife.protocol.rooms import NewRoom
from multilife.protocol.routes import Found
from multilife.refusals import Refusal
from multilife.store.faults import Unavailable
from multilife.store.formats.replays import (
    checked_replay,
    is_current,
    moment_of,
    position_of,
    review_of,
    unpack_replay,
    unpacked_size,
)
from multilife.store.queries import players, replays
from multilife.web.http.headers import GZIPPED, takes_gzip
from multilife.web.http.requests import bearer, takes
from multilife.web.routes.patterns import rle_response
from multilife.web.routes.rooms import open_room
from multilife.web.services import Served, Services

T = TypeVar("T")
Generation = Annotated[int | None, Query(ge=0)]  # the last, if none is given
Index = Annotated[int, Query(ge=0)]

router = APIRouter(prefix="/api/replays")


@router.post("", status_code=201, openapi_extra=takes())
async def upload_replay(request: Request, services: Served) -> Found:
    await services.limits.new_thing(request)
    async with services.limits.slow_request(request, upload=True, long=True) as document:
        data = await _off_loop(len(document), checked_replay, document)
        replay_id, limit = new_secret(), services.settings.max_replays
        await services.database.write(replays.save, replay_id, data, time.time(), limit)
    return {"id": replay_id}


@router.get("/{replay_id}", response_model=Replay)
async def download_replay(replay_id: str, request: Request, services: Served) -> Response:
    async with services.limits.slow_request(request):
        data = await stored_replay(services, replay_id)
        document = await offload.for_request(unpacked_size(data) // 16, unpack_replay, data)
        if not is_current(document):
            old, data = data, await _off_loop(len(document), checked_replay, document)
            with suppress(Unavailable):  # it is only upgraded again next time
                await services.database.write(replays.swap, replay_id, old, data)
            document = await offload.for_request(offload.SHORT, unpack_replay, data)
    if not takes_gzip(request.scope):
        return Response(document, media_type="application/json")
    return Response(data, media_type="application/json", headers=GZIPPED)


@router.get("/{replay_id}/board.rle")
async def export_moment(
    replay_id: str,
    request: Request,
    services: Served,
    generation: Generation = None,
    plain: bool = False,
) -> PlainTextResponse:
    async with services.limits.slow_request(request, long=True):
        data = await stored_replay(services, replay_id)
        settings, board, generation = await _off_loop(
            unpacked_size(data), moment_of, data, generation
        )
        return await rle_response(board, settings, generation, plain)


@router.post("/{replay_id}/copy", status_code=201)
async def play_from_moment(
    replay_id: str, request: Request, services: Served, generation: Generation = None
) -> NewRoom:
    await services.limits.new_room(request)
    async with services.limits.slow_request(request, long=True):
        data = await stored_replay(services, replay_id)
        settings, board, _ = await _off_loop(unpacked_size(data), moment_of, data, generation)
        return await open_room(services, settings, board)


@router.get("/{replay_id}/review", response_model=Review)
async def review_row(replay_id: str, request: Request, services: Served, row: Index) -> Response:
    async with services.limits.slow_request(request, long=True):
        data = await stored_replay(services, replay_id)
        body = await offload.in_process(review_of, data, row)
    return Response(body, media_type="application/json")


@router.post("/{replay_id}/retry", status_code=201)
async def try_again(
    replay_id: str, request: Request, services: Served, row: Index, generation: Index
) -> Retry:
    player = await services.players.identify(key) if (key := bearer(request)) else None
    await services.limits.new_room(request)
    async with services.limits.slow_request(request, long=True):
        data = await stored_replay(services, replay_id)
        position = await _off_loop(unpacked_size(data), position_of, data, row, generation)
        host_token, token = new_secret(), new_secret()
        player_id, name = (player.id, player.name) if player else (None, None)
        match = retry(position, replay_id, host_token, token, player_id, name, new_secret)
        room_id = await services.rooms.add(match)
        if player:
            await services.database.write(players.visit, player.id, room_id, time.time())
        return {
            "id": room_id,
            "host_token": host_token,
            "token": token,
            "seat": position.seat,
            "seat_species": match.seats[position.seat].species,
            **match.settings.describe(),
        }


async def stored_replay(services: Services, replay_id: str) -> bytes:
    if not (stored := await services.database.read(replays.load, replay_id)):
        raise Refusal("no_such_replay", "There is no replay with this id.")
    data, used_at = stored
    await note_use(services.database, "replays", used_at, replay_id)
    return data


async def _off_loop(size: int, work: Callable[..., T], *arguments: object) -> T:
    """Even a small document may be of a match that takes long to step through."""
    if size <= offload.SMALL_INPUT:
        return await offload.for_request(offload.LONG, work, *arguments)
    return await offload.plain_python(size, work, *arguments)
