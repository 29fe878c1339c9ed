"""Newcomers' ratings through the code that Play uses, for the tests and the benchmarks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from multilife.game.ratings.rating import (
    ANCHORS,
    SCALE,
    Game,
    Outcome,
    Rating,
    after_match,
    anchor,
    suited_levels,
)

SETTLING_MATCHES = 10
STRENGTHS = 700, 1300, 1900, 2400, 2900

Player = Callable[[Sequence[str]], Sequence[float]]  # scores against these bots, its own first


class Careers(NamedTuple):
    ratings: list[int]  # each one's, after SETTLING_MATCHES
    sure: int  # how many of them had lost their `?` by then
    wins: int  # in the matches after that
    matches: int


def modelled(strength: float, random: np.random.Generator) -> Player:
    """Gumbel noise gives each pair of seats exactly the Bradley-Terry model's odds."""
    return lambda levels: random.gumbel([strength, *(ANCHORS[n] for n in levels)], SCALE).tolist()


def careers(player: Player, count: int, later_matches: int) -> Careers:
    ratings, sure, wins = [], 0, 0
    for _ in range(count):
        rating = Rating()
        for _ in range(SETTLING_MATCHES):
            rating, _won = _match(player, rating)
        ratings.append(rating.value)
        sure += not rating.provisional
        for _ in range(later_matches):
            rating, won = _match(player, rating)
            wins += won
    return Careers(ratings, sure, wins, count * later_matches)


def _match(player: Player, rating: Rating) -> tuple[Rating, bool]:
    levels = suited_levels(rating.value)
    mine, *theirs = player(levels)
    outcomes: list[Outcome] = [
        "ahead" if mine > score else "behind" if mine < score else "level" for score in theirs
    ]
    rivals = list(map(Game, map(anchor, levels), outcomes))
    return after_match(rating, rivals), mine > max(theirs)
