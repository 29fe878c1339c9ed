"""Routes for finished matches."""

import gzip
import time
import zlib
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse, Response

from multilife.life.board import Board
from multilife.live import offload
from multilife.live.ids import new_secret
from multilife.refusals import Refusal
from multilife.store.replays import Replay
from multilife.web.patterns import rle_response
from multilife.web.requests import read_body, takes, validated
from multilife.web.rooms import open_room
from multilife.web.services import Served, Services
from multilife.wire.messages import Message

Generation = Annotated[int | None, Query(ge=0)]  # the last, if none is given

router = APIRouter(prefix="/api/replays")


@router.post("", status_code=201, openapi_extra=takes())
async def upload_replay(request: Request, services: Served) -> dict[str, str]:
    await services.limits.new_room(request)
    if await services.store.size("replays") >= (limit := services.settings.max_replays):
        raise Refusal("server_full", f"This server already holds its {limit:,} replays.")
    with services.limits.slow_request(request):
        data = await read_body(request, services.settings.upload_bytes)
        replay = await offload.plain_python(len(data), validated, Replay, data)
        await offload.for_request(offload.LONG, replay.recount)
        data = await offload.for_request(offload.LONG, replay.encode)
    replay_id = new_secret()
    await services.store.add_replay(replay_id, data, time.time())
    return {"id": replay_id}


@router.get("/{replay_id}")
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
) -> Message:
    await services.limits.new_room(request)
    with services.limits.slow_request(request):
        replay, board = await _moment(services, replay_id, generation)
    return await open_room(services, replay.settings.as_sandbox(), board)


async def _document(services: Services, replay_id: str) -> bytes:
    data = await services.store.load_replay(replay_id, time.time())
    if data is None:
        raise Refusal("no_such_replay", "There is no replay with this id.")
    try:
        return await offload.for_request(len(data), gzip.decompress, data)
    except (OSError, EOFError, zlib.error):
        raise Refusal("damaged", "This replay's stored data is damaged.") from None


async def _moment(
    services: Services, replay_id: str, generation: int | None
) -> tuple[Replay, Board]:
    document = await _document(services, replay_id)
    replay = await offload.plain_python(len(document), validated, Replay, document)
    last = replay.settings.generations
    if generation is not None and generation > last:
        raise Refusal("bad_request", f"generation: this match ended at {last}.")
    moment = last if generation is None else generation
    return replay, await offload.for_request(offload.LONG, replay.board_at, moment)
