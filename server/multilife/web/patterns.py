"""Routes that bring patterns in and take boards out."""

import asyncio
from collections.abc import Iterator

import numpy as np
import orjson
from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse, StreamingResponse

from multilife.game.commands import Load
from multilife.game.prices import price_tag
from multilife.life.board import Board
from multilife.life.rules import RULES, Rule
from multilife.patterns.dialects import golly_name
from multilife.patterns.export import write_rle
from multilife.patterns.golly import rule_file
from multilife.patterns.library import LIBRARY
from multilife.patterns.pattern import Pattern
from multilife.patterns.reader import MAX_FILE_BYTES, read_pattern
from multilife.refusals import Refusal
from multilife.web.requests import AllRooms, Bearer, read_body, require_host
from multilife.web.workers import Workers
from multilife.wire.messages import Message

router = APIRouter(prefix="/api")


@router.post("/patterns/parse")
async def parse_pattern(request: Request) -> StreamingResponse:
    pattern = await _uploaded(request)
    pattern.require_cells()
    return StreamingResponse(_pattern_json(pattern), media_type="application/json")


@router.get("/library")
async def library(rooms: AllRooms, room: str | None = None) -> list[Message]:
    entries = [entry.model_dump(exclude_defaults=True) for entry in LIBRARY.values()]
    if room and (settings := rooms.get(room).room.settings).mode == "match":
        for entry in entries:
            size = settings.width, settings.height
            entry |= (await asyncio.to_thread(price_tag, entry["cells"], *size))._asdict()
    return entries


@router.put("/rooms/{room_id}/board")
async def load_board(room_id: str, request: Request, rooms: AllRooms, token: Bearer) -> Message:
    runner = rooms.get(room_id)
    require_host(runner.room, token)
    pattern = await _uploaded(request)
    size = runner.room.settings.width, runner.room.settings.height
    board = await asyncio.to_thread(lambda: Board.from_grids(pattern.on_board(*size)))
    await runner.ask(Load(board=board))
    return _about(pattern)


@router.get("/rooms/{room_id}/board.rle")
async def export_board(room_id: str, request: Request, rooms: AllRooms) -> PlainTextResponse:
    room = rooms.get(room_id).room
    return await rle_response(request, room.board, room.settings.rule)


@router.get("/rules/{name}.rule")
async def golly_rule(name: str) -> PlainTextResponse:
    rule = next((rule for rule in RULES if name in (rule, golly_name(rule))), None)
    if rule is None:
        raise Refusal("not_found", f"The rules are {', '.join(RULES)}.")
    # Golly finds a rule by its file's name.
    headers = {"Content-Disposition": f'attachment; filename="{golly_name(rule)}.rule"'}
    return PlainTextResponse(await asyncio.to_thread(rule_file, rule), headers=headers)


async def rle_response(request: Request, board: Board, rule: Rule) -> PlainTextResponse:
    workers: Workers = request.app.state.workers
    grid = await asyncio.to_thread(board.cell_grid)
    return PlainTextResponse(await workers.run(grid.size, write_rle, grid, rule))


async def _uploaded(request: Request) -> Pattern:
    workers: Workers = request.app.state.workers
    data = await read_body(request, MAX_FILE_BYTES)
    return await workers.run(len(data), read_pattern, data)


def _about(pattern: Pattern) -> Message:
    size = {"width": pattern.width, "height": pattern.height}
    return {"name": pattern.name, "rule": pattern.rule, **size}


def _pattern_json(pattern: Pattern) -> Iterator[bytes]:
    """In strips, because a million cells at once would hold the GIL for a tenth of a second."""
    yield orjson.dumps(_about(pattern))[:-1] + b',"cells":['
    strip = max(1, 8192 // pattern.height)
    for left in range(0, pattern.width, strip):
        x, y = np.nonzero(pattern.grid[:, left : left + strip].T)
        if len(x):
            cells = np.column_stack((x + left, y, pattern.grid[y, x + left]))
            text = orjson.dumps(np.ascontiguousarray(cells), option=orjson.OPT_SERIALIZE_NUMPY)
            yield (b"," if left else b"") + text[1:-1]
    yield b"]}"
