"""Rock and hills: one seat's tile of them, and that tile laid over a whole board."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, Field, with_config

from multilife.life import planes
from multilife.life.native import brief, count_ones
from multilife.life.planes import Plane, Planes

TILE = 64
MAX_HILLS = 4
MAX_HILL_SIDE, MAX_POINTS = 32, 4
MAX_TITLE = 40

Numbers = NDArray[np.int64]
# A strip is a hill's part of one column of words: k, top, bottom, the hill's bits, and points.
# Each hill's strips come together, and only the last of them has its points.
Strips = NDArray[np.uint64]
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
        return np.tile(tile, (-(-height // TILE), -(-width // TILE)))[:height, :width].copy()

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
    strips: Strips
    hills: int


@lru_cache(maxsize=256)
def lay(terrain: Terrain | None, width: int, height: int) -> Laid:
    if not terrain:
        return Laid(~planes.empty(width, height)[0], np.zeros((0, 5), np.uint64), 0)
    clear = planes.pack(np.ascontiguousarray(~terrain.rock_grid(width, height), np.uint8))[0]
    hills, strips = terrain.hills_on(width, height), list[tuple[int, ...]]()
    for hill in hills:
        columns = dict[int, int]()
        for x in (each % width for each in range(hill.x, hill.x + hill.width)):
            columns[x >> 6] = columns.get(x >> 6, 0) | 1 << (x & 63)
        bottom = hill.y + hill.height
        rows = [(hill.y, height), (0, bottom - height)] if bottom > height else [(hill.y, bottom)]
        *first, last = ((k, *span, mask) for k, mask in columns.items() for span in rows)
        strips += [*((*strip, 0) for strip in first), (*last, hill.points)]
    return Laid(clear, np.array(strips, np.uint64).reshape(-1, 5), len(hills))


def payments(ground: Planes, strips: Strips, hills: int) -> Numbers:
    """What each hill pays each species for this ground, at [hill, species - 1]."""
    paid = np.zeros((hills, 4), np.int64)
    pay(ground, strips, paid)
    return paid


@brief
def pay(ground: Planes, strips: Strips, paid: Numbers) -> None:
    """Add one generation's payments to `paid`."""
    hill = a = b = c = d = 0
    for n in range(len(strips)):
        k, mask, points = strips[n, 0], strips[n, 3], strips[n, 4]
        for y in range(strips[n, 1], strips[n, 2]):
            a += count_ones(ground[0, k, y] & mask)
            b += count_ones(ground[1, k, y] & mask)
            c += count_ones(ground[2, k, y] & mask)
            d += count_ones(ground[3, k, y] & mask)
        if points:
            most = max(a, b, c, d)
            if (a == most) + (b == most) + (c == most) + (d == most) == 1:
                paid[hill, (b == most) + 2 * (c == most) + 3 * (d == most)] += points
            hill += 1
            a = b = c = d = 0
