"""Whether a match could be played on a terrain."""

import numpy as np
from numpy.typing import NDArray

from multilife.game.placing.figures import REACH, Home, todays_figures
from multilife.life.terrain import TILE, Hill, Terrain
from multilife.refusals import Refusal

Mask = NDArray[np.bool_]

LEAST_HILL_SIDE = 4
TILES = 3  # each way. A walk that leaves the middle one for good finds another home in these.


def require_playable(terrain: Terrain) -> None:
    """Ground spreads as far as a player can reach, and so over a thin wall."""
    rock, home = terrain.rock_grid(), todays_figures(2 * TILE, 2 * TILE).homes[0]
    if (rock & _mask(home)).any():
        raise Refusal("bad_request", "There is rock in the home, which must be clear.")
    hills = [_mask(hill) for hill in terrain.hills]
    if any(min(hill.width, hill.height) < LEAST_HILL_SIDE for hill in terrain.hills):
        raise Refusal(
            "bad_request", "A hill is at least {side} cells each way.", side=LEAST_HILL_SIDE
        )
    if hills and np.sum(hills, axis=0).max() > 1:
        raise Refusal("bad_request", "Two hills overlap.")

    reached = _spread(np.pad(_mask(home), TILE), ~np.tile(rock, (TILES, TILES)), REACH)
    by_tile = reached.reshape(TILES, TILE, TILES, TILE).swapaxes(1, 2)
    if (by_tile & _mask(home)).any(axis=(2, 3)).sum() == 1:
        raise Refusal("bad_request", "The home is walled in. Leave a way to a rival's home.")
    if not all((by_tile & hill).any() for hill in hills):
        raise Refusal("bad_request", "A hill is walled in, so nobody could take it.")


def _mask(region: Hill | Home) -> Mask:
    mask = np.zeros((TILE, TILE), np.bool_)
    mask[: region.height, : region.width] = True
    return np.roll(mask, (region.y, region.x), (0, 1))


def _spread(reached: Mask, clear: Mask, reach: int) -> Mask:
    while True:
        near = reached.copy()
        for lines in near, near.T:
            for _ in range(reach):
                lines[1:] |= lines[:-1].copy()
                lines[:-1] |= lines[1:].copy()
        if np.array_equal(near := near & clear, reached):
            return reached
        reached = near
