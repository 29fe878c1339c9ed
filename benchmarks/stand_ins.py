"""A script that stands in for a person."""

import numpy as np
from numpy.typing import ArrayLike

from multilife.bots.strategies import BAR
from multilife.bots.view import View
from multilife.patterns.shapes import orientations

BEGINNERS_PACE = 0.3  # of its turns, which is a click about every five seconds


def beginner(view: View) -> ArrayLike | None:
    """Any stamp, any way round, anywhere in its home."""
    assert view._figures
    random, home = view.random, view._figures.homes[view.species - 1]
    if random.random() >= BEGINNERS_PACE:
        return None
    ways = list(orientations(BAR[random.integers(len(BAR))]))
    shape = np.array(ways[random.integers(len(ways))])
    spot = random.integers((home.x, home.y), (home.x + home.width, home.y + home.height))
    cells = shape - shape.max(axis=0) // 2 + spot
    return cells if view.price(cells) <= view.energy else None
