"""Where in a match a species may place."""

import numpy as np
from numpy.typing import NDArray

from multilife.game.figures import Figures
from multilife.life.board import Board
from multilife.life.native import native
from multilife.life.planes import ONE, Indices, Planes

Mask = NDArray[np.bool_]


def reach(board: Board, species: int, figures: Figures) -> Mask:
    base = board.ground_grid() == species
    for home in figures.homes:
        if home.species == species:
            base[home.y : home.y + home.height, home.x : home.x + home.width] = True
    return _spread(base, figures.reach)


def first_out_of_reach(board: Board, species: int, figures: Figures, cells: Indices) -> int | None:
    """It looks only around these cells, which is far less work than `reach`."""
    homes = [(h.x, h.y, h.width, h.height) for h in figures.homes if h.species == species]
    ground = board.ground[species - 1]
    found = _first_beyond(ground, board.width, np.array(homes), figures.reach, cells)
    return found if found >= 0 else None


@native
def _first_beyond(
    ground: Planes, width: int, homes: NDArray[np.int64], distance: int, cells: Indices
) -> int:
    height = ground.shape[1]
    for cell in cells:
        y, x = divmod(cell, width)
        near = False
        for left, top, across, down in homes:
            beside = (x - left + distance) % width < across + 2 * distance
            near |= beside and (y - top + distance) % height < down + 2 * distance
        for row in range(y - distance, y + distance + 1):
            for column in range(x - distance, x + distance + 1):
                word = ground[column % width >> 6, row % height]
                near |= bool(word >> np.uint64(column % width & 63) & ONE)
        if not near:
            return int(cell)
    return -1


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
