"""What a mission is judged by: one figure of the last board, of which more is better."""

from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from multilife.game.placing.reach import Mask
from multilife.life.board import Board
from multilife.life.world import World
from multilife.protocol.missions import Measure, Region

PLAYER, FOE = 1, 2  # species
GOLD = 3


@dataclass(frozen=True)
class Goal:
    measure: Measure
    medals: tuple[int, int, int]  # the least figure for bronze, silver and gold
    regions: tuple[Region, ...] = ()  # where ground counts, if not everywhere

    def figure(self, board: Board, world: World) -> int:
        match self.measure:
            case "ground":
                return int((board.ground_grid()[self.target(world)] == PLAYER).sum())
            case "safe":
                return int((board.ground_grid()[self.target(world)] != FOE).sum())
            case "points":
                return int(board.paid[:, PLAYER - 1].sum())
            case "hills":
                return world.holders(board).count(PLAYER)
            case "lead":
                own, *others = board.scores()
                return own - max(others)

    def medal(self, figure: int) -> int:
        return bisect(self.medals, figure)

    def target(self, world: World) -> Mask:
        return cells_in(self.regions or ((0, 0, world.width, world.height),), world)


@lru_cache(maxsize=64)
def cells_in(regions: tuple[Region, ...], world: World) -> Mask:
    """Without their rock."""
    inside = np.zeros((world.height, world.width), np.bool_)
    for x, y, width, height in regions:
        rows, columns = np.arange(y, y + height), np.arange(x, x + width)
        inside[np.ix_(rows % world.height, columns % world.width)] = True
    return inside & ~world.rock()
