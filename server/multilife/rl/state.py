"""A whole match as one vector, for a critic that sees more than any agent does."""

import numpy as np
from numpy.typing import NDArray

from multilife.game.match.match import Match
from multilife.game.settings import RoomSettings
from multilife.rl.sides import most_points


def state_size(settings: RoomSettings, tile: int) -> int:
    tiles = -(-settings.height // tile) * -(-settings.width // tile)
    return (
        2 * settings.species * tiles
        + 1
        + settings.species * (settings.team_size + settings.has_hills)
    )


def state_of(match: Match, tile: int, most_energy: float) -> NDArray[np.float32]:
    """Each tile's cells and ground by species, the time left, energies, and any points."""
    settings, board = match.settings, match.board
    grids = board.cell_grid(), board.ground_grid()
    planes = np.array([grid == species for grid in grids for species in settings.teams], np.uint8)
    for axis, side in ((1, board.height), (2, board.width)):
        planes = np.add.reduceat(planes, range(0, side, tile), axis, np.uint8)
    left = 1 - match.generation / settings.generations
    energies = [match.energy_of(seat) / most_energy for seat in match.seats]
    points = (
        [board.paid[:, s - 1].sum() / most_points(settings) for s in settings.teams]
        if settings.has_hills
        else []
    )
    return np.concatenate((planes.ravel() / tile**2, [left, *energies, *points]), dtype=np.float32)
