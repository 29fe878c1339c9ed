"""Two habits of good players, as ways to find placements that are worth a forecast.

One is to explode in clear space, facing ground that is not yours. The other is to follow each
explosion with a block or a glider on your own lone debris, which avoids the repeat charge.
"""

import numpy as np
from numpy.typing import ArrayLike

from multilife.bots.aim import Points, Values, chart_of, glance, worths_to
from multilife.bots.view import View
from multilife.game.placing.figures import PRICES
from multilife.patterns.shapes import orientations
from multilife.patterns.stamps import STAMPS

EXPLOSION = STAMPS["r-pentomino"].cells
TINDER = [np.array(way) for name in ("block", "glider") for way in orientations(STAMPS[name].cells)]
CLEARING, OUTLOOK = 6, 12  # how many cells each way a spot should be clear, and can paint
SPOTS, PIECES = 40, 4  # of ground and of debris, looked at for each one chosen
SHYNESS = 3  # what a wholly crowded spot loses, where a view of all new ground gains 1


def alternating(view: View, count: int) -> list[Points]:
    """Relightings after an explosion, and explosions after those or if there is no debris."""
    prices = view._figures.prices if view._figures else PRICES
    has_exploded = view._last_growth == prices.max_growth
    return (has_exploded and _relightings(view, count)) or _explosions(view, count)


def _explosions(view: View, count: int) -> list[Points]:
    placements, looks = glance(view, EXPLOSION, count * SPOTS)
    x, y = (placements[:, 0] % (view.settings.width, view.settings.height)).T
    looks -= _crowding(view)[y, x]
    return list(placements[np.argsort(-looks, kind="stable")[:count]])


def _relightings(view: View, count: int) -> list[Points]:
    mine = view.board == view.species
    debris = np.flatnonzero(mine & (view.simulate((), 2).board == view.species))
    if not len(debris):
        return []
    worth = worths_to(view)[chart_of(view.settings.world).clip(0)]
    promise = _mean(worth * (view.ground != view.species) * ~view.rock, OUTLOOK) - _crowding(view)
    spots = view.random.choice(debris, count * PIECES)
    placements = []
    for spot in spots[np.argsort(-promise.flat[spots], kind="stable")]:
        cells = TINDER[view.random.integers(len(TINDER))]
        cells = cells - view.random.choice(cells) + divmod(spot, view.settings.width)[::-1]
        if view.can_reach(cells):
            placements.append(cells)
        if len(placements) == count:
            break
    return placements


def _crowding(view: View) -> Values:
    return SHYNESS * _mean((view.board > 0) | view.rock, CLEARING)


def _mean(grid: ArrayLike, radius: int) -> Values:
    """Over the square round each cell."""
    side = 2 * radius + 1
    sums = np.pad(grid, (radius + 1, radius), "wrap").cumsum(0).cumsum(1)
    across = sums[:, side:] - sums[:, :-side]
    means: Values = (across[side:] - across[:-side]) / side**2
    return means
