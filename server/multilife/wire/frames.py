"""Snapshots and diffs in each encoding. docs/protocol.md gives the layouts."""

from typing import Literal, get_args

import numpy as np
import orjson
from numpy.typing import NDArray

from multilife.game.updates import Frame
from multilife.life.board import Board
from multilife.life.planes import Grid, Indices
from multilife.wire import varints

Encoding = Literal["json", "binary"]
ENCODINGS: tuple[Encoding, ...] = get_args(Encoding)

MAX_JSON_CELLS = 65_536  # keeps a snapshot under the 1 MiB that many clients accept

SNAPSHOT, DIFF = 1, 2


def encode_snapshot(frame: Frame, encoding: Encoding) -> bytes:
    board = frame.board
    if encoding == "json":
        digits = board.ground_grid() + ord("0")
        ground = [row.tobytes().decode() for row in digits]
        return _json("snapshot", frame, None, width=board.width, height=board.height, ground=ground)
    cells = _gaps(*board.changes_since(None))
    head = [SNAPSHOT, frame.seq, frame.generation, board.width, board.height, len(cells)]
    return varints.encode(np.concatenate((head, cells, _runs(board.ground_grid()))))


def encode_diff(frame: Frame, encoding: Encoding) -> bytes:
    if encoding == "json":
        return _json("diff", frame, frame.before)
    cells = _gaps(*frame.board.changes_since(frame.before))
    return varints.encode(np.concatenate(([DIFF, frame.seq, frame.generation], cells)))


def _json(kind: str, frame: Frame, since: Board | None, **more: object) -> bytes:
    indices, states = frame.board.changes_since(since)
    y, x = np.divmod(indices, frame.board.width)
    head = {"type": kind, "seq": frame.seq, "generation": frame.generation}
    message = {**head, "cells": np.column_stack((x, y, states)), **more}
    return orjson.dumps(message, option=orjson.OPT_SERIALIZE_NUMPY)


def _gaps(indices: Indices, states: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Each cell as 5 × the cells skipped before it + its state."""
    values: NDArray[np.int64] = (np.diff(indices, prepend=-1) - 1) * 5 + states
    return values


def _runs(grid: Grid) -> NDArray[np.int64]:
    """Each run of one state as 5 × (its length - 1) + the state: the gap to its last cell."""
    flat = grid.ravel()
    ends = np.append(np.flatnonzero(flat[1:] != flat[:-1]), len(flat) - 1)
    return _gaps(ends, flat[ends])
