"""What a shape costs, and the energy that pays for it. docs/balance.md has the reasons."""

import math
from functools import lru_cache

import numpy as np

from multilife.life.board import Board, Draft
from multilife.patterns.shapes import Shape

START_ENERGY = 20
MAX_ENERGY = 60
ENERGY_GAIN = 0.25  # each generation

MIN_PRICE = 8  # or small nudges, and single cells hopping along, would beat every real shape
TRIAL_GENERATIONS = 100
GROUND_PER_ENERGY = 60


def trial(shape: Shape, width: int, height: int, generations: int) -> Board:
    """The shape left to itself on an empty board."""
    empty = Board.empty(width, height)
    draft = Draft(empty, None)
    draft.write(empty.indices(np.array(shape)), 1)
    return draft.finish().stepped("classic", generations)


@lru_cache(maxsize=1024)
def _growth(shape: Shape, width: int, height: int) -> int:
    painted = trial(shape, width, height, TRIAL_GENERATIONS).ground_held()[0]
    return math.ceil(painted / GROUND_PER_ENERGY)


def price(shape: Shape, width: int, height: int) -> int:
    """Its cells, plus a charge for the ground that it would paint."""
    if len(shape) > MAX_ENERGY:  # nobody can afford it, so it is not worth a trial
        return len(shape)
    return max(MIN_PRICE, len(shape) + _growth(shape, width, height))
