"""Routes for finished matches."""

import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse, Response

from multilife.game.replay import Replay
from multilife.game.replay_upgrades import REPLAY_FORMAT
from multilife.life.board import Board
from multilife.live import offload
from multilife.live.ids import new_secret
from multilife.protocol.rooms import NewRoom
from multilife.protocol.routes import Found
from multilife.refusals import Refusal
from multilife.store.base import Unavailable
from multilife.store.replays import pack_replay, read_replay, unpack_replay
from multilife.web.patterns import rle_response
from multilife.web.requests import read_body, takes
from multilife.web.rooms import open_room
from multilife.web.services import Served, Services

Generation = Annotated[int | None, Query(ge=0)]  # the last, if none is given

CURRENT_FORMAT = b'{"format":%d,' % REPLAY_FORMAT  # how such a stored document starts

router = APIRouter(prefix="/api/replays")


@router.post("", status_code=201, openapi_extra=takes())
async def upload_replay(request: Request, services: Served) -> Found:
    await services.limits.new_room(request)
    if await services.store.size("replays") >= (limit := services.settings.max_replays):
        raise Refusal("server_full", f"This server already holds its {limit:,} replays.")
    with services.limits.slow_request(request):
        data = await read_body(request, services.settings.upload_bytes)
        data = await _checked(data)
    replay_id = new_secret()
    await services.store.add_replay(replay_id, data, time.time())
    return {"id": replay_id}


@router.get("/{replay_id}", response_model=Replay)
async def download_replay(replay_id: str, services: Served) -> Response:
    return Response(await _document(services, replay_id), media_type="application/json")


@router.get("/{replay_id}/board.rle")
async def export_moment(
    replay_id: str, request: Request, services: Served, generation: Generation = None
) -> PlainTextResponse:
    with services.limits.slow_request(request):
        replay, board = await _moment(services, replay_id, generation)
        return await rle_response(board, replay.settings.rule)


@router.post("/{replay_id}/copy", status_code=201)
async def play_from_moment(
    replay_id: str, request: Request, services: Served, generation: Generation = None
) -> NewRoom:
    await services.limits.new_room(request)
    with services.limits.slow_request(request):
        replay, board = await _moment(services, replay_id, generation)
    return await open_room(services, replay.settings.as_sandbox(), board)


async def _document(services: Services, replay_id: str) -> bytes:
    data = await services.store.load_replay(replay_id, time.time())
    if data is None:
        raise Refusal("no_such_replay", "There is no replay with this id.")
    document = await offload.for_request(len(data), unpack_replay, data)
    if document.startswith(CURRENT_FORMAT):
        return document
    data = await _checked(document)
    with suppress(Unavailable):  # it is only upgraded again next time
        await services.store.add_replay(replay_id, data, time.time())
    return await offload.for_request(len(data), unpack_replay, data)


async def _checked(document: bytes) -> bytes:
    """A replay of any format, as it is to be stored."""
    replay = await offload.plain_python(len(document), read_replay, document)
    await offload.for_request(offload.LONG, replay.recount)
    return await offload.for_request(offload.LONG, pack_replay, replay)


async def _moment(
    services: Services, replay_id: str, generation: int | None
) -> tuple[Replay, Board]:
    document = await _document(services, replay_id)
    replay = await offload.plain_python(len(document), read_replay, document)
    last = replay.settings.generations
    if generation is not None and generation > last:
        raise Refusal("bad_request", f"generation: this match ended at {last}.")
    moment = last if generation is None else generation
    return replay, await offload.for_request(offload.LONG, replay.board_at, moment)
