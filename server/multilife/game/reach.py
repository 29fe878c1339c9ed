"""Where in a match a species may place."""

import numpy as np
from numpy.typing import NDArray

from multilife.game.figures import Figures
from multilife.life.board import Board
from multilife.life.native import native

Mask = NDArray[np.bool_]


def reach(board: Board, species: int, figures: Figures) -> Mask:
    base = board.ground_grid() == species
    for home in figures.homes:
        if home.species == species:
            base[home.y : home.y + home.height, home.x : home.x + home.width] = True
    return _spread(base, figures.reach)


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
