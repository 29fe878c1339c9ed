"""The one way in which a board moves on, in a room, a replay, a forecast or a puzzle alike."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multilife.life import kernel, lifelike, planes
from multilife.life.board import Board
from multilife.life.planes import Indices, Planes
from multilife.life.rules import RULES, SPECIES, Rule
from multilife.life.rulestrings import LIFE, masks
from multilife.life.terrain import Hill, Laid, Terrain, lay, payments


@dataclass(frozen=True, slots=True)
class World:
    """All that stays the same while a board changes."""

    rule: Rule
    width: int
    height: int
    terrain: Terrain | None = None
    rulestring: str = LIFE  # under any other, no hill pays
    _laid: Laid = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_laid", lay(self.terrain, self.width, self.height))

    @property
    def hills(self) -> list[Hill]:
        return self.terrain.hills_on(self.width, self.height) if self.terrain else []

    def holders(self, board: Board) -> list[int]:
        """The species that each hill is paying, or 0."""
        holders: list[int] = ((payments(board.ground, *self._laid[1:]) > 0) @ SPECIES).tolist()
        return holders

    def rock(self) -> NDArray[np.bool_]:
        if self.terrain:
            return self.terrain.rock_grid(self.width, self.height)
        return np.zeros((self.height, self.width), np.bool_)

    def empty(self) -> Board:
        return self.fit(Board.empty(self.width, self.height))

    def fit(self, board: Board) -> Board:
        """A board from elsewhere, with nothing on this world's rock, and nothing paid yet."""
        if not self.terrain:
            return board
        laid = self._laid
        unpaid = np.zeros((laid.hills, 4), np.int64)
        cells, ground = board.cells & laid.clear, board.ground & laid.clear
        return Board(board.width, board.height, cells, ground, unpaid)

    def step(self, board: Board, count: int = 1) -> Board:
        if self.rulestring != LIFE:
            for _ in range(count):
                board = self.draft(board, step=True).finish()
            return board
        clear, strips, hills = self._laid
        cells, ground = board.cells.copy(), board.ground.copy()
        paid = board.paid.copy() if hills else board.paid
        kernel.run(cells, ground, paid, board.width, RULES.index(self.rule), count, clear, strips)
        return Board(board.width, board.height, cells, ground, paid)

    def draft(self, board: Board, *, step: bool) -> "Draft":
        rule, clear = RULES.index(self.rule), self._laid.clear
        if not step:
            cells = board.cells.copy()
        elif self.rulestring != LIFE:  # with no B0, nothing is born past the board's width
            cells = lifelike.step(board.cells, board.width, rule, *masks(self.rulestring), clear)
        else:
            cells = kernel.step(board.cells, board.width, rule)
            if self.terrain:
                kernel.keep_clear(cells, clear)
        return Draft(board, cells, self._laid, step)

    def place(self, board: Board, species: int, points: ArrayLike) -> Board:
        """With no step. Rock and occupied cells are skipped."""
        draft = self.draft(board, step=False)
        draft.write(draft.vacant(board.indices(points)), species)
        return draft.finish()


class Draft:
    """The board in the middle of a tick: stepped, open to edits, and not yet painted."""

    __slots__ = ("_before", "_cells", "_laid", "_stepped")

    def __init__(self, before: Board, cells: Planes, laid: Laid, stepped: bool) -> None:
        self._before, self._cells, self._laid, self._stepped = before, cells, laid, stepped

    def states(self, cells: Indices) -> NDArray[np.uint8]:
        return planes.read(self._cells, self._before.width, cells)

    def vacant(self, cells: Indices) -> Indices:
        """Those of these cells on which a placement can land."""
        return planes.vacant(self._cells, self._laid.clear, self._before.width, cells)

    def write(self, cells: Indices, state: int) -> None:
        planes.write(self._cells, self._before.width, cells, state)

    def finish(self) -> Board:
        before, laid = self._before, self._laid
        if laid.hills:
            paid = before.paid.copy()
            ground = kernel.paint_and_pay(self._cells, before.ground, paid, laid.strips)
            if not self._stepped:  # a generation pays once, for its ground as that ends up
                paid -= payments(before.ground, laid.strips, laid.hills)
        else:
            ground, paid = kernel.paint(self._cells, before.ground), before.paid
        return Board(before.width, before.height, self._cells, ground, paid)
