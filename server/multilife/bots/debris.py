"""Finds a seat's own debris that is worth relighting: lone, and near ground that is worth most."""

import numpy as np
from numpy.typing import ArrayLike

from multilife.bots.aim import Points, Values, chart_of, worths_to
from multilife.bots.view import View
from multilife.patterns.shapes import orientations
from multilife.patterns.stamps import STAMPS

TINDER = [np.array(way) for name in ("block", "glider") for way in orientations(STAMPS[name].cells)]
CLEARING, OUTLOOK = 6, 12  # how many cells each way a spot should be clear, and can paint
CHOICE = 4  # cells of debris looked at for each one chosen
SHYNESS = 3  # what a wholly crowded spot loses, where a view of all new ground gains 1


def relightings(view: View, count: int) -> list[Points]:
    """Up to so many blocks and gliders, each with a cell on the debris."""
    mine = view.board == view.species
    debris = np.flatnonzero(mine & (view.simulate((), 2).board == view.species))
    if not len(debris):
        return []
    worth = worths_to(view)[chart_of(view.settings.world).clip(0)]
    promise = _mean(worth * (view.ground != view.species) * ~view.rock, OUTLOOK) - crowding(view)
    spots = view.random.choice(debris, count * CHOICE)
    placements = []
    for spot in spots[np.argsort(-promise.flat[spots], kind="stable")]:
        cells = TINDER[view.random.integers(len(TINDER))]
        cells = cells - view.random.choice(cells) + divmod(spot, view.settings.width)[::-1]
        if view.can_reach(cells):
            placements.append(cells)
        if len(placements) == count:
            break
    return placements


def crowding(view: View) -> Values:
    return SHYNESS * _mean((view.board > 0) | view.rock, CLEARING)


def _mean(grid: ArrayLike, radius: int) -> Values:
    """Over the square round each cell."""
    side = 2 * radius + 1
    sums = np.pad(grid, (radius + 1, radius), "wrap").cumsum(0).cumsum(1)
    across = sums[:, side:] - sums[:, :-side]
    means: Values = (across[side:] - across[:-side]) / side**2
    return means
