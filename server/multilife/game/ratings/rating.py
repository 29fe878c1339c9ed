"""Ratings, and the bots that suit one. docs/rating.md explains them.

The scale is Elo's: whoever is 400 ahead finishes ahead about ten times in eleven.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

SCALE = 400 / math.log(10)
SURE_DEVIATION = 150  # above this, a rating is shown as uncertain
WINNING_CHANCE = 0.3  # that Play aims to give a player
LOWEST = 100
UNPROVEN_CEILING = 1200  # how far wins over rivals who have shown nothing can lead
CERTAIN_LEAD = 800  # at odds of a hundred to one, a win no longer shows how much better one is


@dataclass(frozen=True)
class Rating:
    """`value` is whole, so that the changes which a player is shown add up exactly."""

    value: int = 1000
    deviation: float = 400

    @property
    def provisional(self) -> bool:
        return self.deviation > SURE_DEVIATION


LEVELS = tuple(f"level{number}" for number in range(1, 9))
ANCHORS = {  # as fitted by `python -m benchmarks maps`, and for `easy` by `ladder`
    "level1": 510,
    "level2": 1000,
    "level3": 1400,
    "level4": 1820,
    "level5": 2080,
    "level6": 2380,
    "level7": 2710,
    "level8": 3140,
    "easy": 1080,
    "normal": 1400,
    "hard": 2710,
}

Outcome = Literal["ahead", "level", "behind"]  # where a player finished, against one rival

# A gamma of 1 lets a match narrow the deviation by all that it really shows.
_MODEL = BradleyTerryFull(beta=SCALE / math.sqrt(2), tau=20, gamma=lambda *_: 1.0)
_SCORES = {"behind": 0, "level": 0.5, "ahead": 1}


class Game(NamedTuple):
    """A player's match against one rival. It lifts their rating no higher than `ceiling`."""

    rival: Rating
    outcome: Outcome
    ceiling: float = math.inf


def anchor(level: str) -> Rating:
    """A bot's rating never moves. A level that only a newer node knows is played as `normal`."""
    return Rating(ANCHORS.get(level, ANCHORS["normal"]), deviation=0)


def level_number(level: str | None) -> int:
    """0 for a bot that is not on the ladder."""
    return LEVELS.index(level) + 1 if level in LEVELS else 0


def ceiling_of(person: Rating, has_played: bool) -> float:
    """People can be brought along to lose, so beating one counts only for what they have shown."""
    shown = person.value - person.deviation + CERTAIN_LEAD if has_played else 0
    return max(UNPROVEN_CEILING, shown)


def after_match(rating: Rating, games: Sequence[Game]) -> Rating:
    """No one match may more than halve the deviation.

    Beating every rival, or none, does not show by how much, so it narrows the deviation by a tenth
    at most. Otherwise a strong newcomer's rating would harden long before it had caught up.
    """
    if not games:
        return rating
    effects = [(game.ceiling, *_effect(rating, game)) for game in games]
    value = rating.value + sum(min(0, change) for _, change, _ in effects)
    for ceiling, change, _ in sorted(effects):
        value = max(value, min(value + change, ceiling))
    variance = rating.deviation**2 + _MODEL.tau**2 - sum(lost for *_, lost in effects)
    one_sided = {game.outcome for game in games} in ({"ahead"}, {"behind"})
    deviation = max(math.sqrt(max(0, variance)), rating.deviation * (0.9 if one_sided else 0.5))
    return Rating(max(LOWEST, round(value)), round(deviation, 1))


def _effect(rating: Rating, game: Game) -> tuple[float, float]:
    """What one game adds to a rating, and what it takes off its variance.

    A tie is half a win and half a loss. The model is never given one, because its releases differ
    on whether those who tie should share their changes.
    """

    def rate(ranks: list[float]) -> BradleyTerryFullRating:
        teams = [[_MODEL.rating(r.value, r.deviation)] for r in (rating, game.rival)]
        return _MODEL.rate(teams, ranks=ranks)[0][0]

    won, lost, score = rate([1, 2]), rate([2, 1]), _SCORES[game.outcome]
    change = score * won.mu + (1 - score) * lost.mu - rating.value
    return change, rating.deviation**2 + _MODEL.tau**2 - won.sigma**2


def suited_levels(value: float) -> tuple[str, ...]:
    """Three bots, of one level or two neighbouring ones, that give about WINNING_CHANCE."""

    def chance(levels: tuple[str, ...]) -> float:
        return 1 / (1 + sum(math.exp((ANCHORS[level] - value) / SCALE) for level in levels))

    pairs = itertools.pairwise(LEVELS)
    mixes = (mix for pair in pairs for mix in itertools.combinations_with_replacement(pair, 3))
    return min(mixes, key=lambda levels: abs(chance(levels) - WINNING_CHANCE))
