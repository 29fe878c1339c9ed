from itertools import groupby

import pytest

from multilife.puzzles.check import judge
from multilife.puzzles.path import PATH
from tests.puzzles.guesses import share_solved

CHAPTERS = [name for name, _ in groupby(solved.puzzle.chapter for solved in PATH.values())]
PAST_THE_FIRST = [key for key in PATH if PATH[key].puzzle.chapter != CHAPTERS[0]]


@pytest.mark.parametrize("key", PATH)
def test_the_stored_answer_earns_three_stars_and_doing_nothing_fails(key):
    puzzle = PATH[key].puzzle
    assert judge(puzzle, PATH[key].answer)["stars"] == 3
    assert not judge(puzzle, [])["solved"]
    assert puzzle.hint
    assert puzzle.stars[0] <= puzzle.stars[1] <= puzzle.budget


@pytest.mark.parametrize("key", PAST_THE_FIRST)
def test_guessing_seldom_works(key):
    assert share_solved(PATH[key].puzzle, 200) < 0.05
