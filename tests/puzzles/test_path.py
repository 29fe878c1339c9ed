import tomllib
from importlib.resources import files
from itertools import groupby

import pytest

from multilife.puzzles.check import judge
from multilife.puzzles.path import PATH
from tests.puzzles.guesses import share_solved

CHAPTERS = [name for name, _ in groupby(solved.puzzle.chapter for solved in PATH.values())]
PAST_THE_FIRST = [key for key in PATH if PATH[key].puzzle.chapter != CHAPTERS[0]]


def test_no_puzzle_hides_another_with_the_same_id():
    chapters = files("multilife.puzzles").joinpath("chapters").iterdir()
    written = [key for file in chapters for key in tomllib.loads(file.read_text("utf-8"))]
    assert sorted(key for key in written if key != "chapter") == sorted(PATH)


@pytest.mark.parametrize("key", PATH)
def test_the_stored_answer_earns_three_stars_and_doing_nothing_fails(key):
    puzzle = PATH[key].puzzle
    assert judge(puzzle, PATH[key].answer)["stars"] == 3
    assert not judge(puzzle, [])["solved"]
    assert puzzle.hint
    assert puzzle.stars[0] <= puzzle.stars[1] <= puzzle.budget


@pytest.mark.parametrize("key", PAST_THE_FIRST)
def test_guessing_seldom_works(key):
    """Most puzzles are so far under the limit that a small sample shows it."""
    puzzle = PATH[key].puzzle
    assert share_solved(puzzle, 60) < 0.02 or share_solved(puzzle, 400) < 0.05


def test_guessing_does_find_the_answers_of_an_easy_puzzle():
    assert share_solved(PATH["first-birth"].puzzle, 50) > 0.2
    assert share_solved(PATH["glider-post"].puzzle, 50) > 0.2
