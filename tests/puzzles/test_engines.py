"""The browser's checker, run in Node, gives the same verdicts and refusals as the server's."""

from itertools import islice
from random import Random
from typing import get_args

from multilife.life.rules import RULES
from multilife.puzzles.check import judge
from multilife.puzzles.daily import make_daily
from multilife.puzzles.path import PATH
from multilife.puzzles.puzzle import Goal, Placed, Puzzle
from multilife.refusals import Refusal

from .guesses import drawn, stamped

KINDS = get_args(Goal.model_fields["kind"].annotation)


def on_the_server(puzzle, answer):
    try:
        return judge(puzzle, answer)
    except Refusal as refusal:
        return refusal.code


def agreed(in_browser, cases):
    """Each case is a puzzle and its answers. Returns all their verdicts."""
    found = []
    for puzzle, answers in cases:
        verdicts = [each["verdict"] for each in in_browser((puzzle, each) for each in answers)]
        assert verdicts == [on_the_server(puzzle, answer) for answer in answers], puzzle.id
        found.append(verdicts)
    return found


def guesses(puzzle, count):
    return list(islice((drawn if puzzle.draw else stamped)(puzzle, Random(puzzle.id)), count))


def spoiled(answer):
    """Answers that are likely to be refused: moved away, repeated, and short of a cell."""
    moved = [Placed(cells=[(x - 7, y + 5) for x, y in placed.cells]) for placed in answer]
    return [moved, answer * 2, [Placed(cells=placed.cells[1:]) for placed in answer]]


def test_on_the_path_and_a_daily(in_browser):
    cases = [
        (each.puzzle, [each.answer, [], *guesses(each.puzzle, 8), *spoiled(each.answer)])
        for each in [*PATH.values(), make_daily("2027-01-01")]
    ]
    verdicts = agreed(in_browser, cases)
    assert {(stored["stars"], idle["stars"]) for stored, idle, *_ in verdicts} == {(3, 0)}
    refusals = {verdict for each in verdicts for verdict in each if isinstance(verdict, str)}
    assert refusals == {"no_energy", "out_of_reach", "bad_request"}


def random_puzzle(seed):
    """A patch of soup, with one goal of each kind in regions that may wrap."""
    random = Random(seed)
    width, height = random.choice([9, 31, 32, 33, 70]), random.randint(8, 30)

    def region():
        corner = {"x": random.randrange(width), "y": random.randrange(height)}
        return corner | {"width": random.randint(4, 40), "height": random.randint(4, 12)}

    def goal(kind):
        anywhere = kind not in ("reach", "clear") and random.random() < 0.5
        limit = {random.choice(["at_least", "at_most"]): random.randint(0, 4)}
        where = {"species": random.randint(0, 2), "region": None if anywhere else region()}
        return Goal(kind=kind, **where, **limit)

    return Puzzle(
        **{"id": str(seed), "chapter": "", "title": "t", "text": "", "stars": (2, 4), "budget": 9},
        width=width,
        height=height,
        rule=RULES[seed % len(RULES)],
        cells=[(x, y, 1 + x // 4) for x in range(8) for y in range(5) if random.random() < 0.4],
        ground=["".join(random.choices("00034", k=width)) for _ in range(height)] * (seed % 3 == 0),
        area=[region()],
        generations=random.randint(1, 60),
        goals=[goal(kind) for kind in KINDS],
    )


def test_on_every_kind_of_goal_under_every_rule(in_browser):
    puzzles = [random_puzzle(seed) for seed in range(40)]
    verdicts = agreed(in_browser, [(puzzle, guesses(puzzle, 3)) for puzzle in puzzles])
    checks = [zip(KINDS, verdict["goals"], strict=True) for each in verdicts for verdict in each]
    seen = {(kind, check["met"]) for goals in checks for kind, check in goals}
    assert seen == {(kind, met) for kind in KINDS for met in (True, False)}
