"""A checksum of cells and ground that a browser can also compute. docs/protocol.md defines it."""

import numpy as np

from multilife.life.board import Board
from multilife.life.native import inlined, native
from multilife.life.planes import Planes

U32 = np.uint32
GOLDEN = 0x9E3779B1


def checksum(board: Board) -> int:
    return _checksum(board.cells, board.ground)


@native
def _checksum(cells: Planes, ground: Planes) -> int:
    return (_sum(cells, 0) + _sum(ground, 4)) & 0xFFFFFFFF


@native
def _sum(planes: Planes, first_plane: int) -> int:
    _, words, height = planes.shape
    halves = planes.view(np.uint32)  # [plane, k, 2 y + half], with the low half first
    keys = np.empty(2 * height, np.uint32)
    for j in range(2 * height):
        keys[j] = ((j & 1) * 1024 + (j >> 1)) * GOLDEN
    total = U32(0)
    for plane in range(4):
        for k in range(words):
            column = U32(((first_plane + plane) * 32 + 2 * k) * 1024 * GOLDEN)
            for j in range(2 * height):
                total = U32(total + _term(halves[plane, k, j], U32(column + keys[j])))
    return int(total)


@inlined
def _term(word: U32, key: U32) -> U32:
    """An empty word adds nothing, so the sum doesn't depend on how a board is padded."""
    return _fold(U32(GOLDEN) * _fold(U32(GOLDEN) * _fold(word + key))) if word else U32(0)


@inlined
def _fold(number: U32) -> U32:
    return U32(U32(number) ^ U32(number) >> U32(16))
