import pytest

from multilife.puzzles.check import check, judge
from multilife.puzzles.daily import make_daily
from multilife.puzzles.puzzle import Placed, Task
from multilife.refusals import Refusal

GLIDER = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]
BLOCK = [(0, 0), (1, 0), (0, 1), (1, 1)]
BLINKER = [(0, 1), (1, 1), (2, 1)]
ON_ITS_WAY = {"x": 6, "y": 6, "width": 2, "height": 2}


def task(goal, **fields):
    area = [{"x": 30, "y": 30, "width": 6, "height": 6}]  # it wraps to (3, 3)
    given = {"title": "t", "text": "", "width": 32, "height": 32, "budget": 9, "generations": 40}
    return Task(**given | {"area": area, "goals": [goal]} | fields)


@pytest.mark.parametrize(
    ("goal", "cells", "met", "value"),
    [
        ({"kind": "alive", "at_least": 5}, GLIDER, True, 5),
        ({"kind": "alive", "at_least": 1, "species": 2}, GLIDER, False, 0),
        ({"kind": "ground", "at_most": 4}, BLINKER, False, 5),
        ({"kind": "reach", "region": ON_ITS_WAY}, GLIDER, True, 16),
        ({"kind": "clear", "region": ON_ITS_WAY}, GLIDER, False, 16),
        ({"kind": "clear", "region": ON_ITS_WAY}, BLOCK, True, 0),
        ({"kind": "period", "at_least": 2, "at_most": 2}, BLINKER, True, 2),
        ({"kind": "period", "at_most": 1}, BLOCK, True, 1),
        ({"kind": "period", "at_most": 1}, GLIDER, False, 0),
        ({"kind": "period", "at_most": 1}, [], False, 0),
        ({"kind": "distance", "at_least": 10}, GLIDER, True, 10),
    ],
)
def test_each_kind_of_goal_is_measured(goal, cells, met, value):
    assert check(task(goal), [Placed(cells=cells)]) == [{"met": met, "value": value}]


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [
        ([[(x + 3, y) for x, y in BLOCK]], r"\(4, 0\) is outside"),
        ([BLINKER], "not one of this puzzle's stamps"),
        ([[]], "not one of this puzzle's stamps"),
        ([BLOCK, BLOCK], "used too often"),
        ([BLOCK, BLOCK, BLOCK], "12 cells, and the budget is 9"),
    ],
)
def test_an_illegal_answer_is_refused_with_its_cause(shapes, cause):
    stamped = task(
        {"kind": "alive", "at_least": 1}, draw=False, stamps=[{"name": "b", "cells": BLOCK}]
    )
    assert check(stamped, [Placed(cells=[(31, 31), (0, 31), (31, 0), (0, 0)])])[0]["met"]
    with pytest.raises(Refusal, match=cause):
        check(stamped, [Placed(cells=cells) for cells in shapes])


@pytest.mark.parametrize("day", ["2027-01-01", "2028-02-29"])
def test_a_daily_is_won_by_the_engines_answer_and_not_by_doing_nothing(day):
    daily = make_daily(day)
    verdict = judge(daily.puzzle, daily.answer)
    assert (verdict["score"], verdict["stars"]) == (daily.puzzle.engine, 3)
    assert verdict["score"] > 100
    assert [judge(daily.puzzle, [])[field] for field in ("solved", "score")] == [False, 0]
