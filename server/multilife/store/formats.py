"""A room as bytes: progress, header, checkpoint and journal. docs/storage.md gives the layouts."""

import zlib
from typing import Any, NamedTuple

import numpy as np
import orjson
from pydantic import BaseModel

from multilife.game.history import MatchHistory
from multilife.game.journal import Entry, Playback
from multilife.game.match import Kind, Match
from multilife.game.purse import Purse
from multilife.game.room import NewSecret, Phase, Room
from multilife.game.sandbox import Sandbox
from multilife.game.seats import Seat, Seats
from multilife.game.settings import RoomSettings
from multilife.game.updates import Edit, Frame
from multilife.life.board import Board
from multilife.store.base import Saved


class Progress(NamedTuple):
    """What changes with every commit."""

    lease: str
    version: int  # counts the commits under that lease
    seq: int
    generation: int

    def encode(self) -> bytes:
        return orjson.dumps(tuple(self))

    @classmethod
    def decode(cls, data: bytes) -> "Progress":
        return cls(*orjson.loads(data))


class MatchHeader(BaseModel):
    kind: Kind
    countdown: int
    waiting: bool
    generation: int  # at which the purses were counted
    purses: dict[int, Purse]
    leavers: dict[str, int]
    replay_id: str | None


class Header(BaseModel):
    """All of a room but its board. It holds the digests of tokens, never the tokens."""

    settings: RoomSettings
    host_digest: str | None
    phase: Phase
    locked: bool
    seats: list[Seat]
    match: MatchHeader | None


def encode_header(room: Room) -> bytes:
    match = None
    if isinstance(room, Match):
        match = MatchHeader(**{name: getattr(room, name) for name in MatchHeader.model_fields})
    header = Header(
        settings=room.settings,
        host_digest=room.host_digest,
        phase=room.phase,
        locked=room.locked,
        seats=list(room.seats),
        match=match,
    )
    return header.model_dump_json().encode()


def encode_boards(generation: int, *boards: Board) -> bytes:
    planes = [p.astype("<u8", copy=False).tobytes() for b in boards for p in (b.cells, b.ground)]
    return zlib.compress(b"".join([generation.to_bytes(8, "little"), *planes]), 1)


def decode_boards(data: bytes, settings: RoomSettings) -> tuple[int, list[Board]]:
    raw = zlib.decompress(data)
    shape = (-1, 2, 4, (settings.width + 63) // 64, settings.height)
    pairs = np.frombuffer(raw, "<u8", offset=8).astype(np.uint64).reshape(shape)
    boards = [Board(settings.width, settings.height, cells, ground) for cells, ground in pairs]
    return int.from_bytes(raw[:8], "little"), boards


def entry_to_json(entry: Entry) -> list[Any]:
    edits = [[edit.state, edit.cost, edit.cells.tolist()] for edit in entry.edits]
    return [entry.generation, entry.stepped, edits]


def entry_from_json(fields: list[Any], settings: RoomSettings) -> Entry:
    generation, stepped, rows = fields
    edits = tuple(Edit(state, np.array(cells, np.int64), cost) for state, cost, cells in rows)
    for edit in edits:  # the kernels don't check their bounds
        on_board = 0 <= edit.cells.min() <= edit.cells.max() < settings.width * settings.height
        if not on_board or edit.state not in range(5):
            raise ValueError("an edit is off the board")
    return Entry(generation, stepped, edits)


def checkpoint(room: Room) -> tuple[bytes, list[Entry]]:
    """A match keeps its whole journal, from the empty board, because that is its replay."""
    if isinstance(room, Match):
        empty = Board.empty(room.settings.width, room.settings.height)
        return encode_boards(0, empty), room.history.journal
    starts = [room.start] if isinstance(room, Sandbox) and room.start else []
    return encode_boards(room.generation, room.board, *starts), []


def restore(saved: Saved, new_secret: NewSecret) -> Room:
    """Raises what it may if the bytes are damaged."""
    header, progress = Header.model_validate_json(saved.header), Progress.decode(saved.progress)
    settings = header.settings
    journal = [entry_from_json(orjson.loads(entry), settings) for entry in saved.journal]
    room: Room
    if state := header.match:
        room = match = Match(settings, header.host_digest, new_secret, state.kind)
        match.countdown, match.waiting = state.countdown, state.waiting
        match.purses, match.leavers, match.replay_id = state.purses, state.leavers, state.replay_id
        for purse in match.purses.values():
            purse.earn(progress.generation - state.generation)
        match.history = MatchHistory(settings, journal)
        board = match.history.replay(progress.generation)
    else:
        room = sandbox = Sandbox(settings, header.host_digest, new_secret)
        generation, (board, *starts) = decode_boards(saved.checkpoint, settings)
        sandbox.start = starts[0] if starts else None
        board = Playback(board, generation, settings.rule, journal).board_at(progress.generation)
    room.phase, room.locked, room.seats = header.phase, header.locked, Seats(header.seats)
    room.frame = Frame(progress.seq, progress.generation, board)
    return room
