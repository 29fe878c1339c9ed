"""A torus of cells and the ground that they have painted."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multilife.life import kernel, planes
from multilife.life.planes import Grid, Indices, Planes
from multilife.life.rules import RULES, SPECIES, Rule


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    """A board never changes, so frames, threads and late joiners can share one without a copy."""

    width: int
    height: int
    cells: Planes
    ground: Planes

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

    def leaders(self, among: tuple[int, ...] = SPECIES) -> list[int]:
        """The species that hold the most ground."""
        held = self.ground_held()
        return [species for species in among if held[species - 1] == max(held)]

    def indices(self, points: ArrayLike) -> Indices:
        """The distinct cells at these [x, y] points, wrapped onto the torus."""
        pairs = np.ascontiguousarray(points, np.int64).reshape(-1, 2)
        return planes.indices(pairs, self.width, self.height)

    def changes_since(self, earlier: "Board | None") -> tuple[Indices, NDArray[np.uint8]]:
        """The cells that differ from an earlier board's, or all live cells, and their states."""
        before = earlier.cells if earlier else np.zeros_like(self.cells)
        return planes.changes(before, self.cells, self.width)

    def stepped(self, rule: Rule, count: int = 1) -> "Board":
        cells, ground = kernel.run(self.cells, self.ground, self.width, RULES.index(rule), count)
        return Board(self.width, self.height, cells, ground)


class Draft:
    """The board in the middle of a tick: stepped, open to edits, and not yet painted."""

    __slots__ = ("_before", "_cells")

    def __init__(self, board: Board, rule: Rule | None) -> None:
        """With no rule there is no step."""
        self._before = board
        if rule is None:
            self._cells = board.cells.copy()
        else:
            self._cells = kernel.step(board.cells, board.width, RULES.index(rule))

    def states(self, cells: Indices) -> NDArray[np.uint8]:
        return planes.read(self._cells, self._before.width, cells)

    def write(self, cells: Indices, state: int) -> None:
        planes.write(self._cells, self._before.width, cells, state)

    def finish(self) -> Board:
        before = self._before
        ground = kernel.paint(self._cells, before.ground)
        return Board(before.width, before.height, self._cells, ground)
