"""Two habits of good players, as ways to find placements that are worth a forecast.

One is to explode in clear space, facing ground that is not yours. The other is to follow each
explosion with a block or a glider on your own lone debris, which avoids the repeat charge.
"""

import numpy as np

from multilife.bots.aim import Points, glance
from multilife.bots.debris import crowding, relightings
from multilife.bots.view import View
from multilife.patterns.stamps import STAMPS

EXPLOSION = STAMPS["r-pentomino"].cells
CHOICE = 40  # spots looked at for each one chosen


def alternating(view: View, count: int) -> list[Points]:
    """Relightings after an explosion, and explosions after those or if there is no debris."""
    assert view._figures
    has_exploded = view._last_growth == view._figures.prices.max_growth
    return (has_exploded and relightings(view, count)) or _explosions(view, count)


def _explosions(view: View, count: int) -> list[Points]:
    placements, looks = glance(view, EXPLOSION, count * CHOICE)
    x, y = (placements[:, 0] % (view.settings.width, view.settings.height)).T
    looks -= crowding(view)[y, x]
    return list(placements[np.argsort(-looks, kind="stable")[:count]])
