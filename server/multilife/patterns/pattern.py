"""A pattern as read from a file."""

from array import array
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from multilife.life.rules import Rule
from multilife.patterns.topology import PLANE, Topology
from multilife.refusals import Note, Refusal

MAX_SIDE = 1024
MAX_GENERATION_DIGITS = 15  # a browser counts exactly only to 2⁵³

States = NDArray[np.uint8]


class Pin(NamedTuple):
    """On a board of this size, the pattern's top left corner belongs at (x, y)."""

    width: int
    height: int
    x: int
    y: int


@dataclass(frozen=True, slots=True, eq=False)
class Pattern:
    grid: States  # cropped to the live cells
    name: str = ""
    rule: Rule | None = None  # set when the file names one of the four-species rules
    rulestring: str | None = None  # set when it names any rule
    pin: Pin | None = None
    topology: Topology = PLANE
    is_export: bool = False  # of a whole board, with its rule and torus
    generation: int = 0
    notes: tuple[Note, ...] = ()  # for whoever brought the file, on any board

    @property
    def width(self) -> int:
        return int(self.grid.shape[1])

    @property
    def height(self) -> int:
        return int(self.grid.shape[0])

    def noting(self, note: Note | None) -> Self:
        return replace(self, notes=(*self.notes, note)) if note else self

    def at_generation(self, digits: str) -> Self:
        if len(digits) > MAX_GENERATION_DIGITS:
            return self.noting(Note("Its generation is too high to keep, so it counts from 0."))
        return replace(self, generation=int(digits))

    def require_cells(self) -> None:
        """Only an exported board may have none."""
        if not (self.grid.size or self.is_export):
            raise Refusal("bad_pattern", "The pattern has no live cells.")

    def on_board(self, width: int, height: int) -> States:
        """Where its file puts it on a board of this size, or else in the middle."""
        pin = self.pin if self.pin and self.pin[:2] == (width, height) else None
        if not (pin and self.rule):  # so may a file that Golly saved from this very board
            self.require_cells()
        if self.width > width or self.height > height:
            raise Refusal(
                "too_large",
                "The pattern is {size}, and this board is {board}.",
                size=f"{self.width}×{self.height}",
                board=f"{width}×{height}",
            )
        x, y = pin[2:] if pin else ((width - self.width) // 2, (height - self.height) // 2)
        board = np.zeros((height, width), np.uint8)
        board[: self.height, : self.width] = self.grid
        return np.roll(board, (y % height, x % width), (0, 1))


class Runs:
    """Live cells as runs along rows. They take no room until their extent is known to fit."""

    def __init__(self) -> None:
        self._numbers = array("q")

    def add(self, x: int, y: int, length: int = 1, state: int = 1) -> None:
        self._numbers.extend((x, y, length, state))

    def expand(self) -> tuple[States, int, int]:
        """The cropped grid, and the least x and y."""
        if not self._numbers:
            return np.zeros((0, 0), np.uint8), 0, 0
        x, y, length, state = np.frombuffer(self._numbers, np.int64).reshape(-1, 4).T
        left, top = int(x.min()), int(y.min())
        width, height = int((x + length).max()) - left, int(y.max()) + 1 - top
        require_fit(width, height)
        ends = length.cumsum()
        starts = (y - top) * width + x - left
        grid = np.zeros(height * width, np.uint8)
        grid[np.arange(ends[-1]) + (starts - ends + length).repeat(length)] = state.repeat(length)
        return grid.reshape(height, width), left, top


def require_fit(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise Refusal(
            "too_large",
            "The pattern is {size}, and the largest board is {board}.",
            size=f"{width}×{height}",
            board=f"{MAX_SIDE}×{MAX_SIDE}",
        )
