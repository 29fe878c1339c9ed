"""Plays matches with no clock and no sockets, on the same code as live rooms."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from multilife.bots.turns import TurnSchedule, decide
from multilife.bots.view import Strategy, View
from multilife.game.commands import Place
from multilife.game.match.kinds import SHOWCASE
from multilife.game.match.match import Match
from multilife.game.ranking import rank
from multilife.game.settings import SEEDS, RoomSettings
from multilife.life.rules import SPECIES
from multilife.refusals import Refusal

OnRefusal = Callable[[Strategy, View, Place, Refusal], None]


@dataclass(frozen=True, slots=True)
class Outcome:
    """Each list is in the order of the entries."""

    species: list[int]
    places: list[int]
    ground: list[int]
    scores: list[int]

    @property
    def winners(self) -> list[int]:
        return [entry for entry, place in enumerate(self.places) if place == 1]


@dataclass(frozen=True, slots=True)
class Standings:
    """A shared win is split between its winners, so each list of wins adds up to `matches`."""

    matches: int
    wins_by_entry: list[float]
    wins_by_species: list[float]
    ground_by_entry: list[float]  # the mean count of cells
    score_by_entry: list[float]


def play(
    strategies: Sequence[Strategy],
    settings: RoomSettings,
    until: int | None = None,
    on_refusal: OnRefusal | None = None,
) -> Match:
    """One match, with a strategy for each team, to its end or up to a generation."""
    match, schedule = Match(settings, None, str, SHOWCASE), TurnSchedule()
    while match.phase != "finished" and match.generation != until:
        moves = {}
        for seat, view in schedule.due(match):
            strategy = strategies[seat.number % settings.species]
            if command := decide(strategy, view):
                match.handle_bot(seat, command)
                moves[str(seat.number)] = strategy, view, command
        match.run_to(schedule.next_turn(until or settings.generations))
        for reply in match.take_update().replies:
            if on_refusal and isinstance(reply.outcome, Refusal):
                on_refusal(*moves[reply.to], reply.outcome)
    return match


def play_round(
    strategies: Sequence[Strategy],
    settings: RoomSettings,
    number: int,
    on_refusal: OnRefusal | None = None,
) -> tuple[Outcome, Match]:
    """Match `number` of the tournament that `settings.seed` names, with its sides shuffled."""
    random = np.random.default_rng([settings.seed, number])
    entries: list[int] = random.permutation(settings.species).tolist()
    reseeded = settings.model_copy(update={"seed": int(random.integers(SEEDS))})
    match = play([strategies[entry] for entry in entries], reseeded, on_refusal=on_refusal)
    species = [settings.teams[entries.index(entry)] for entry in range(len(entries))]
    scores, ground = match.board.scores(), match.board.ground_held()
    figures = [[each[s - 1] for s in species] for each in (ground, scores)]
    return Outcome(species, [rank(scores).places[s] for s in species], *figures), match


def tally(outcomes: Sequence[Outcome]) -> Standings:
    by_entry, by_species = [0.0] * len(outcomes[0].species), [0.0] * len(SPECIES)
    for outcome in outcomes:
        for entry in outcome.winners:
            by_entry[entry] += 1 / len(outcome.winners)
            by_species[outcome.species[entry] - 1] += 1 / len(outcome.winners)
    ground = np.mean([outcome.ground for outcome in outcomes], axis=0)
    scores = np.mean([outcome.scores for outcome in outcomes], axis=0)
    return Standings(len(outcomes), by_entry, by_species, ground.tolist(), scores.tolist())


def interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    z = 1.96
    middle = wins + z * z / 2
    spread = z * math.sqrt(wins * (matches - wins) / matches + z * z / 4)
    return max(0.0, middle - spread) / (matches + z * z), (middle + spread) / (matches + z * z)
