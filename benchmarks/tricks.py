"""Hunts for a shape or a habit that is too cheap. None may win over 40% against three of level 8.

Each trick has its rivals' look-ahead: as many trials a turn, as far, and scored in the same way.
`python -m benchmarks.tricks MAP MATCHES NAME ...` measures some of them with no screen.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.ladder import rate
from benchmarks.planning import TENURE
from multilife.bots.aim import Points, likeliest
from multilife.bots.habits import alternating
from multilife.bots.strategies import BAR, LAST_CALL, STRATEGIES, Planner, ready, standing
from multilife.bots.tournament import Outcome, play_round, tally
from multilife.bots.view import Strategy, View
from multilife.game.placing.figures import todays_figures
from multilife.game.placing.prices import PIECE_GAP, price_of
from multilife.game.placing.reach import Mask
from multilife.game.settings import RoomSettings
from multilife.maps.catalogue import MAPS
from multilife.patterns.library import LIBRARY
from multilife.patterns.shapes import Shape, normalised, orientations

TARGET = 0.4
SCREEN, FINALISTS, FINAL = 1, 4, 4  # matches a map for every trick; then fresh ones for the best
SIDE = 128
NO_CELLS = np.empty((0, 2), np.int64)

Proposal = Callable[[View, Points], Points | None]  # from the best cells so far, others to try


def search(propose: Proposal, saving: int, rival: Planner, view: View) -> Points | None:
    """Saves up, and then keeps each proposal that gains more for its energy than the last."""
    if view.energy < (saving if view.generations_left > LAST_CALL else view.prices["block"]):
        return None
    if not _beside(view).any():
        return rival(view)  # there is nothing to relight yet
    unplayed, trials = _standing(view, NO_CELLS, rival), 0
    best, best_value = NO_CELLS, 0.0
    for _ in range(5 * rival.trials):
        cells = propose(view, best)
        if cells is None or not view.can_reach(cells) or (cost := view.price(cells)) > view.energy:
            continue
        if (value := (_standing(view, cells, rival) - unplayed) / cost) > best_value:
            best, best_value = cells, value
        if (trials := trials + 1) == rival.trials:
            break
    return best if len(best) else None


def alternate(tenure: int, rival: Planner, view: View) -> Points | None:
    """Explosions in clear space, in turn with a block or a glider on its own lone debris.

    It counts on the hills that it will hold for `tenure` more generations.
    """

    def worth(cells: Points) -> float:
        ahead = view.simulate(cells, min(rival.horizon, view.generations_left))
        pay = sum(hill.points for hill in ahead.hills if hill.holder == view.species)
        return standing(view, ahead) + pay * min(tenure, ahead.generations_left)

    if not ready(view, BAR):
        return None
    unplayed = worth(NO_CELLS)
    gains = [
        ((worth(cells) - unplayed) / view.price(cells), cells)
        for cells in alternating(view, rival.trials)
        if view.price(cells) <= view.energy
    ]
    gain, best = max(gains, key=lambda each: each[0], default=(0, None))
    return best if gain > 0 else None


def spark(view: View, best: Points) -> Points:
    """One cell that touches its own."""
    return _pick(view, _beside(view))


def scatter(view: View, best: Points) -> Points:
    """One more such cell, anywhere."""
    return np.concatenate([best, spark(view, best)])


def chain(radius: int, view: View, best: Points) -> Points | None:
    """One more such cell, with a dotted line to it, so that the scatter is priced as one piece."""
    if not len(best):
        return spark(view, best)
    spots = _points(_beside(view))
    offsets = (spots[:, None] - best + SIDE // 2) % SIDE - SIDE // 2
    apart = np.abs(offsets).max(axis=2)
    near = np.flatnonzero((apart.min(axis=1) > 1) & (apart.min(axis=1) <= radius))
    if not len(near):
        return None
    spot = view.random.choice(near)
    link = apart[spot].argmin()
    return np.concatenate([best, _dotted(best[link], best[link] + offsets[spot, link])])


def overlay(shapes: Sequence[Shape], own: bool, view: View, best: Points) -> Points | None:
    """A cheap pattern with a cell on a live one, so that what lands is not what was priced."""
    live = (view.board > 0) & ((view.board == view.species) == own) & view.reach
    if not live.any():
        return None
    cells = np.array(_any(view, orientations(_any(view, shapes))))
    placed: Points = cells - view.random.choice(cells) + _pick(view, live)
    return placed


def padded(view: View, best: Points) -> Points | None:
    """An explosion, drawn together with the live cells round it."""
    for cells in likeliest(view, R_PENTOMINO, 1):
        live = _points(view.board > 0)
        return np.concatenate([cells, live[np.abs(live - cells[0]).max(axis=1) <= PIECE_GAP]])
    return None


def aimed(shapes: Sequence[Shape], view: View, best: Points) -> Points | None:
    """One of these shapes, aimed as `hard` aims."""
    return next(iter(likeliest(view, _any(view, shapes), 1)), None)


def volley(view: View, best: Points) -> Points | None:
    """One more explosion, anywhere."""
    cells = aimed([R_PENTOMINO], view, best)
    return None if cells is None else np.concatenate([best, cells])


def _standing(view: View, cells: Points, rival: Planner) -> float:
    return standing(view, view.simulate(cells, min(rival.horizon, view.generations_left)))


def _beside(view: View) -> Mask:
    """The empty cells in reach that touch one of its own."""
    live = view.board == view.species
    wide = live | np.roll(live, 1, 0) | np.roll(live, -1, 0)
    near = wide | np.roll(wide, 1, 1) | np.roll(wide, -1, 1)
    beside: Mask = near & view.reach & (view.board == 0)
    return beside


def _points(mask: Mask) -> Points:
    return np.column_stack(np.divmod(np.flatnonzero(mask), SIDE)[::-1])


def _pick(view: View, mask: Mask) -> Points:
    return view.random.choice(_points(mask), 1)


def _any(view: View, shapes: Sequence[Shape]) -> Shape:
    return shapes[int(view.random.integers(len(shapes)))]


def _dotted(start: Points, end: Points) -> Points:
    """The fewest cells after `start` that make one piece of it and `end`."""
    steps = -(-int(np.abs(end - start).max()) // PIECE_GAP)
    dots: Points = np.floor(np.linspace(start, end, steps + 1)[1:] + 0.5).astype(np.int64)
    return dots


def _drawn(picture: str) -> Shape:
    rows = enumerate(picture.split())
    return normalised((x, y) for y, row in rows for x, cell in enumerate(row) if cell == "#")


def _linked(count: int, apart: int) -> Shape:
    """R-pentominoes in a row, joined by dots that die at once."""
    cells = [(x + n * apart, y) for n in range(count) for x, y in R_PENTOMINO]
    return normalised(cells + [(x, -PIECE_GAP) for x in range(1, count * apart - apart + 2, 3)])


def _library(most: int) -> list[Shape]:
    figures = todays_figures(SIDE, SIDE)
    shapes = (entry.cells for entry in LIBRARY.values())
    return [shape for shape in shapes if price_of(shape, figures, SIDE, SIDE).price <= most]


R_PENTOMINO = LIBRARY["r-pentomino"].cells
SWITCH_ENGINE = _drawn(".#.#.. #..... .#..#. ...###")
PUFFER = _drawn(
    ".###...........### #..#..........#..# ...#....###......# ...#....#..#.....# ..#....#........#."
)


def tricks(map_id: str) -> dict[str, Strategy]:
    """A rake is missing because the well-known ones have more cells than a seat has energy."""
    rival = STRATEGIES["level8"]
    assert isinstance(rival, Planner)
    if MAPS[map_id].terrain:
        rival = replace(rival, trials=rival.habit_trials)
    cheap, stamps = _library(9), [LIBRARY[name].cells for name in ("block", "glider")]
    proposals: dict[str, tuple[Proposal, int]] = {
        "one-cell": (spark, 14),
        "scatter": (scatter, 45),
        "cluster": (partial(chain, PIECE_GAP), 22),
        "short-chain": (partial(chain, 9), 28),
        "long-chain": (partial(chain, 24), 45),
        "over-own-cells": (partial(overlay, cheap, True), 12),
        "stamps-over-own-cells": (partial(overlay, stamps, True), 12),
        "over-rivals": (partial(overlay, cheap, False), 12),
        "padded-explosion": (padded, 24),
        "separate-explosions": (volley, 48),
        "two-linked-explosions": (partial(aimed, [_linked(2, 15)]), 29),
        "three-linked-explosions": (partial(aimed, [_linked(3, 12)]), 37),
        "line": (partial(aimed, [tuple((x, 0) for x in range(n)) for n in (14, 17, 24)]), 37),
        "switch-engine": (partial(aimed, [SWITCH_ENGINE]), 21),
        "puffer": (partial(aimed, [PUFFER]), 55),
        "cheap-library": (partial(aimed, cheap), 12),
        "library": (partial(aimed, _library(20)), 23),
    }
    searches = {name: partial(search, *how, rival) for name, how in proposals.items()}
    return {
        "alternating": partial(alternate, 0, rival),
        "alternating-for-hills": partial(alternate, TENURE, rival),
        **searches,
    }


def play_one(name: str, map_id: str, number: int) -> Outcome:
    entries = [tricks(map_id)[name], *[STRATEGIES["level8"]] * 3]
    return play_round(entries, RoomSettings(map=map_id, seed=2), number)[0]


def duel(name: str, maps: Sequence[str], numbers: range) -> tuple[float, float]:
    """Prints and returns a trick's share of the wins and of the scores."""
    outcomes = [play_one(name, map_id, number) for map_id in maps for number in numbers]
    wins = tally(outcomes).wins_by_entry[0]
    share = float(np.mean([outcome.scores[0] / sum(outcome.scores) for outcome in outcomes]))
    print(f"{name}: {rate(wins, len(outcomes))}, with {share:.1%} of the scores", flush=True)
    return wins / len(outcomes), share


def main() -> None:
    maps = [each.id for each in MAPS.values() if each.in_play]
    shares = {name: duel(name, maps, range(SCREEN))[1] for name in tricks(maps[0])}
    finalists = sorted(shares, key=shares.__getitem__)[-FINALISTS:]
    fresh = range(SCREEN, SCREEN + FINAL)
    if cheats := [name for name in finalists if duel(name, maps, fresh)[0] > TARGET]:
        raise SystemExit(f"Over {TARGET:.0%} against three of level 8: {', '.join(cheats)}")


if __name__ == "__main__":
    if len(sys.argv) > 3:
        for trick in sys.argv[3:]:
            duel(trick, sys.argv[1:2], range(int(sys.argv[2])))
    else:
        main()
