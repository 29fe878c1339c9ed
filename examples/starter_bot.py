"""Tries a few spots for a stamp, and takes the one that wins the most ground."""

import numpy as np
from numpy.typing import ArrayLike

from multilife.sdk import View


def play(view: View) -> ArrayLike | None:
    name = view.random.choice(["r-pentomino", "spaceship"])
    if view.energy < max(view.prices.values()):
        return None  # save up
    spots = np.argwhere(view.reach)[:, ::-1]  # as [x, y]
    tries = [view.stamps[name] + spot for spot in view.random.choice(spots, 10)]
    allowed = [cells for cells in tries if view.can_reach(cells)]
    return max(allowed, key=lambda c: view.simulate(c, 100).scores[view.species], default=None)
