"""Says what an object is, by running it alone on an endless plane until it repeats."""

from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from multilife.life.board import Board
from multilife.life.rulestrings import LIFE
from multilife.life.world import World
from multilife.patterns.formats import apgcode
from multilife.patterns.library import LIBRARY
from multilife.patterns.pattern import States
from multilife.patterns.shapes import Shape
from multilife.refusals import Note, Refusal

Kind = Literal["still life", "oscillator", "spaceship"]

MAX_SIDE = 256
MAX_GENERATIONS = 2000
MAX_WORK = 2**23  # cells, over the boxes of all its generations


class Identity(NamedTuple):
    """One that does not repeat as it stands has only a `note`, and perhaps a `name`."""

    kind: Kind | None = None
    period: int | None = None
    shift: tuple[int, int] | None = None  # in one period
    apgcode: str | None = None
    name: str | None = None
    note: Note | None = None


def identify(shape: Shape, rulestring: str) -> Identity:
    if not shape:
        raise Refusal("bad_pattern", "There are no live cells to identify.")
    if max(map(max, shape)) >= MAX_SIDE:
        raise Refusal(
            "too_large", "An object to identify is at most {side} cells across.", side=MAX_SIDE
        )
    grid = _grid_of(shape)
    found = _run(grid, rulestring)
    if rulestring != LIFE:
        return found
    return found._replace(name=_names().get(found.apgcode or apgcode.write([grid])))


def _run(grid: States, rulestring: str) -> Identity:
    phases, corner, work = list[States](), np.zeros(2, np.int64), 0
    seen: dict[tuple[int, bytes], int] = {}
    while (key := (len(grid), grid.tobytes())) not in seen:
        if len(phases) > MAX_GENERATIONS or (work := work + grid.size) > MAX_WORK:
            return Identity(
                note=Note("It did not repeat within {count} generations.", count=len(phases) - 1)
            )
        seen[key] = len(phases)
        phases.append(grid)
        grid, moved = _next(grid, rulestring)
        corner += moved
        if not grid.size:
            return Identity(note=Note("It dies out at generation {count}.", count=len(phases)))
    if start := seen[key]:
        return Identity(
            note=Note(
                "It changes until generation {count}, and then settles with a period of {period}.",
                count=start,
                period=len(phases) - start,
            )
        )
    (down, across), period, code = corner.tolist(), len(phases), apgcode.write(phases)
    if across or down:
        return Identity("spaceship", period, (across, down), f"xq{period}_{code}")
    if period > 1:
        return Identity("oscillator", period, None, f"xp{period}_{code}")
    return Identity("still life", period, None, f"xs{grid.sum()}_{code}")


def _next(grid: States, rulestring: str) -> tuple[States, tuple[int, int]]:
    """Cropped to its live cells, and how far down and across its corner has moved."""
    padded = np.zeros((grid.shape[0] + 2, grid.shape[1] + 2), np.uint8)
    padded[1:-1, 1:-1] = grid
    board = Board.from_grids(padded)
    world = World("classic", board.width, board.height, rulestring=rulestring)
    after = world.step(board).cell_grid()
    rows, columns = (np.flatnonzero(after.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return after[:0], (0, 0)
    return after[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], (
        rows[0] - 1,
        columns[0] - 1,
    )


def _grid_of(shape: Shape) -> States:
    x, y = np.array(shape).T
    grid = np.zeros((y.max() + 1, x.max() + 1), np.uint8)
    grid[y, x] = 1
    return grid


@cache
def _names() -> dict[str, str]:
    """By apgcode, or for what does not repeat by the cells of the library's own phase."""
    names = {}
    for entry in LIBRARY.values():
        grid = _grid_of(entry.cells)
        repeats = entry.period and not entry.gain
        names[(repeats and _run(grid, LIFE).apgcode) or apgcode.write([grid])] = entry.name
    return names
