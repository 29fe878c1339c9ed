"""Rock and hills: one seat's tile of them, and that tile laid over a whole board."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, Field, with_config

from multilife.life import planes
from multilife.life.native import count_ones, native
from multilife.life.planes import Plane, Planes

TILE = 64
MAX_HILLS = 4
MAX_HILL_SIDE, MAX_POINTS = 32, 4
MAX_TITLE = 40

Numbers = NDArray[np.int64]
Place = Annotated[int, Field(ge=0, lt=TILE)]
Length = Annotated[int, Field(ge=1, le=MAX_HILL_SIDE)]
Row = Annotated[str, Field(pattern=f"^[01]{{{TILE}}}$")]


@with_config(ConfigDict(strict=False))
@dataclass(frozen=True)
class Hill:
    """It pays its points after each generation, to the one species with the most ground in it."""

    x: Place
    y: Place
    width: Length
    height: Length
    points: Annotated[int, Field(ge=1, le=MAX_POINTS)]


@with_config(ConfigDict(strict=False))
@dataclass(frozen=True)
class Terrain:
    """The tile repeats from the board's (0, 0), and a hill may run over its edge."""

    title: Annotated[str, Field(min_length=1, max_length=MAX_TITLE)]
    rock: Annotated[tuple[Row, ...], Field(min_length=TILE, max_length=TILE, fail_fast=True)]
    hills: Annotated[tuple[Hill, ...], Field(max_length=MAX_HILLS, fail_fast=True)] = ()

    def rock_grid(self, width: int = TILE, height: int = TILE) -> NDArray[np.bool_]:
        tile = np.frombuffer("".join(self.rock).encode(), np.uint8).reshape(TILE, TILE) == ord("1")
        grid: NDArray[np.bool_] = tile[np.ix_(np.arange(height) % TILE, np.arange(width) % TILE)]
        return grid

    def hills_on(self, width: int, height: int) -> list[Hill]:
        """Tile by tile, as one reads. Anything that is listed for each hill is in this order."""
        return [
            Hill(left + hill.x, top + hill.y, hill.width, hill.height, hill.points)
            for top in range(0, height, TILE)
            for left in range(0, width, TILE)
            for hill in self.hills
        ]


class Laid(NamedTuple):
    """A terrain over one board, as the kernels take it."""

    clear: Plane  # a bit for each cell that is not rock
    words: Numbers  # a row of hill, k and y for each word that a hill touches
    masks: NDArray[np.uint64]  # the hill's bits in each of those
    points: Numbers  # by hill


@lru_cache(maxsize=256)
def lay(terrain: Terrain, width: int, height: int) -> Laid:
    clear = planes.pack(np.ascontiguousarray(~terrain.rock_grid(width, height), np.uint8))[0]
    hills, found = terrain.hills_on(width, height), dict[tuple[int, int, int], int]()
    for number, hill in enumerate(hills):
        columns = dict[int, int]()
        for x in (each % width for each in range(hill.x, hill.x + hill.width)):
            columns[x >> 6] = columns.get(x >> 6, 0) | 1 << (x & 63)
        for y in range(hill.y, hill.y + hill.height):
            found |= {(number, k, y % height): mask for k, mask in columns.items()}
    words = np.array(list(found), np.int64).reshape(-1, 3)
    points = np.array([hill.points for hill in hills], np.int64)
    return Laid(clear, words, np.array(list(found.values()), np.uint64), points)


@native
def pay(ground: Planes, words: Numbers, masks: NDArray[np.uint64], points: Numbers) -> Numbers:
    """What each hill pays each species for this ground, at [hill, species - 1]."""
    held = np.zeros((len(points), 4), np.int64)
    for n in range(len(masks)):
        hill, k, y = words[n, 0], words[n, 1], words[n, 2]
        for plane in range(4):
            held[hill, plane] += count_ones(ground[plane, k, y] & masks[n])
    for hill in range(len(points)):
        best, is_alone = 0, True
        for plane in range(1, 4):
            if held[hill, plane] >= held[hill, best]:
                best, is_alone = plane, held[hill, plane] > held[hill, best]
        for plane in range(4):
            held[hill, plane] = points[hill] * (is_alone and plane == best)
    return held
