"""The built-in strategies. Each is a function from a view to some cells, or to nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from multilife.bots.aim import Points, anywhere, at_home, likeliest
from multilife.bots.habits import alternating
from multilife.bots.view import Strategy, View
from multilife.bots.window import SIDE, window
from multilife.game.placing.figures import todays_figures
from multilife.life.rules import SPECIES
from multilife.patterns.library import LIBRARY
from multilife.patterns.shapes import Shape
from multilife.patterns.stamps import STAMPS

BAR = tuple(stamp.cells for stamp in STAMPS.values())
MOVERS = tuple(stamp.cells for stamp in STAMPS.values() if stamp.id != "block")
TAME = tuple(STAMPS[name].cells for name in ("glider", "spaceship", "block"))

HORIZON = 150  # generations that `hard` looks ahead
CANDIDATES = 20  # placements that it tries, however many shapes it may use
CELL_WORTH = 2  # in ground
LAST_CALL = 120  # generations from the end, when energy is no longer worth saving
OPENING = 20  # generations in which even a dawdler is paying attention


class Candidate(NamedTuple):
    value: float  # what it gains for each unit of energy
    shape: Shape
    cells: Points


def easy(view: View) -> Points | None:
    """Dawdles, and then drops any stamp anywhere."""
    if view.generation > OPENING and view.random.random() < 0.8:
        return None
    return spam(BAR[view.random.integers(len(BAR))], view)


def normal(view: View) -> Points | None:
    """Aims a stamp at ground that it doesn't hold, by eye."""
    if not (shapes := ready(view, MOVERS)):
        return None
    return next(iter(likeliest(view, shapes[view.random.integers(len(shapes))], 1)), None)


def hard(view: View, shapes: Sequence[Shape] = BAR) -> Points | None:
    """Runs the board ahead for its likeliest shots, and takes the best value for energy."""
    if not (shapes := ready(view, shapes)):
        return None
    return _search(view, shapes, CANDIDATES, HORIZON)


def homebody(view: View) -> Points | None:
    """Drops stamps in its own home, and has yet to find the ones that explode."""
    shape = TAME[view.random.integers(len(TAME))]
    return at_home(view, shape) if view.energy >= view._price(shape) else None


@dataclass(frozen=True)
class Dawdler:
    """Opens like anyone, and then looks at the board in only a share of its turns."""

    strategy: Strategy
    attention: float

    def __call__(self, view: View) -> ArrayLike | None:
        looks = view.generation <= OPENING or view.random.random() < self.attention
        return self.strategy(view) if looks else None


