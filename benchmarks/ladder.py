"""The figures in docs/rating.md that `maps` does not give. It takes some minutes of one core."""

import time
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from benchmarks.stand_ins import beginner
from multilife.bots.strategies import STRATEGIES
from multilife.bots.tournament import Outcome, interval, play, play_round
from multilife.bots.turns import TurnSchedule, decide
from multilife.bots.view import Strategy, View
from multilife.game.commands import Place
from multilife.game.match.kinds import SHOWCASE
from multilife.game.match.match import Match
from multilife.game.ratings.rating import LEVELS, SCALE, Rating
from multilife.game.settings import RoomSettings
from tests import settling

PLAYERS = STRATEGIES | {"beginner": beginner}
DEFAULT = RoomSettings(seed=1)

# One against three, and how many matches.
DUELS = [("beginner", "level1", 60), ("easy", "level2", 100), ("level3", "easy", 100)]
REAL_PLAYERS = "beginner", "normal", "level4"

Ahead = Counter[tuple[str, str]]  # how often the first finished ahead of the second


class Timed:
    """A strategy that notes the processor time of each of its turns."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self.seconds: list[float] = []

    def __call__(self, view: View) -> ArrayLike | None:
        start = time.thread_time()
        cells = self.strategy(view)
        self.seconds.append(time.thread_time() - start)
        return cells


def grounds(strategies: Sequence[Strategy], number: int) -> list[int]:
    """Each entry's ground at the end of one match."""
    return play_round(strategies, DEFAULT, number)[0].ground


def rate(wins: float, matches: int) -> str:
    low, high = interval(wins, matches)
    return f"{wins:g} of {matches}, {wins / matches:.0%} ({low:.0%} to {high:.0%})"


def pairs(one: str, three: str, outcomes: Sequence[Outcome]) -> Ahead:
    """Of matches in which the first entry was `one`."""
    ahead = Ahead()
    for mine, *theirs in (outcome.scores for outcome in outcomes):
        ahead[one, three] += sum(mine > other for other in theirs)
        ahead[three, one] += sum(mine < other for other in theirs)
    return ahead


def duel(one: str, three: str, matches: int) -> Ahead:
    entries = [PLAYERS[one], *[PLAYERS[three]] * 3]
    outcomes = [play_round(entries, DEFAULT, number)[0] for number in range(matches)]
    ahead, wins = pairs(one, three, outcomes), sum(each.winners == [0] for each in outcomes)
    places = f"ahead {ahead[one, three]} times and behind {ahead[three, one]}"
    print(f"{one} against {three}: {rate(wins, matches)}, {places}", flush=True)
    return ahead


def fit(ahead: Ahead) -> dict[str, int]:
    """Bradley-Terry ratings by Zermelo's iteration, with level2 at a newcomer's rating."""
    names = sorted({name for pair in ahead for name in pair})
    wins = np.array([[ahead[one, other] for other in names] for one in names], float)
    wins += 0.5 * (wins + wins.T > 0)  # or a clean sweep would be infinitely far ahead
    strength = np.ones(len(names))
    for _ in range(20_000):
        strength = wins.sum(axis=1) / ((wins + wins.T) / np.add.outer(strength, strength)).sum(1)
    values = Rating().value + SCALE * np.log(strength / strength[names.index("level2")])
    return {name: int(round(value, -1)) for name, value in zip(names, values, strict=True)}


def costs() -> None:
    """One seat's thinking, among `normal` bots."""
    for side, matches in (128, 2), (256, 1):
        for name in (*LEVELS, "hard"):
            timed = Timed(STRATEGIES[name])
            for seed in range(matches):
                settings = RoomSettings(width=side, height=side, seed=seed)
                play([timed, *[STRATEGIES["normal"]] * 3], settings)
            share = sum(timed.seconds) / (matches * DEFAULT.generations * DEFAULT.tick_ms / 1000)
            longest = f"{1000 * max(timed.seconds):.0f} ms"
            print(f"{name} at {side}: {share:.3%} of a core, longest turn {longest}", flush=True)


def delayed(one: str, three: str, matches: int, ticks: int, *, planned: bool) -> None:
    """The one's moves land some ticks after it looked, whether or not it planned for that."""
    wins = 0
    for seed in range(matches):
        match, schedule = Match(RoomSettings(seed=seed), None, str, SHOWCASE), TurnSchedule()
        slow, held = match.seats[seed % 4], dict[int, Place | None]()
        while match.stepping:
            if command := held.pop(match.generation, None):
                match.handle_bot(slow, command)
            for seat, view in schedule.due(match):
                if seat is not slow:
                    if command := decide(PLAYERS[three], view):
                        match.handle_bot(seat, command)
                elif view.generations_left > ticks:
                    seen = view.simulate((), ticks) if planned else view
                    held[match.generation + ticks] = decide(PLAYERS[one], seen)
            match.tick()
            match.take_update()
        wins += match.winners == [slow.species]
    how = f"{ticks} ticks {'ahead' if planned else 'late'}"
    print(f"{one}, {how}, against {three}: {rate(wins, matches)}", flush=True)


def modelled_careers() -> None:
    for strength in settling.STRENGTHS:
        found = settling.careers(settling.modelled(strength, np.random.default_rng(1)), 300, 20)
        low, middle, high = np.percentile(found.ratings, [10, 50, 90])
        settled = f"{middle:.0f} ({low:.0f} to {high:.0f}), {found.sure / 300:.0%} sure"
        print(f"{strength}: {settled}, then wins {rate(found.wins, found.matches)}", flush=True)


def real_careers() -> None:
    numbers = iter(range(1000, 10**6))  # matches that the fit has not seen
    for name in REAL_PLAYERS:

        def player(levels: Sequence[str], name: str = name) -> list[int]:
            return grounds([PLAYERS[each] for each in (name, *levels)], next(numbers))

        found = settling.careers(player, 3, 20)
        settled = f"{found.ratings}, {found.sure} sure"
        print(f"{name}: {settled}, then wins {rate(found.wins, found.matches)}", flush=True)


def main() -> None:
    _, *with_easy = (duel(*each) for each in DUELS)
    print("Easy's rating:", fit(sum(with_easy, Ahead()))["easy"], flush=True)
    costs()
    delayed("level8", "level6", 8, ticks=1, planned=False)
    delayed("level8", "hard", 16, ticks=3, planned=True)
    modelled_careers()
    real_careers()
