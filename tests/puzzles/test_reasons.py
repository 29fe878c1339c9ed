"""Every reason that the browser gives for a miss is true of the run, as the server plays it."""

import re
from random import Random

import numpy as np

from multilife.puzzles.check import check, place
from multilife.puzzles.daily import make_daily
from multilife.puzzles.path import PATH
from multilife.puzzles.puzzle import MAX_PERIOD, Goal, Placed, Region
from tests import reference

from .test_engines import guesses, random_puzzle

NAMES = ["live", "Amber", "Sky", "Moss", "Rose"]


class Run:
    """One answer's boards, as grids of species."""

    def __init__(self, puzzle, answer):
        self.puzzle, self.boards = puzzle, [place(puzzle, answer)]

    def grid(self, generation):
        while len(self.boards) <= generation:
            self.boards.append(self.puzzle.world.step(self.boards[-1]))
        return self.boards[generation].cell_grid()


class Facts:
    """A method for each cause, which checks what it claims and gives what its words must hold."""

    def __init__(self, run, goal, value):
        self.run, self.puzzle, self.goal, self.value = run, run.puzzle, goal, value
        self.end, self.size = self.puzzle.generations, (self.puzzle.width, self.puzzle.height)
        whole = np.ones(self.size[::-1], bool)
        self.region = self.puzzle.mask([goal.region]) if goal.region else whole

    def anywhere(self, generation, run=None):
        grid = (run or self.run).grid(generation)
        return grid == self.goal.species if self.goal.species else grid > 0

    def inside(self, generation):
        return self.anywhere(generation) & self.region

    def moves(self, starts, ends, wrap=True):
        """King's moves from the nearest of the starts to each of the ends."""
        apart = abs(np.argwhere(starts)[:, None] - np.argwhere(ends))
        return (np.minimum(apart, self.size[::-1] - apart) if wrap else apart).max(2).min(0)

    def gaps(self):
        masks = (self.anywhere(each) for each in range(1, self.end + 1))
        return [self.moves(self.region, mask).min() if mask.any() else np.inf for mask in masks]

    def distance(self, generation):
        return self.moves(self.inside(0), self.inside(generation)).max(initial=0)

    def least_period(self, start):
        seen = [self.run.grid(start + n) * self.inside(start + n) for n in range(61)]
        periods = range(1, MAX_PERIOD + 1) if seen[0].any() else ()
        return next((p for p in periods if all(map(np.array_equal, seen, seen[p:]))), 0)

    def entered(self, generation, cells, already):
        assert cells == spots(self.inside(generation)) != set()
        assert not any(self.inside(each).any() for each in range(1, generation))
        assert already == self.inside(generation - 1).any()
        return [generation, len(cells), "inside" if already else "got in"]

    def nearest(self, generation, cells, gap, acrossSeam):
        gaps, [(x, y)] = self.gaps(), cells
        assert (gap, generation) == (min(gaps), 1 + gaps.index(min(gaps)))
        ringed = np.zeros_like(self.region)
        ringed[y, x] = self.anywhere(generation)[y, x]
        assert self.moves(self.region, ringed) == [gap]
        assert acrossSeam == (self.moves(self.region, ringed, wrap=False)[0] > gap)
        return [generation, gap, *["edge"] * acrossSeam]

    def crashed(self, generation, cells, into, deadBy):
        species = self.goal.species
        own = [(x, y, species) for x, y in spots(self.anywhere(0))]
        alone = Run(self.puzzle.model_copy(update={"cells": own}), [])
        astray = [self.anywhere(n) != self.anywhere(n, alone) for n in range(generation + 1)]
        assert [spots(mask) for mask in astray] == [set()] * generation + [cells]
        assert into != species
        assert self.moves(astray[-1], self.run.grid(generation - 1) == into).min() <= 1
        if deadBy:
            self.died(deadBy, set())
        assert bool(deadBy) != self.anywhere(self.end).any()
        return [generation, NAMES[into], *[deadBy] * bool(deadBy)]

    def died(self, generation, cells):
        alive = [self.anywhere(each).any() for each in range(generation - 1, self.end + 1)]
        assert alive == [True] + [False] * (self.end + 1 - generation)
        return [generation, "dead"]

    def absent(self, generation, cells):
        assert not any(self.anywhere(each).any() for each in range(self.end + 1))
        return [NAMES[self.goal.species]]

    def empty(self, generation, cells):
        assert not self.inside(generation).any()
        return [generation, NAMES[self.goal.species]]

    def changing(self, generation, cells):
        now, then = (self.run.grid(n) * self.inside(n) for n in (self.end, self.end + 1))
        assert cells == spots(now != then) != set()
        return ["not still"]

    def period(self, generation, cells, period):
        assert period == self.least_period(self.end) > 0
        return [period if period > 1 else "still"]

    def unsettled(self, generation, cells, settles):
        assert self.inside(self.end).any()
        assert not self.least_period(self.end)
        if not settles:
            return [self.end, "not all settled"]
        start, period = settles["generation"], settles["period"]
        assert start > self.end
        assert self.least_period(start) == period != self.least_period(start - 1)
        return [start, period if period > 1 else "still"]

    def cameBack(self, generation, cells, farthest, value):
        assert farthest == self.distance(generation) == max(map(self.distance, range(self.end)))
        assert farthest > value == self.distance(self.end) < self.goal.at_least
        return [generation, farthest, value]

    def figure(self, generation, cells, value, off):
        goal = self.goal
        assert (generation, value) == (self.end, self.value)
        assert value - off == (goal.at_most if off > 0 else goal.at_least) != value
        assert cells in (set(), spots(self.inside(self.end)))
        if self.puzzle.engine is not None:
            return [value, goal.at_least - 1]
        if goal.kind == "distance":
            assert value == self.distance(self.end)
            return [value, abs(off), "too far" if off > 0 else "too near"]
        whose = [NAMES[goal.species]] * bool(goal.species)
        return [value, abs(off), "too many" if off > 0 else "too few", *whose]

    def neighbours(self, generation, cells, cell, fate, was, became, species):
        (x, y), wanted, rule = cell, self.goal.species, self.puzzle.rule
        grid, (width, height) = self.run.grid(generation), self.size
        ring = [((x + u) % width, (y + v) % height) for u, v in reference.AROUND]
        live = {(u, v): grid[v, u] for u, v in ring if grid[v, u]}
        assert (generation, self.region[y, x]) == (self.end - 1, True)
        assert (was, became) == (grid[y, x], self.run.grid(self.end)[y, x])
        too_many = self.goal.at_most is not None and self.value > self.goal.at_most
        assert self.inside(self.end)[y, x] == too_many, "this cell is not what went wrong"
        is_prey = rule == "predator" and reference.PREDATOR.get(was) == wanted
        if fate == "occupied":
            assert was not in (0, wanted)
            assert not is_prey
            return [NAMES[was]]
        if fate == "tied":
            claimants = reference.claimants(list(live.values()), {3})
            assert (was, became, len(claimants), rule == "quadlife") == (0, 0, 2, False)
            return ["tie"]

        count, counted = len(cells), {live[each] for each in cells}
        assert cells == {spot for spot, each in live.items() if species in (0, each)}
        decider = {"born": became, "bitten": became, "unbitten": wanted, "unborn": wanted}
        if rule != "quadlife" and (deciding := decider.get(fate, was)):
            assert counted <= {deciding}
            assert count == list(live.values()).count(deciding)
        holds, words = {
            "born": (not was and became and count == 3, "born"),
            "unborn": (not was and not became and count != 3, "a birth needs"),
            "survived": (was == became > 0 and count in (2, 3), "survived"),
            "lonely": (was and not became and count < 2, "loneliness"),
            "crowded": (was and not became and count > 3, "crowding"),
            "bitten": (was and became == reference.PREDATOR[was] and count == 3, "turned"),
            "unbitten": (is_prey and count != 3, "a bite needs"),
        }[fate]
        assert holds
        return [generation, f"{count} {NAMES[species]} neighbours?", words]