@dataclass(frozen=True)
class Planner:
    """Plays as `hard` does, with its own look-ahead, in one part of a large board at a time."""

    trials: int
    horizon: int
    lead_ms: int = 0  # in a live match, how far ahead it plans its move to land
    habit_trials: int = 0  # on a map it has the two habits, and is as strong with only so many

    def __call__(self, view: View) -> Points | None:
        if not (shapes := ready(view, BAR)):
            return None
        if len(shapes) > (most := (self.trials + 1) // 2):
            shapes = [shapes[n] for n in view.random.permutation(len(shapes))[:most]]
        part, corner = window(view)
        if self.habit_trials and view.settings.terrain:
            cells = best_value(part, alternating(part, self.habit_trials), self.horizon)
        else:
            cells = _search(part, shapes, self.trials, self.horizon)
        return None if cells is None else cells + corner


def effort(strategy: Strategy, area: int) -> int:
    """The cells that one turn of a room's bot looks at or steps."""
    if isinstance(strategy, Planner):
        return area + strategy.trials * strategy.horizon * min(area, SIDE**2)
    return area + (CANDIDATES * HORIZON * area if strategy is hard else 0)


def lead(strategy: Strategy, view: View) -> int:
    """The ticks that a live bot allows itself for thinking, since a late move misses its plan."""
    if not isinstance(strategy, Planner) or not view._figures:
        return 0
    return min(math.ceil(strategy.lead_ms / view.settings.tick_ms), view.generations_left - 1)


def spam(shape: Shape, view: View) -> Points | None:
    """One shape at random, as often as it can be paid for."""
    return next(iter(anywhere(view, shape)), None) if view.energy >= view.price(shape) else None


def hopper(view: View) -> Points | None:
    """Single cells, each as far from home as reach allows."""
    if view.energy < view.price([(0, 0)]):
        return None
    size = np.array([view.settings.width, view.settings.height])
    home = (view._figures or todays_figures(*size.tolist())).homes[view.seat]
    spots = np.argwhere(view.reach & (view.ground != view.species))[:, ::-1]
    apart = np.abs(spots - (home.x + home.width // 2, home.y + home.height // 2))
    distance = np.minimum(apart, size - apart).sum(axis=1) + view.random.random(len(spots))
    return spots[[distance.argmax()]] if len(spots) else None


def _search(view: View, shapes: Sequence[Shape], trials: int, horizon: int) -> Points | None:
    horizon = min(horizon, view.generations_left)
    unplayed = standing(view, view.simulate((), horizon))

    def try_out(shape: Shape, count: int) -> list[Candidate]:
        cost = view._price(shape)
        return [
            Candidate(
                (standing(view, view.simulate(cells, horizon)) - unplayed) / cost, shape, cells
            )
            for cells in likeliest(view, shape, count)
        ]

    # Half the candidates find the shape that suits the moment, and the rest find it a better spot.
    share = max(1, trials // 2 // len(shapes))
    candidates = [candidate for shape in shapes for candidate in try_out(shape, share)]
    if candidates:
        candidates += try_out(max(candidates, key=_value).shape, trials // 2)
    best = max(candidates, key=_value, default=None)
    return best.cells if best and best.value > 0 else None


def best_value(view: View, placements: Sequence[Points], horizon: int) -> Points | None:
    """The one that gains most for its energy, if any can be paid for and gains at all."""
    horizon = min(horizon, view.generations_left)
    unplayed = standing(view, view.simulate((), horizon))
    values = [
        (standing(view, view.simulate(cells, horizon)) - unplayed) / cost
        if (cost := view.price(cells)) <= view.energy
        else 0
        for cells in placements
    ]
    return placements[int(np.argmax(values))] if max(values, default=0) > 0 else None


def ready(view: View, shapes: Sequence[Shape]) -> list[Shape]:
    """The shapes to choose from: none while saving up for the dearest."""
    affordable = [shape for shape in shapes if view._price(shape) <= view.energy]
    saving = len(affordable) < len(shapes) and view.generations_left > LAST_CALL
    return [] if saving else affordable


def _value(candidate: Candidate) -> float:
    return candidate.value


def standing(view: View, ahead: View) -> float:
    """Score against the rivals' average. Live cells count too, while they have time to spread."""
    weight = CELL_WORTH if view.generations_left > HORIZON else 0
    worth = {s: ahead.scores[s] + weight * ahead.population[s] for s in ahead.scores}
    mine = worth[view.species]
    playing = {home.species for home in view._figures.homes} if view._figures else set(SPECIES)
    rivals = playing - {view.species}
    return mine - sum(worth[species] for species in rivals) / len(rivals)


STRATEGIES: dict[str, Strategy] = {
    "easy": easy,
    "normal": normal,
    "hard": hard,
    "level1": Dawdler(homebody, attention=0.15),
    "level2": Dawdler(normal, attention=0.1),
    "level3": normal,
    "level4": Planner(trials=3, horizon=65),
    "level5": Planner(trials=5, horizon=90),
    "level6": Planner(trials=10, horizon=100),
    "level7": Planner(trials=CANDIDATES, horizon=HORIZON),
    "level8": Planner(trials=80, horizon=200, lead_ms=300, habit_trials=30),
    "hopper": hopper,
    **{f"hard:{name}": partial(hard, shapes=[entry.cells]) for name, entry in LIBRARY.items()},
    **{f"spam:{name}": partial(spam, entry.cells) for name, entry in LIBRARY.items()},
}
