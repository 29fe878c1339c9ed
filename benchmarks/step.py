"""The compiled step against the obvious numpy one."""

import timeit
from collections.abc import Callable
from functools import partial

import numpy as np

from multilife.life import kernel
from multilife.life.board import Board
from multilife.life.planes import Grid
from multilife.life.rules import RULES, SPECIES
from multilife.life.soup import soup

SHIFTS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]


def baseline(grid: Grid) -> Grid:
    """The classic rule on a byte board, with np.roll sums for each species."""
    out = np.zeros_like(grid)
    vacant = grid == 0
    for species in reversed(SPECIES):
        mine = grid == species
        ones = mine.view(np.uint8)
        neighbours = sum(np.roll(ones, shift, (0, 1)) for shift in SHIFTS)
        out[mine & (neighbours == 2) | (mine | vacant) & (neighbours == 3)] = species
    return out


def busy_board(size: int) -> Board:
    return Board.from_grids(soup(size, size, np.random.default_rng(1))).stepped("classic", 100)


def microseconds(work: Callable[[], object]) -> float:
    """The best of seven runs of about 0.2 s each."""
    work()
    timer = timeit.Timer(work)
    number, _ = timer.autorange()
    return min(timer.repeat(7, number)) / number * 1e6


def main() -> None:
    for size in (128, 1024):
        board = busy_board(size)
        grid = board.cell_grid()
        if not np.array_equal(baseline(grid), board.stepped("classic").cell_grid()):
            raise SystemExit("The baseline and the kernel disagree.")
        slow = microseconds(partial(baseline, grid))
        print(f"{size}×{size}: np.roll baseline {slow:,.0f} µs")
        for number, rule in enumerate(RULES):
            fast = microseconds(partial(kernel.step, board.cells, size, number))
            print(f"  {rule:9} {fast:7.1f} µs, {slow / fast:5.1f} times as fast")


if __name__ == "__main__":
    main()
