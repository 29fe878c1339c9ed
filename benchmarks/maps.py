"""The targets that a map must meet to be in Play. It fails if a map in Play misses one.

`python -m benchmarks.maps TIMES [ID ...]` plays so many times the matches, on those maps or all.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from benchmarks import tricks
from benchmarks.ladder import Ahead, fit, pairs, rate
from benchmarks.planning import forecaster, late_planner, planner
from multilife.bots.strategies import STRATEGIES
from multilife.bots.tournament import Outcome, interval, play_round, tally
from multilife.game.ratings.rating import ANCHORS, LEVELS, SCALE
from multilife.game.settings import RoomSettings
from multilife.life.rules import Rule
from multilife.maps.catalogue import MAPS

PLAYERS = STRATEGIES | {
    "planner": planner,
    "forecaster": forecaster,
    "late planner": late_planner,
}
BEST_TRICK = "alternating-for-hills"  # that the search has found
FAIRNESS, DUELS, TRICKS = 200, 150, 32  # matches
LADDER = dict(zip(LEVELS[1:], (60, 60, 60, 200, 60, 60, 24), strict=True))
UNFAIR = 14.3  # a chi-squared that four equal seats pass in all of 18 rows, 19 times in 20
LEEWAY = 100  # in a gap between levels, since the anchors are no surer than that


class Played(NamedTuple):
    outcome: Outcome
    leader: int  # the species that was ahead at half time


class Row(NamedTuple):
    title: str
    figure: str
    is_met: bool = True


def play_one(map_id: str, names: tuple[str, ...], rule: Rule, number: int) -> Played:
    settings = RoomSettings.model_validate(
        {"map": map_id, "species": len(names), "rule": rule, "seed": 1}
    )
    outcome, match = play_round([PLAYERS[name] for name in names], settings, number)
    samples = match.history.scores or match.history.ground
    half_time = samples[len(samples) // 2]
    return Played(outcome, half_time.index(max(half_time)) + 1)


def series(map_id: str, names: tuple[str, ...], matches: int, rule: Rule = "fair") -> list[Outcome]:
    return [play_one(map_id, names, rule, number).outcome for number in range(matches)]


def first_wins(outcomes: Sequence[Outcome]) -> tuple[float, str]:
    """The first entry's share of the wins, as a number and in words."""
    wins = tally(outcomes).wins_by_entry[0]
    return wins / len(outcomes), rate(wins, len(outcomes))


def fairness(map_id: str, matches: int) -> Iterator[Row]:
    """Each seat has its own species, so one count serves for both."""
    rules: tuple[Rule, ...] = "fair", "predator"
    for rule in rules:
        wins = tally(series(map_id, ("normal",) * 4, matches, rule)).wins_by_species
        spread = sum((each - matches / 4) ** 2 for each in wins) / (matches / 4)
        counts = ", ".join(f"{each:g}" for each in wins)
        yield Row(f"Wins by seat, {rule}", f"{counts}; chi-squared {spread:.1f}", spread < UNFAIR)


def planning(map_id: str, matches: int) -> Iterator[Row]:
    """A map with no hills is measured only for comparison, but for its half-time leader."""
    is_exempt = not RoomSettings(map=map_id).has_hills
    outcomes = series(map_id, ("planner", "forecaster"), matches)
    share, figure = first_wins(outcomes)
    yield Row("The planner, against three times its forecasts", figure, is_exempt or share > 0.7)
    share, figure = first_wins(series(map_id, ("late planner", "planner"), matches))
    yield Row("The planner, with a random first minute", figure, is_exempt or share < 0.15)

    even = [play_one(map_id, ("planner",) * 2, "fair", number) for number in range(matches)]
    held = sum(outcome.places[outcome.species.index(leader)] == 1 for outcome, leader in even)
    yield Row("The half-time leader", rate(held, matches), held / matches < 0.75)
    ground = sum(sum(each.outcome.ground) for each in even)
    yield Row("Hills' share", f"{1 - ground / sum(sum(each.outcome.scores) for each in even):.0%}")


def ladder(map_id: str, times: int, ahead: Ahead) -> Iterator[Row]:
    """Adds who finished ahead of whom to `ahead`."""
    for lower, higher in pairwise(LEVELS):
        outcomes = series(map_id, (higher, lower, lower, lower), times * LADDER[higher])
        share, figure = first_wins(outcomes)
        yield Row(f"{higher}, against three of {lower}", figure, share >= 0.5)
        ahead.update(pairs(higher, lower, outcomes))


def ratings(ahead: Ahead) -> Iterator[Row]:
    """A match's three pairs are far from independent, so a gap's interval counts them as one."""
    fitted = fit(ahead)
    for lower, higher in pairwise(LEVELS):
        won, lost = ahead[higher, lower], ahead[lower, higher]
        low, high = map(_gap, interval(won / 3, round((won + lost) / 3)))
        anchors = ANCHORS[higher] - ANCHORS[lower]
        figure = f"{fitted[higher] - fitted[lower]} ({low:.0f} to {high:.0f}), against {anchors}"
        yield Row(f"The gap below {higher}", figure, low - LEEWAY < anchors < high + LEEWAY)


def trickery(map_id: str, matches: int) -> Iterator[Row]:
    share, figure = first_wins([tricks.play_one(BEST_TRICK, map_id, n) for n in range(matches)])
    yield Row("The best trick, against three of level8", figure, share < tricks.TARGET)


def _gap(share: float) -> float:
    return SCALE * math.log(share / (1 - share)) if 0 < share < 1 else (share - 0.5) * math.inf


def report(title: str, *parts: Iterator[Row]) -> bool:
    """Prints each row as it is measured, and says whether all met their targets."""
    print(f"\n{title}")
    meets_all = True
    for part in parts:
        for row in part:
            print(f"  {row.title}: {row.figure}{'' if row.is_met else '  MISSED'}", flush=True)
            meets_all &= row.is_met
    return meets_all


def main(times: int = 1, ids: Sequence[str] = ()) -> None:
    missed, pooled = [], Ahead()
    for each in (MAPS[map_id] for map_id in ids or MAPS):
        ahead = Ahead()
        rows = (
            fairness(each.id, times * FAIRNESS),
            planning(each.id, times * DUELS),
            ladder(each.id, times, ahead),
            ratings(ahead),
            trickery(each.id, times * TRICKS),
        )
        if not report(each.title, *rows) and each.in_play:
            missed.append(each.title)
        if each.in_play:
            pooled += ahead
    if pooled and not report(f"Play's maps together: {fit(pooled)}", ratings(pooled)):
        missed.append("the ratings")
    if missed:
        raise SystemExit(f"Play misses a target on: {', '.join(missed)}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1, sys.argv[2:])
