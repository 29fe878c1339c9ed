"""What a shape costs, and the energy that pays for it. docs/balance.md has the reasons."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from multilife.life.board import Board, Draft
from multilife.patterns.shapes import Shape

START_ENERGY = 20
MAX_ENERGY = 60
ENERGY_GAIN = 0.25  # each generation

MIN_PRICE = 8  # or small nudges, and single cells hopping along, would beat every real shape
TRIAL_GENERATIONS = 150
GROUND_PER_ENERGY = 100
CELLS_PER_ENERGY = 6
MAX_GROWTH = 10  # on a crowded board, one explosion is worth about as much as another
REPEAT_CHARGE = 3


class Tag(NamedTuple):
    """A shape's price, and the part of it that is for how much the shape would grow."""

    price: int
    growth: int

    def after(self, last_growth: int | None) -> int:
        """A repeat is told by its growth charge, which a stray cell or a turn doesn't change."""
        return self.price + REPEAT_CHARGE * (self.growth == last_growth)


FREE = Tag(0, 0)


def price_tag(shape: Shape, width: int, height: int) -> Tag:
    # A shape of more cells than the cap on energy is not worth a trial.
    growth = _growth(shape, width, height) if len(shape) <= MAX_ENERGY else MAX_GROWTH
    return Tag(max(MIN_PRICE, len(shape) + growth), growth)


def trial(shape: Shape, width: int, height: int) -> Iterator[Board]:
    """The shape left to itself on an empty board, at every fifth generation."""
    empty = Board.empty(width, height)
    draft = Draft(empty, None)
    draft.write(empty.indices(np.array(shape)), 1)
    board = draft.finish()
    for _ in range(TRIAL_GENERATIONS // 5):
        board = board.stepped("classic", 5)
        yield board


@lru_cache(maxsize=1024)
def _growth(shape: Shape, width: int, height: int) -> int:
    most_alive, painted = len(shape), 0
    for board in trial(shape, width, height):
        most_alive, painted = max(most_alive, board.population()[0]), board.ground_held()[0]
    charge = painted / GROUND_PER_ENERGY + (most_alive - len(shape)) / CELLS_PER_ENERGY
    return min(MAX_GROWTH, math.ceil(charge))
