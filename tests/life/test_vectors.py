"""tests/vectors.json holds the server's step and the browser's to the same reference.

To rewrite it: python -m tests.life.test_vectors
"""

import json
from pathlib import Path

import numpy as np
import pytest

from multilife.life.board import Board
from tests import reference
from tests.life.stepping import stepped
from tests.reference import random_grid, to_grid, to_world

FILE = Path(__file__).parents[1] / "vectors.json"
SIZES = [(16, 16, 1), (31, 16, 2), (32, 17, 3), (33, 16, 1), (37, 23, 12), (65, 16, 4)]
OTHERS = [(33, 16, 2, "B3678/S34678"), (65, 16, 2, "B1246/S058")]
CASES = [*((*size, "B3/S23") for size in SIZES), *OTHERS]


def rows(grid):
    return ["".join(map(str, row)) for row in grid]


def from_reference():
    for rule in reference.RULES:
        for width, height, generations, rulestring in CASES:
            before = random_grid(width, height, seed=width)
            world = ground = to_world(before)
            for _ in range(generations):
                world = reference.step(world, width, height, rule, rulestring)
                ground = ground | world
            yield {
                "rule": rule,
                "rulestring": rulestring,
                "name": f"{rulestring}, {width} by {height}",
                "generations": generations,
                "before": rows(before),
                "after": rows(to_grid(world, width, height)),
                "ground": rows(to_grid(ground, width, height)),
            }


def test_the_vectors_are_the_references():
    assert json.loads(FILE.read_text()) == list(from_reference())


@pytest.mark.parametrize("rule", reference.RULES)
def test_the_kernel_gives_the_vectors(rule):
    vectors = [vector for vector in json.loads(FILE.read_text()) if vector["rule"] == rule]
    assert vectors
    for vector in vectors:
        before = np.array([list(map(int, row)) for row in vector["before"]], np.uint8)
        board = stepped(Board.from_grids(before), rule, vector["generations"], vector["rulestring"])
        assert rows(board.cell_grid()) == vector["after"]
        assert rows(board.ground_grid()) == vector["ground"]


if __name__ == "__main__":
    FILE.write_text(json.dumps(list(from_reference()), indent=2) + "\n")
