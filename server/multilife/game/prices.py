"""What a shape costs, and the energy that pays for it. docs/balance.md has the reasons."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from multilife.life.board import Board, Draft
from multilife.patterns.shapes import Shape

START_ENERGY = 20
MAX_ENERGY = 60
ENERGY_GAIN = 0.25  # each generation

MIN_PRICE = 8  # or small nudges, and single cells hopping along, would beat every real shape
TRIAL_GENERATIONS = 100
GROUND_PER_ENERGY = 60
REPEAT_CHARGE = 3


class Tag(NamedTuple):
    """A shape's price, and the part of it that is for the ground that the shape would paint."""

    price: int
    growth: int

    def after(self, last_growth: int | None) -> int:
        """A repeat is told by its growth charge, which a stray cell or a turn doesn't change."""
        return self.price + REPEAT_CHARGE * (self.growth == last_growth)


FREE = Tag(0, 0)


def price_tag(shape: Shape, width: int, height: int) -> Tag:
    # Nobody can afford more cells than the cap, so such a shape is not worth a trial.
    growth = _growth(shape, width, height) if len(shape) <= MAX_ENERGY else 0
    return Tag(max(MIN_PRICE, len(shape) + growth), growth)


def trial(shape: Shape, width: int, height: int) -> Board:
    """The shape left to itself on an empty board."""
    empty = Board.empty(width, height)
    draft = Draft(empty, None)
    draft.write(empty.indices(np.array(shape)), 1)
    return draft.finish().stepped("classic", TRIAL_GENERATIONS)


@lru_cache(maxsize=1024)
def _growth(shape: Shape, width: int, height: int) -> int:
    return math.ceil(trial(shape, width, height).ground_held()[0] / GROUND_PER_ENERGY)