def spots(mask):
    return {(x, y) for y, x in np.argwhere(mask).tolist()}


def checked(in_browser, cases):
    """Each case is a puzzle and an answer. Returns all the reasons that were given."""
    given = []
    for (puzzle, answer), told in zip(cases, in_browser(cases), strict=True):
        run, reasons = Run(puzzle, answer), told["reasons"]
        for goal, verdict, misses in zip(puzzle.goals, check(puzzle, answer), reasons, strict=True):
            assert bool(misses) != verdict["met"]
            for miss in misses:
                print(puzzle.id, goal, answer, miss)  # pytest shows the one that failed last
                facts = {**miss, "cells": set(map(tuple, miss["cells"]))}
                claim = getattr(Facts(run, goal, verdict["value"]), facts.pop("cause"))
                text = facts.pop("text").replace(",", "")
                assert re.fullmatch(r"[A-Z][\w':.]*( [\w':.]+)+\.", text)
                assert not re.search("undefined|NaN|any cell|none", text)
                for part in claim(**facts):
                    assert re.search(rf"\b{part}\b", text)
                given.append(miss)
    return given


def marked_puzzle(seed):
    """A soup of all four species, with single cells that must end alive or dead."""
    random, puzzle = Random(seed), random_puzzle(seed)
    mix = random.sample([1, 2, 3, 4], random.randint(2, 3))
    spots = [(x, y) for x in range(6) for y in range(6) if random.random() < 0.55]
    goals = [
        Goal(
            kind="alive",
            species=random.choice([0, *mix]),
            region=Region(x=random.randrange(6), y=random.randrange(6), width=1, height=1),
            **random.choice([{"at_least": 1}, {"at_most": 0}]),
        )
        for _ in range(8)
    ]
    cells = [(x, y, random.choice(mix)) for x, y in spots]
    return puzzle.model_copy(update={"cells": cells, "goals": goals, "generations": 1})


