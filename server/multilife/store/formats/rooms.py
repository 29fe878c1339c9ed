"""A room as bytes: its header, checkpoint and journal. docs/storage.md gives the layouts.

A newer node may add fields to an object, or items to the end of an array, and both are ignored.
"""

import zlib
from typing import Any, NamedTuple

import numpy as np
import orjson
from pydantic import TypeAdapter

from multilife.game.journal import Checkpoint, Entry
from multilife.game.modes import MODES
from multilife.game.room import Census, NewSecret, Room
from multilife.game.settings import RoomSettings
from multilife.game.stored import StoredRoom
from multilife.game.updates import Edit
from multilife.life.board import Board
from multilife.protocol.rooms import StatusMessage
from multilife.store.queries.rooms import Saved

_HEADER = TypeAdapter(StoredRoom)


class Outline(NamedTuple):
    """All that a header says. Its room has an empty board until `resume`."""

    room: Room
    census: Census
    spectators: int

    def status(self) -> StatusMessage:
        return self.room.status(self.spectators + len(self.room.seats.senders()), self.census)


def encode_header(room: Room, viewers: int) -> bytes:
    return orjson.dumps(room.save(viewers))


def decode_header(header: bytes, new_secret: NewSecret) -> Outline:
    """This and `resume` raise what they may if the bytes are damaged."""
    stored = _HEADER.validate_json(header)
    room = MODES[stored["settings"]["mode"]].restore(stored, new_secret)
    census = Census(stored["population"], stored["ground"], stored.get("paid", []))
    return Outline(room, census, stored["spectators"])


def resume(room: Room, saved: Saved) -> None:
    """Give a room that came from a header its board."""
    journal = [entry_from_json(orjson.loads(entry), room.settings) for entry in saved.journal]
    checkpoint = decode_checkpoint(saved.checkpoint, room.settings)
    room.resume(checkpoint, journal, saved.progress.seq, saved.progress.generation)


def encode_checkpoint(checkpoint: Checkpoint) -> bytes:
    generation, boards, history = checkpoint
    planes = [p.astype("<u8", copy=False).tobytes() for b in boards for p in (b.cells, b.ground)]
    paid = boards[0].paid.astype("<i8", copy=False).tobytes()
    data = zlib.compress(b"".join([generation.to_bytes(8, "little"), paid, *planes]), 1)
    return data + zlib.compress(history, 1) if history else data


def decode_checkpoint(data: bytes, settings: RoomSettings) -> Checkpoint:
    first = zlib.decompressobj()
    raw = first.decompress(data)
    if not first.eof:
        raise ValueError("a checkpoint is cut short")
    shape = (-1, 2, 4, (settings.width + 63) // 64, settings.height)
    paid = np.frombuffer(raw, "<i8", 4 * len(settings.world.hills), 8).astype(np.int64)
    pairs = np.frombuffer(raw, "<u8", offset=8 + paid.nbytes).astype(np.uint64).reshape(shape)
    size = settings.width, settings.height
    boards = [Board(*size, cells, ground, paid.reshape(-1, 4)) for cells, ground in pairs]
    history = zlib.decompress(first.unused_data) if first.unused_data else b""
    return Checkpoint(int.from_bytes(raw[:8], "little"), boards, history)


def entry_to_json(entry: Entry) -> list[Any]:
    edits = [[edit.state, edit.cost, edit.cells.tolist(), edit.by] for edit in entry.edits]
    return [entry.generation, entry.stepped, edits]


def entry_from_json(items: list[Any], settings: RoomSettings) -> Entry:
    generation, stepped, rows, *_ = items
    edits = tuple(
        Edit(state, np.array(cells, np.int64), cost, *rest[:1])
        for state, cost, cells, *rest in rows
    )
    for edit in edits:  # the kernels don't check their bounds
        on_board = 0 <= edit.cells.min() <= edit.cells.max() < settings.width * settings.height
        if not on_board or edit.state not in range(5):
            raise ValueError("an edit is off the board")
    return Entry(generation, stepped, edits)
