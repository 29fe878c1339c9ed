"""Where in a match a species may place."""

import numpy as np
from numpy.typing import NDArray

from multilife.game.placing.figures import Figures
from multilife.life.board import Board
from multilife.life.native import brief, native
from multilife.life.planes import ONE, Indices, Plane, ones, overlay

Mask = NDArray[np.bool_]


def reach(board: Board, species: int, figures: Figures) -> Mask:
    homes = homes_of(species, figures)
    plane = reach_plane(board.ground[species - 1], board.width, homes, figures.reach)
    words = np.ascontiguousarray(plane.T, "<u8")
    bits = np.unpackbits(words.view(np.uint8), axis=1, count=board.width, bitorder="little")
    return bits.view(np.bool_)


def first_out_of_reach(board: Board, species: int, figures: Figures, cells: Indices) -> int | None:
    """It looks only around these cells, which is far less work than `reach`."""
    ground = board.ground[species - 1]
    found = _first_beyond(ground, board.width, homes_of(species, figures), figures.reach, cells)
    return found if found >= 0 else None


def homes_of(species: int, figures: Figures) -> NDArray[np.int64]:
    """A row of x, y, width and height for each."""
    homes = [(h.x, h.y, h.width, h.height) for h in figures.homes if h.species == species]
    return np.array(homes, np.int64).reshape(-1, 4)


@brief
def _first_beyond(
    ground: Plane, width: int, homes: NDArray[np.int64], distance: int, cells: Indices
) -> int:
    height = ground.shape[1]
    for cell in cells:
        y, x = divmod(cell, width)
        near = False
        for left, top, across, down in homes:
            beside = (x - left + distance) % width < across + 2 * distance
            near |= beside and (y - top + distance) % height < down + 2 * distance
        for row in range(y - distance, y + distance + 1):
            if near:
                break
            for column in range(x - distance, x + distance + 1):
                word = ground[column % width >> 6, row % height]
                near |= bool(word >> np.uint64(column % width & 63) & ONE)
        if not near:
            return int(cell)
    return -1


@native
def reach_plane(ground: Plane, width: int, homes: NDArray[np.int64], distance: int) -> Plane:
    """The reach from one species' ground and homes, with a bit for each cell."""
    base = ground.copy()
    for left, top, across, down in homes:
        for k in range(len(base)):
            first, end = max(left - 64 * k, 0), min(left + across - 64 * k, 64)
            if first < end:
                for y in range(top, min(top + down, base.shape[1])):
                    base[k, y] |= ones(end - first) << np.uint64(first)
    for right, down in ((1, 0), (0, 1)):
        spread = 0
        while spread < distance:  # a band and a copy to each side of it make one thrice as wide
            move, band = min(2 * spread + 1, distance - spread), base.copy()
            overlay(base, band, width, right * move, down * move)
            overlay(base, band, width, -right * move, -down * move)
            spread += move
    return base
