"""An author corrects a puzzle. No try is lost, and every star is true of the puzzle as it is."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from .test_pupils import Classroom
from .test_puzzles import BLOCK, FIRST, STILL, Someone

BEEHIVE = [{"cells": [[1, 0], [2, 0], [0, 1], [3, 1], [1, 2], [2, 2]]}]
BLINKER = [{"cells": [[1, 1], [2, 1], [3, 1]]}]
SIX = {"goals": [*STILL["goals"], {"kind": "alive", "at_least": 6}], "placements": BEEHIVE}
BLINKS = {"goals": [{"kind": "period", "at_most": 2}], "placements": BLINKER}


@pytest.fixture
def own(server):
    author = Someone(server, "Teacher")
    puzzle = author.ask("POST", "/puzzles", **STILL, placements=BLOCK).json()["id"]
    room = Classroom(server, "Ada\nBo\nCy", [puzzle], author)
    return puzzle, room, lambda **change: author.ask("PUT", f"/puzzles/{puzzle}", **STILL | change)


def figures(room, puzzle):
    return [(work[puzzle]["stars"], work[puzzle]["tries"]) for (work,) in room.rows("work")]


def test_answers_are_judged_again_and_a_solution_comes_back_with_its_puzzle(server, own):
    puzzle, room, correct = own
    ada, bo, cy = room.sit()
    player = Someone(server, "Di")
    for solver, answer in (ada, BLOCK), (bo, BEEHIVE), (cy, BLINKER), (player, BLOCK):
        solver.tries(puzzle, answer)
    assert figures(room, puzzle) == [(3, 1), (2, 1), (0, 1)]

    assert correct(**SIX).json() == {"id": puzzle, "tried": 4, "solved_before": 3, "solved": 1}
    assert figures(room, puzzle) == [(0, 1), (3, 1), (0, 1)]
    progress = player.ask("GET", f"/puzzles/{puzzle}/progress").json()
    assert (progress["solved"], progress["placements"]) == (False, BLOCK)
    assert ada.tries(puzzle, [])["revision"] == 1

    assert correct(**BLINKS).json()["solved"] == 4
    assert figures(room, puzzle) == [(2, 2), (1, 1), (3, 1)]
    assert ada.ask("GET", f"/puzzles/{puzzle}/progress").json()["placements"] == BLOCK


def test_new_words_need_no_answer_and_only_the_author_may_correct(server, own):
    puzzle, room, correct = own
    assert correct(title="Still").status_code == 200
    assert room.ask("GET").json()["puzzles"][0]["title"] == "Still"
    assert "does not solve" in correct(goals=SIX["goals"]).json()["message"]
    now = server.http.get(f"/api/puzzles/{puzzle}").json()
    assert (now["title"], len(now["goals"]), "revision" in now) == ("Still", 1, False)
    assert Someone(server, "Bo").ask("PUT", f"/puzzles/{puzzle}", **STILL).status_code == 403
    assert room.teacher.ask("PUT", f"/puzzles/{FIRST}", **STILL).status_code == 403


def test_a_try_that_waited_through_a_correction_still_counts(own):
    puzzle, room, correct = own
    ada = room.sit()[0]
    correct(budget=4)
    assert ada.tries(puzzle, BEEHIVE, revision=1)["code"] == "no_energy"
    late = ada.tries(puzzle, BEEHIVE, revision=0)["progress"]
    assert (late["tries"], late["solved"], late["placements"]) == (1, False, BEEHIVE)


def test_tries_that_race_a_correction_end_with_its_stars(own):
    puzzle, room, correct = own
    room.paste("Di\n" * 9)
    pupils = room.sit()
    with ThreadPoolExecutor(4) as pool:
        jobs = [pool.submit(pupil.tries, puzzle, BLOCK) for pupil in pupils[:4]]
        jobs.append(pool.submit(correct, **SIX))
        jobs += [pool.submit(pupil.tries, puzzle, BLOCK) for pupil in pupils[4:]]
    assert jobs[4].result().status_code == 200
    assert figures(room, puzzle) == [(0, 1)] * 12
