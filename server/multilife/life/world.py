"""The one way in which a board moves on, in a room, a replay, a forecast or a puzzle alike."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multilife.life import kernel, lifelike, planes
from multilife.life.board import Board
from multilife.life.planes import ONE, Indices, Plane, Planes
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
    _laid: Laid | None = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        laid = lay(self.terrain, self.width, self.height) if self.terrain else None
        object.__setattr__(self, "_laid", laid)

    @property
    def hills(self) -> list[Hill]:
        return self.terrain.hills_on(self.width, self.height) if self.terrain else []

    def holders(self, board: Board) -> list[int]:
        """The species that each hill is paying, or 0."""
        if not self._laid:
            return []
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
        if not (laid := self._laid):
            return board
        unpaid = np.zeros((laid.hills, 4), np.int64)
        cells, ground = board.cells & laid.clear, board.ground & laid.clear
        return Board(board.width, board.height, cells, ground, unpaid)

    def step(self, board: Board, count: int = 1) -> Board:
        size, rule = (board.width, board.height), RULES.index(self.rule)
        cells, ground, paid, laid = board.cells, board.ground, board.paid, self._laid
        if self.rulestring != LIFE:
            cells, ground = lifelike.run(cells, ground, count, *self._lifelike())
        elif laid:
            cells, ground, paid = kernel.run_on(
                cells, ground, paid, board.width, rule, count, laid.clear, laid.strips
            )
        else:
            cells, ground = kernel.run(cells, ground, board.width, rule, count)
        return Board(*size, cells, ground, paid)

    def draft(self, board: Board, *, step: bool) -> "Draft":
        if not step:
            return Draft(board, board.cells.copy(), self._laid, step)
        rule = RULES.index(self.rule)
        if self.rulestring != LIFE:
            cells = lifelike.step(board.cells, *self._lifelike())
        elif self._laid:
            cells = kernel.step_among(board.cells, board.width, rule, self._laid.clear)
        else:
            cells = kernel.step(board.cells, board.width, rule)
        return Draft(board, cells, self._laid, step)

    def place(self, board: Board, species: int, points: ArrayLike) -> Board:
        """With no step. Rock and occupied cells are skipped."""
        draft = self.draft(board, step=False)
        draft.write(draft.vacant(board.indices(points)), species)
        return draft.finish()

    def _lifelike(self) -> tuple[int, int, int, int, Plane]:
        """With no B0, nothing is born past the board's width, so no rock need stand there."""
        clear = self._laid.clear if self._laid else ~planes.empty(self.width, self.height)[0]
        return self.width, RULES.index(self.rule), *masks(self.rulestring), clear


class Draft:
    """The board in the middle of a tick: stepped, open to edits, and not yet painted."""

    __slots__ = ("_before", "_cells", "_laid", "_stepped")

    def __init__(self, before: Board, cells: Planes, laid: Laid | None, stepped: bool) -> None:
        self._before, self._cells, self._laid, self._stepped = before, cells, laid, stepped

    def states(self, cells: Indices) -> NDArray[np.uint8]:
        return planes.read(self._cells, self._before.width, cells)

    def vacant(self, cells: Indices) -> Indices:
        """Those of these cells on which a placement can land."""
        vacant: Indices = cells[self.states(cells) == 0]
        if self._laid:
            y, x = np.divmod(vacant, self._before.width)
            vacant = vacant[self._laid.clear[x >> 6, y] >> (x & 63).astype(np.uint64) & ONE == 1]
        return vacant

    def write(self, cells: Indices, state: int) -> None:
        planes.write(self._cells, self._before.width, cells, state)

    def finish(self) -> Board:
        before, laid = self._before, self._laid
        if laid and laid.hills:
            ground, paid = kernel.paint_and_pay(
                self._cells, before.ground, before.paid, laid.strips
            )
            if not self._stepped:  # a generation pays once, for its ground as that ends up
                paid -= payments(before.ground, laid.strips, laid.hills)
        else:
            ground, paid = kernel.paint(self._cells, before.ground), before.paid
        return Board(before.width, before.height, self._cells, ground, paid)
