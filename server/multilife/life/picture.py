"""A board as a picture: a palette, and each cell's index into it."""

import numpy as np

from multilife.life.board import Board
from multilife.life.planes import Grid
from multilife.life.rules import SPECIES_COLOURS
from multilife.life.world import World

# Nothing, each species' cells, each one's ground, rock, and a hill's rim
PALETTE = (
    (17, 21, 30),
    *SPECIES_COLOURS,
    *(tuple(int(part * 0.3 + 8) for part in colour) for colour in SPECIES_COLOURS),
    (104, 110, 124),
    (236, 232, 214),
)
PLAIN_MARKS = " ■●▲◆.:-~#+"  # the same with no colour
ROCK, RIM = 9, 10


def backdrop(board: Board, world: World) -> Grid:
    """All but the live cells."""
    ground = board.ground_grid()
    marks: Grid = np.where(ground, ground + 4, 0).astype(np.uint8)
    for hill in world.hills:
        rows = np.arange(hill.y, hill.y + hill.height) % world.height
        columns = np.arange(hill.x, hill.x + hill.width) % world.width
        marks[np.ix_(rows[[0, -1]], columns)] = marks[np.ix_(rows, columns[[0, -1]])] = RIM
    marks[world.rock()] = ROCK
    return marks


def picture(board: Board, world: World) -> Grid:
    cells = board.cell_grid()
    return np.where(cells, cells, backdrop(board, world))
