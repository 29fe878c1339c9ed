"""Snapshots and diffs in each encoding. docs/protocol.md gives the layouts."""

from typing import Literal, get_args

import numpy as np
import orjson
from numpy.typing import NDArray

from multilife.game.journal import Entry
from multilife.game.updates import Edit, Frame
from multilife.life import planes
from multilife.life.board import Board
from multilife.life.checksum import checksum
from multilife.life.native import native
from multilife.life.planes import Grid, Indices
from multilife.life.world import World
from multilife.wire import varints

Encoding = Literal["json", "binary", "predicted"]
ENCODINGS: tuple[Encoding, ...] = get_args(Encoding)

MAX_JSON_CELLS = 65_536  # keeps a snapshot under the 1 MiB that many clients accept

SNAPSHOT, DIFF, PREDICTED = 1, 2, 3


def encode_snapshot(frame: Frame, encoding: Encoding) -> bytes:
    board = frame.board
    if encoding == "json":
        digits = board.ground_grid() + ord("0")
        ground = [row.tobytes().decode() for row in digits]
        return _json("snapshot", frame, None, width=board.width, height=board.height, ground=ground)
    cells = _gaps(*board.changes_since(None))
    head = _head(SNAPSHOT, frame, board.width, board.height, len(cells))
    return head + varints.encode(cells) + varints.encode(_runs(board.ground_grid()))


def encode_diff(frame: Frame, encoding: Encoding) -> bytes:
    board = frame.board
    if encoding == "json":
        return _json("diff", frame, frame.before)
    if encoding == "binary":
        return _head(DIFF, frame) + varints.encode(_gaps(*board.changes_since(frame.before)))
    head = _head(PREDICTED, frame) + checksum(board).to_bytes(4, "little")
    if not frame.edits:
        return head
    edited = [edit.cells for edit in frame.edits]  # each in order, with no repeats
    touched = np.unique(np.concatenate(edited)) if len(edited) > 1 else edited[0]
    return head + varints.encode(_gaps(touched, planes.read(board.cells, board.width, touched)))


def decode_frame(data: bytes, last: Frame | None, world: World) -> Frame | None:
    """Read a frame of the predicted encoding. None means that the reader needs a snapshot."""
    if data[0] == SNAPSHOT:
        numbers = varints.decode(data)
        _, seq, generation, width, height, count = numbers[:6].tolist()
        indices, states = _ungapped(numbers[6 : 6 + count])
        cells = np.zeros((height, width), np.uint8)
        cells.flat[indices] = states
        runs = numbers[6 + count :]
        ground = np.repeat((runs % 5).astype(np.uint8), runs // 5 + 1).reshape(height, width)
        return Frame(seq, generation, world.fit(Board.from_grids(cells, ground)))

    _, seq, generation = head = varints.decode(data[:21])[:3].tolist()
    at = len(varints.encode_few(*head))
    indices, states = _ungapped(varints.decode(data[at + 4 :]))
    if last is None or seq != last.seq + 1 or np.any(indices >= last.board.area):
        return None
    edits = tuple(Edit(state, indices[states == state]) for state in np.unique(states).tolist())
    stepped = generation > last.generation
    board = Entry(generation, stepped, edits).apply(last.board, world)
    if checksum(board) != int.from_bytes(data[at : at + 4], "little"):
        return None
    return Frame(seq, generation, board, last.board, stepped, edits)


def _head(kind: int, frame: Frame, *more: int) -> bytes:
    return varints.encode_few(kind, frame.seq, frame.generation, *more)


def _json(kind: str, frame: Frame, since: Board | None, **more: object) -> bytes:
    indices, states = frame.board.changes_since(since)
    y, x = np.divmod(indices, frame.board.width)
    head = {"type": kind, "seq": frame.seq, "generation": frame.generation}
    message = {**head, "cells": np.column_stack((x, y, states)), **more}
    return orjson.dumps(message, option=orjson.OPT_SERIALIZE_NUMPY)


@native
def _gaps(indices: Indices, states: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Each cell as 5 × the cells skipped before it + its state."""
    values = np.empty_like(indices)
    previous = -1
    for n, index in enumerate(indices):
        values[n] = (index - previous - 1) * 5 + states[n]
        previous = index
    return values


def _runs(grid: Grid) -> NDArray[np.int64]:
    """Each run of one state as 5 × (its length - 1) + the state: the gap to its last cell."""
    flat = grid.ravel()
    ends = np.append(np.flatnonzero(flat[1:] != flat[:-1]), len(flat) - 1)
    return _gaps(ends, flat[ends])


def _ungapped(values: NDArray[np.int64]) -> tuple[Indices, NDArray[np.int64]]:
    return np.cumsum(values // 5 + 1) - 1, values % 5