def flight_puzzle(seed):
    """A glider that flies round a small board, and a goal for a species that is not there."""
    random, puzzle = Random(seed), random_puzzle(seed)
    glider = [(x, y, 2) for x, y in reference.picture(".1. ..1 111")]
    corner = Region(x=8, y=0, width=3, height=3)
    absent = Goal(kind="reach", species=3, region=corner)
    goals = [Goal(kind="distance", species=2, at_least=random.randint(2, 9)), absent]
    board = {"width": 13, "height": 13, "ground": [], "cells": glider}
    return puzzle.model_copy(update=board | {"area": [corner], "budget": 1, "goals": goals})


def test_on_every_puzzle_of_the_path_and_a_daily(in_browser):
    puzzles = [each.puzzle for each in [*PATH.values(), make_daily("2027-01-01")]]
    given = checked(
        in_browser,
        [(puzzle, answer) for puzzle in puzzles for answer in [[], *guesses(puzzle, 12)]],
    )
    assert {"crashed", "unsettled", "neighbours"} <= {miss["cause"] for miss in given}
    assert {miss["acrossSeam"] for miss in given if miss["cause"] == "nearest"} == {True, False}


def test_on_every_kind_of_goal_under_every_rule(in_browser):
    puzzles = [*map(random_puzzle, range(60)), *map(marked_puzzle, range(200))]
    puzzles += map(flight_puzzle, range(20))
    given = checked(in_browser, [(puzzle, guesses(puzzle, 1)[0]) for puzzle in puzzles])
    seen = {miss.get("fate", miss["cause"]) for miss in given}
    causes = "entered nearest crashed died absent empty changing period unsettled cameBack figure"
    fates = "born unborn tied survived lonely crowded bitten unbitten occupied"
    assert seen == {*causes.split(), *fates.split()}


def test_one_cell_too_many_beside_the_first_bite_is_told_so(in_browser):
    answer = [Placed(cells=[(3, 3), (4, 3), (5, 3), (3, 4)])]
    [miss] = checked(in_browser, [(PATH["first-bite"].puzzle, answer)])
    assert miss["text"] == (
        "At generation 0, the marked cell had 4 Amber neighbours, and a bite needs exactly 3."
    )
