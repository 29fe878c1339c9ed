"""A checksum of cells and ground that a browser can also compute. docs/protocol.md defines it."""

import numpy as np

from multilife.life.board import Board
from multilife.life.native import brief, inlined
from multilife.life.planes import Planes

U32 = np.uint32
GOLDEN = 0x9E3779B1
NEXT_COLUMN = 1024 * GOLDEN % 2**32


def checksum(board: Board) -> int:
    return _checksum(board.cells, board.ground) & 0xFFFFFFFF


@brief
def _checksum(cells: Planes, ground: Planes) -> int:
    _, words, height = cells.shape
    total = U32(0)
    for plane in range(8):
        planes = cells if plane < 4 else ground
        for k in range(words):
            column = (plane * 32 + 2 * k) * 1024
            for y in range(height):
                word, key = planes[plane & 3, k, y], U32((column + y) * GOLDEN)
                low, high = U32(word), U32(word >> np.uint64(32))
                total = U32(total + _term(low, key) + _term(high, U32(key + NEXT_COLUMN)))
    return int(total)


@inlined
def _term(word: U32, key: U32) -> U32:
    """An empty word adds nothing, so the sum doesn't depend on how a board is padded."""
    return _fold(U32(GOLDEN) * _fold(U32(GOLDEN) * _fold(word + key))) if word else U32(0)


@inlined
def _fold(number: U32) -> U32:
    return U32(U32(number) ^ U32(number) >> U32(16))
