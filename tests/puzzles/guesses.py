"""Random legal answers. `python -m tests.puzzles.guesses` says how often they solve the path."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from multilife.patterns.shapes import Shape, normalised, orientations
from multilife.puzzles.check import judge
from multilife.puzzles.path import PATH
from multilife.puzzles.puzzle import Answer, Placed, Puzzle


def share_solved(puzzle: Puzzle, tries: int) -> float:
    random = Random(puzzle.id)
    guesses = drawn(puzzle, random) if puzzle.draw else stamped(puzzle, random)
    return sum(judge(puzzle, guess)["solved"] for guess in islice(guesses, tries)) / tries


def drawn(puzzle: Puzzle, random: Random) -> Iterator[Answer]:
    """From one cell up to the budget, on distinct empty cells of the area."""
    empty = sorted(_area(puzzle) - {(x, y) for x, y, _ in puzzle.cells})
    while True:
        yield [Placed(cells=random.sample(empty, random.randint(1, puzzle.budget)))]


def stamped(puzzle: Puzzle, random: Random) -> Iterator[Answer]:
    """From one stamp up to all that the budget buys, each anywhere that it fits, any way round."""
    area = _area(puzzle)
    spots = sorted(area)
    ways = [orientations(normalised(s.cells)) for s in puzzle.stamps for _ in range(s.count)]

    def anywhere(stamp: tuple[Shape, ...]) -> Placed:
        while True:
            way, (x, y) = random.choice(stamp), random.choice(spots)
            x, y = x - way[0][0], y - way[0][1]
            cells = [((x + u) % puzzle.width, (y + v) % puzzle.height) for u, v in way]
            if area.issuperset(cells):
                return Placed(cells=cells)

    while True:
        bought, left = [], puzzle.budget
        for stamp in random.sample(ways, len(ways)):
            if len(stamp[0]) <= left:
                bought.append(stamp)
                left -= len(stamp[0])
        yield [anywhere(stamp) for stamp in bought[: random.randint(1, len(bought))]]


def _area(puzzle: Puzzle) -> set[tuple[int, int]]:
    return {(x, y) for y, x in np.argwhere(puzzle.mask(puzzle.area)).tolist()}


if __name__ == "__main__":
    for key, solved in PATH.items():
        print(f"{share_solved(solved.puzzle, 2000):6.2%}  {solved.puzzle.chapter}: {key}")
