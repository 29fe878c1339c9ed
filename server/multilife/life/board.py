"""A torus of cells and the ground that they have painted."""

from dataclasses import dataclass, field
from typing import Final, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multilife.life import planes
from multilife.life.planes import Grid, Indices, Planes
from multilife.life.terrain import Numbers

NO_HILLS = np.zeros((0, 4), np.int64)


@dataclass(slots=True, eq=False)  # a frozen one is slower to make, and every tick makes one
class Board:
    """A board never changes, so frames, threads and late joiners can share one without a copy."""

    width: Final[int]
    height: Final[int]
    cells: Final[Planes]
    ground: Final[Planes]
    paid: Final[Numbers] = field(default_factory=lambda: NO_HILLS)  # at [hill, species - 1]

    @classmethod
    def empty(cls, width: int, height: int) -> Self:
        nothing = planes.empty(width, height)
        return cls(width, height, nothing, nothing)

    @classmethod
    def from_grids(cls, cells: Grid, ground: Grid | None = None) -> Self:
        height, width = cells.shape
        live = planes.pack(np.ascontiguousarray(cells))
        painted = live if ground is None else planes.pack(np.ascontiguousarray(ground))
        return cls(width, height, live, painted)

    @property
    def area(self) -> int:
        return self.width * self.height

    def looks_like(self, other: "Board") -> bool:
        return np.array_equal(self.cells, other.cells) and np.array_equal(self.ground, other.ground)

    def cell_grid(self) -> Grid:
        return planes.unpack(self.cells, self.width)

    def ground_grid(self) -> Grid:
        return planes.unpack(self.ground, self.width)

    def population(self) -> tuple[int, int, int, int]:
        return planes.count(self.cells)

    def ground_held(self) -> tuple[int, int, int, int]:
        return planes.count(self.ground)

    def scores(self) -> tuple[int, int, int, int]:
        """What a match is won by: ground, and what hills have paid."""
        if not len(self.paid):
            return self.ground_held()
        a, b, c, d = (self.paid.sum(axis=0) + self.ground_held()).tolist()
        return a, b, c, d

    def indices(self, points: ArrayLike) -> Indices:
        """The distinct cells at these [x, y] points, wrapped onto the torus, in ascending order."""
        x, y = np.asarray(points, np.int64).reshape(-1, 2).T
        return np.unique(y % self.height * self.width + x % self.width)

    def changes_since(self, earlier: "Board | None") -> tuple[Indices, NDArray[np.uint8]]:
        """The cells that differ from an earlier board's, or all live cells, and their states."""
        before = earlier.cells if earlier else np.zeros_like(self.cells)
        return planes.changes(before, self.cells, self.width)
