"""Where in a match a species may place."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from multilife.life.board import Board
from multilife.life.native import native

REACH = 4  # king's moves from home or ground
HOME_SHARE = 24 / 128  # of each side

Mask = NDArray[np.bool_]


class Home(NamedTuple):
    species: int
    x: int
    y: int
    width: int
    height: int


def homes(width: int, height: int) -> list[Home]:
    """One in the middle of each quadrant, clockwise, so each borders its prey and its predator."""
    x, y = round(width * (0.5 - HOME_SHARE) / 2), round(height * (0.5 - HOME_SHARE) / 2)
    across, down = width // 2, height // 2
    corners = [(x, y), (x + across, y), (x + across, y + down), (x, y + down)]
    return [Home(n, *corner, across - 2 * x, down - 2 * y) for n, corner in enumerate(corners, 1)]


def reach(board: Board, species: int) -> Mask:
    base = board.ground_grid() == species
    _, x, y, width, height = homes(board.width, board.height)[species - 1]
    base[y : y + height, x : x + width] = True
    return _spread(base, REACH)


@native
def _spread(mask: Mask, distance: int) -> Mask:
    height, width = mask.shape
    out = np.zeros_like(mask)
    row = np.empty(width + 2 * distance, np.bool_)
    for y in range(height):
        row[:] = False
        for near in range(y - distance, y + distance + 1):
            source = mask[near % height]
            for x in range(width):
                row[x] |= source[x]
        for x in range(2 * distance):
            row[width + x] = row[x]
        for dx in range(2 * distance + 1):
            shifted = row[dx:]
            for x in range(width):
                out[y, x] |= shifted[x]
    return np.concatenate((out[:, -distance:], out[:, :-distance]), axis=1)
