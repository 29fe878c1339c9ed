"""Ratings, and the bots that suit one. docs/rating.md explains them.

The scale is Elo's: whoever is 400 ahead finishes ahead about ten times in eleven.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from openskill.models import BradleyTerryFull

SCALE = 400 / math.log(10)
SURE_DEVIATION = 150  # above this, a rating is shown as uncertain
WINNING_CHANCE = 0.3  # that Play aims to give a player
LOWEST = 100


@dataclass(frozen=True)
class Rating:
    """`value` is whole, so that the changes which a player is shown add up exactly."""

    value: int = 1000
    deviation: float = 400

    @property
    def provisional(self) -> bool:
        return self.deviation > SURE_DEVIATION


LEVELS = tuple(f"level{number}" for number in range(1, 9))
ANCHORS = {  # as fitted by `python -m benchmarks ladder`
    "level1": 490,
    "level2": 1000,
    "level3": 1420,
    "level4": 1840,
    "level5": 2230,
    "level6": 2780,
    "level7": 3180,
    "level8": 3760,
    "easy": 1090,
    "normal": 1420,
    "hard": 3180,
}

Outcome = Literal["ahead", "level", "behind"]  # where a player finished, against one rival

# A gamma of 1 lets a match narrow the deviation by all that it really shows.
_MODEL = BradleyTerryFull(beta=SCALE / math.sqrt(2), tau=20, gamma=lambda *_: 1.0)
_RIVAL_RANK = {"behind": 0, "level": 1, "ahead": 2}


def anchor(level: str) -> Rating:
    """A bot's rating never moves. A level that only a newer node knows is played as `normal`."""
    return Rating(ANCHORS.get(level, ANCHORS["normal"]), deviation=0)


def level_number(level: str | None) -> int:
    """0 for a bot that is not on the ladder."""
    return LEVELS.index(level) + 1 if level in LEVELS else 0


def after_match(rating: Rating, rivals: Sequence[tuple[Rating, Outcome]]) -> Rating:
    """Each rival counts as one game. No one match may more than halve the deviation.

    Beating every rival, or none, does not show by how much, so it narrows the deviation by a tenth
    at most. Otherwise a strong newcomer's rating would harden long before it had caught up.
    """
    if not rivals:
        return rating
    teams = [[_MODEL.rating(r.value, r.deviation)] for r in (rating, *(r for r, _ in rivals))]
    ranks = [1.0, *(_RIVAL_RANK[outcome] for _, outcome in rivals)]
    [after], *_ = _MODEL.rate(teams, ranks=ranks)
    one_sided = {outcome for _, outcome in rivals} in ({"ahead"}, {"behind"})
    deviation = max(after.sigma, rating.deviation * (0.9 if one_sided else 0.5))
    return Rating(max(LOWEST, round(after.mu)), round(deviation, 1))


def suited_levels(value: float) -> tuple[str, ...]:
    """Three bots, of one level or two neighbouring ones, that give about WINNING_CHANCE."""

    def chance(levels: tuple[str, ...]) -> float:
        return 1 / (1 + sum(math.exp((ANCHORS[level] - value) / SCALE) for level in levels))

    pairs = itertools.pairwise(LEVELS)
    mixes = (mix for pair in pairs for mix in itertools.combinations_with_replacement(pair, 3))
    return min(mixes, key=lambda levels: abs(chance(levels) - WINNING_CHANCE))
