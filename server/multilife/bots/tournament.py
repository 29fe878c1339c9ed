"""Plays matches with no clock and no sockets, on the same code as live rooms."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from multilife.bots.turns import TurnSchedule, decide
from multilife.bots.view import Strategy
from multilife.game.match import Match
from multilife.game.settings import SEEDS, RoomSettings
from multilife.refusals import Refusal

Refusals = Counter[tuple[int, str]]  # by species and code


@dataclass(frozen=True, slots=True)
class Outcome:
    entries: list[int]  # the entry that played each species
    ground: tuple[int, int, int, int]
    winners: list[int]


@dataclass(frozen=True, slots=True)
class Standings:
    """A shared win is split between its winners, so each list of wins adds up to `matches`."""

    matches: int
    wins_by_entry: list[float]
    wins_by_species: list[float]
    ground_by_entry: list[float]  # the mean count of cells


def play(
    strategies: Sequence[Strategy],
    settings: RoomSettings,
    until: int | None = None,
    refusals: Refusals | None = None,
) -> Match:
    """One match, with a strategy for each team, to its end or up to a generation."""
    match, schedule = Match(settings, None, str, "showcase"), TurnSchedule()
    while match.phase != "finished" and match.generation != until:
        for seat, view in schedule.due(match):
            if command := decide(strategies[seat.number % settings.species], view):
                match.handle_bot(seat, command)
        match.tick()
        for reply in match.take_update().replies:
            if isinstance(reply.outcome, Refusal) and refusals is not None:
                refusals[match.seats[int(reply.to)].species, reply.outcome.code] += 1
    return match


def play_round(
    strategies: Sequence[Strategy], settings: RoomSettings, number: int
) -> tuple[Outcome, Match, Refusals]:
    """Match `number` of the tournament that `settings.seed` names, with its seats shuffled."""
    random = np.random.default_rng([settings.seed, number])
    entries: list[int] = random.permutation(4).tolist()
    reseeded = settings.model_copy(update={"seed": int(random.integers(SEEDS))})
    refusals = Refusals()
    match = play([strategies[entry] for entry in entries], reseeded, refusals=refusals)
    return Outcome(entries, match.board.ground_held(), match.board.leaders()), match, refusals


def tally(results: Iterable[Outcome]) -> Standings:
    by_entry, by_species, ground = np.zeros((3, 4))
    matches = 0
    for result in results:
        matches += 1
        ground[result.entries] += result.ground
        for species in result.winners:
            by_species[species - 1] += 1 / len(result.winners)
            by_entry[result.entries[species - 1]] += 1 / len(result.winners)
    return Standings(matches, by_entry.tolist(), by_species.tolist(), (ground / matches).tolist())


def interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    z = 1.96
    middle = wins + z * z / 2
    spread = z * math.sqrt(wins * (matches - wins) / matches + z * z / 4)
    return max(0.0, middle - spread) / (matches + z * z), (middle + spread) / (matches + z * z)
