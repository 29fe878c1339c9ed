"""Routes that bring patterns in and take boards out."""

from collections.abc import Iterator
from typing import Annotated, cast

import numpy as np
import orjson
from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import BaseModel, Field

from multilife.game.commands import MAX_CELLS, Coordinate, Load
from multilife.game.placing.prices import price_of
from multilife.game.settings import RoomSettings, Rulestring
from multilife.life.board import Board
from multilife.life.rules import RULES, Rule
from multilife.life.rulestrings import LIFE
from multilife.live.load import offload
from multilife.patterns.dialects import dialect, golly_name
from multilife.patterns.export import write_rle
from multilife.patterns.golly import rule_file
from multilife.patterns.identify import identify
from multilife.patterns.library import LIBRARY
from multilife.patterns.packing import is_gzip
from multilife.patterns.pattern import Pattern
from multilife.patterns.reader import read_pattern
from multilife.patterns.shapes import normalised
from multilife.protocol import routes
from multilife.protocol.routes import LibraryEntry, PatternOutline
from multilife.refusals import Note, Refusal, if_past_limit
from multilife.web.http.requests import read_json, require_host, takes
from multilife.web.services import Served

MAX_SPECIMEN_BYTES = 128 * 1024

router = APIRouter(prefix="/api")


class Specimen(BaseModel):
    """A cell may have a species after its x and y, as `parse` gives it. All count as one."""

    cells: Annotated[
        list[Annotated[list[Coordinate], Field(min_length=2, max_length=3)]],
        Field(max_length=MAX_CELLS, fail_fast=True),
        if_past_limit(Note("An object to identify has at most {most} cells.", most=MAX_CELLS)),
    ]
    rulestring: Rulestring = LIFE


@router.post("/patterns/parse", response_model=routes.Pattern, openapi_extra=takes())
async def parse_pattern(
    request: Request, services: Served, any_rule: bool = False
) -> StreamingResponse:
    limit = services.settings.upload_bytes
    async with services.limits.slow_request(request, upload=True) as data:
        pattern = await _read_off_loop(data, limit, None if any_rule else LIFE)
    pattern.require_cells()
    return StreamingResponse(_pattern_json(pattern), media_type="application/json")


@router.post("/patterns/identify", openapi_extra=takes(Specimen))
async def identify_pattern(request: Request, services: Served) -> routes.Identified:
    given = await read_json(request, Specimen, MAX_SPECIMEN_BYTES)
    shape = normalised((cell[0], cell[1]) for cell in given.cells)
    async with services.limits.slow_request(request, long=True):
        found = await offload.in_process(identify, shape, given.rulestring)
    return {
        "kind": found.kind,
        "period": found.period,
        "shift": found.shift,
        "apgcode": found.apgcode,
        "name": found.name,
        "reason": found.note.fields() if found.note else None,
    }


@router.get("/library")
async def library(
    request: Request, services: Served, room: str | None = None
) -> list[LibraryEntry]:
    entries = [cast(LibraryEntry, e.model_dump(exclude_defaults=True)) for e in LIBRARY.values()]
    if room and (figures := (outline := await services.rooms.outline(room)).figures):
        size = outline.settings.width, outline.settings.height

        def add_prices() -> None:
            for entry in entries:
                entry["price"], entry["growth"] = price_of(tuple(entry["cells"]), figures, *size)

        async with services.limits.slow_request(request):
            await offload.for_request(offload.LONG, add_prices)
    return entries


@router.put("/rooms/{room_id}/board", openapi_extra=takes())
async def load_board(room_id: str, request: Request, services: Served) -> PatternOutline:
    settings = (await require_host(request, services.rooms, room_id)).settings
    size = settings.width, settings.height
    async with services.limits.slow_request(request, upload=True) as data:
        pattern = await _read_off_loop(data, services.settings.upload_bytes, settings.rulestring)
        board = await offload.for_request(
            offload.LONG, lambda: Board.from_grids(pattern.on_board(*size))
        )
    async with services.rooms.visit(room_id) as hub:
        await hub.ask(Load(board=board, generation=pattern.generation))
    return _about(pattern, pattern.topology.note_on(*size))


@router.get("/rooms/{room_id}/board.rle")
async def export_board(
    room_id: str, request: Request, services: Served, plain: bool = False
) -> PlainTextResponse:
    async with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
        return await rle_response(room.board, room.settings, room.generation, plain)


@router.get("/rules/{name}.rule")
async def golly_rule(name: str, request: Request, services: Served) -> PlainTextResponse:
    try:
        named = dialect(name if name.lower().startswith("multilife-") else f"Multilife-{name}")
    except Refusal:
        raise Refusal("not_found", "The rules are {names}.", names=", ".join(RULES)) from None
    wanted = cast(tuple[Rule, str], (named.rule, named.rulestring))
    # Golly finds a rule by its file's name.
    headers = {"Content-Disposition": f'attachment; filename="{golly_name(*wanted)}.rule"'}
    async with services.limits.slow_request(request):
        text = await offload.for_request(offload.LONG, rule_file, *wanted)
    return PlainTextResponse(text, headers=headers)


async def rle_response(
    board: Board, settings: RoomSettings, generation: int, plain: bool
) -> PlainTextResponse:
    grid = await offload.for_request(board.area, board.cell_grid)
    given = grid, None if plain else settings.rule, generation, settings.rulestring
    return PlainTextResponse(await offload.plain_python(board.area, write_rle, *given))


async def _read_off_loop(data: bytes, limit: int, rulestring: str | None) -> Pattern:
    size = limit if is_gzip(data) else len(data)  # a few packed bytes may hold that many
    return await offload.plain_python(size, read_pattern, data, limit, rulestring)


def _about(pattern: Pattern, grid_note: Note | None) -> PatternOutline:
    notes = [note.fields() for note in (*pattern.notes, grid_note) if note]
    note = " ".join(each["message"] for each in notes) or None
    return PatternOutline(
        name=pattern.name,
        rule=pattern.rule,
        rulestring=pattern.rulestring,
        torus=pattern.topology.torus,
        width=pattern.width,
        height=pattern.height,
        note=note,
        notes=notes,
    )


def _pattern_json(pattern: Pattern) -> Iterator[bytes]:
    """In strips, because a million cells at once would hold the GIL for a tenth of a second."""
    # A board from one of our rooms names its torus only to keep its place there.
    grid_note = None if pattern.rule and pattern.topology.torus else pattern.topology.note
    yield orjson.dumps(_about(pattern, grid_note))[:-1] + b',"cells":['
    strip = max(1, 8192 // max(1, pattern.height))
    for left in range(0, pattern.width, strip):
        x, y = np.nonzero(pattern.grid[:, left : left + strip].T)
        if len(x):
            cells = np.column_stack((x + left, y, pattern.grid[y, x + left]))
            text = orjson.dumps(np.ascontiguousarray(cells), option=orjson.OPT_SERIALIZE_NUMPY)
            yield (b"," if left else b"") + text[1:-1]
    yield b"]}"
