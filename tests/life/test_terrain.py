"""Rock and hills, against a plain reference."""

import numpy as np
import pytest

from multilife.life.board import Board
from multilife.life.rules import RULES
from multilife.life.terrain import Hill, Terrain
from multilife.life.world import World

HILLS = Hill(56, 60, 16, 9, 2), Hill(3, 20, 5, 5, 1)


def terrain(random):
    rock = np.kron(random.random((16, 16)) < 0.15, np.ones((4, 4), int))
    return Terrain("Test", tuple("".join(map(str, row)) for row in rock), HILLS)


def paid_for(ground, hill):
    held = np.roll(ground, (-hill.y, -hill.x), (0, 1))[: hill.height, : hill.width]
    counts = np.bincount(held.ravel(), minlength=5)[1:]
    best = counts == counts.max()
    return best * hill.points * (best.sum() == 1)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("size", [(128, 64), (192, 128)])
def test_rock_stays_empty_and_each_hill_pays_whoever_has_most_of_it(rule, size):
    random = np.random.default_rng(1)
    world, plain = World(rule, *size, terrain(random)), World(rule, *size)
    patches = np.kron(random.integers(1, 5, (size[1] // 8, size[0] // 8)), np.ones((8, 8), int))
    soup = (patches * (random.random(size[::-1]) < 0.35)).astype(np.uint8)
    start = one_by_one = world.fit(Board.from_grids(soup))
    cells = ground = np.where(world.rock(), 0, soup)
    paid = np.zeros((len(world.hills), 4), int)
    for _ in range(40):
        cells = np.where(world.rock(), 0, plain.step(Board.from_grids(cells)).cell_grid())
        ground = np.where(cells, cells, ground)
        paid += [paid_for(ground, hill) for hill in world.hills]
        one_by_one = world.draft(one_by_one, step=True).finish()
    assert len(np.unique(paid)) >= 3
    for board in one_by_one, world.step(start, 40):
        assert np.array_equal(board.cell_grid(), cells)
        assert np.array_equal(board.ground_grid(), ground)
        assert np.array_equal(board.paid, paid)
        assert list(board.scores()) == list(paid.sum(0) + np.bincount(ground.ravel())[1:])


def test_a_tie_pays_nobody_and_a_generation_pays_once_however_it_is_edited():
    world = World("fair", 64, 64, Terrain("Test", ("1" + "0" * 63,) * 64, HILLS))
    board = world.place(world.empty(), 1, [(4, 21), (0, 21)])
    assert (board.scores(), world.holders(board)) == ((2, 0, 0, 0), [0, 1])
    board = world.place(board, 2, [(6, 23)])
    assert (board.scores(), world.holders(board)) == ((1, 1, 0, 0), [0, 0])
    assert world.step(board, 9).scores() == (1, 1, 0, 0)
