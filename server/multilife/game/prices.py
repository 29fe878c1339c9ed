"""What a shape costs. docs/balance.md has the reasons."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from multilife.game.figures import Figures, Prices
from multilife.life.board import Board, Draft
from multilife.patterns.shapes import Shape

TRIAL_STRIDE = 5  # generations between looks at a trial


class Price(NamedTuple):
    """A shape's price, and the part of it that is for how much the shape would grow."""

    price: int
    growth: int

    def after(self, last_growth: int | None, prices: Prices) -> int:
        """A repeat is told by its growth charge, which a stray cell or a turn doesn't change."""
        return self.price + prices.repeat * (self.growth == last_growth)


FREE = Price(0, 0)


def price_of(shape: Shape, figures: Figures, width: int, height: int) -> Price:
    prices = figures.prices
    # A shape of more cells than the cap on energy is not worth a trial.
    payable = len(shape) <= figures.energy.max
    growth = _growth(shape, prices, width, height) if payable else prices.max_growth
    return Price(max(prices.minimum, len(shape) + growth), growth)


def trial(shape: Shape, generations: int, width: int, height: int) -> Iterator[Board]:
    """The shape left to itself on an empty board, at every fifth generation."""
    empty = Board.empty(width, height)
    draft = Draft(empty, None)
    draft.write(empty.indices(np.array(shape)), 1)
    board = draft.finish()
    for _ in range(generations // TRIAL_STRIDE):
        board = board.stepped("classic", TRIAL_STRIDE)
        yield board


@lru_cache(maxsize=1024)
def _growth(shape: Shape, prices: Prices, width: int, height: int) -> int:
    most_alive, painted = len(shape), 0
    for board in trial(shape, prices.trial_generations, width, height):
        most_alive, painted = max(most_alive, board.population()[0]), board.ground_held()[0]
    gained = most_alive - len(shape)
    charge = painted / prices.ground_per_energy + gained / prices.cells_per_energy
    return min(prices.max_growth, math.ceil(charge))
