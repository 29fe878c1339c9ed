"""Plays matches between entries in worker processes, and reports their faults."""

import re
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self, cast

from rich.console import Console

from multilife.bots.tournament import Outcome, play_round
from multilife.game.match.match import Match
from multilife.game.settings import BOT_LEVELS, RoomSettings
from multilife.live.load.warm_up import warm_up
from multilife.referee.entries import BadEntry, loaded, short_names
from multilife.referee.fault_log import FaultLog
from multilife.referee.guard import Complaint, Guard, labelled_prints

PATIENCE = 3  # matches without a legal answer, after which an entry ends the run


@dataclass(frozen=True)
class Round:
    """One match. Its lists are in the order of its lineup."""

    number: int  # from 1
    names: list[str]
    outcome: Outcome
    complaints: list[list[Complaint]]
    legal_answers: list[int]
    replay: Path | None

    def describe(self) -> dict[str, Any]:
        return {
            "match": self.number,
            "entries": self.names,
            "species": self.outcome.species,
            "ground": self.outcome.ground,
            "scores": self.outcome.scores,
            "winners": self.outcome.winners,
            "faults": [len(each) for each in self.complaints],
            "replay": self.replay and str(self.replay),
        }


class Referee:
    """A lineup has an index into `names` for each side of a match."""

    def __init__(
        self,
        names: Sequence[str],
        settings: RoomSettings,
        replays: Path | None,
        workers: int | None,
        console: Console,
    ) -> None:
        self._short_names = dict(zip(names, short_names(names), strict=True))
        for name in self._short_names:
            with labelled_prints(self._short_names[name]), loaded(name):
                pass
        if replays:
            replays.mkdir(parents=True, exist_ok=True)
        warm_up()  # compiling must not count as a bot's thinking
        self._names = names
        self._play = partial(_play, self._short_names, settings, replays)
        self._pool = ProcessPoolExecutor(workers, initializer=warm_up)
        self._faults = {name: FaultLog(short, console) for name, short in self._short_names.items()}
        self.rounds: list[Round] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, raised: object, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)
        for faults in self._faults.values():
            faults.sum_up()
        if not raised:
            self._require_answers(1)

    def play(self, lineups: Sequence[Sequence[int]]) -> Iterator[Round]:
        names = [[self._names[index] for index in lineup] for lineup in lineups]
        first = len(self.rounds) + 1
        for played in self._pool.map(self._play, range(first, first + len(names)), names):
            self._report(played)
            self.rounds.append(played)
            yield played

    def _report(self, played: Round) -> None:
        for side, name in enumerate(played.names):
            self._faults[name].add(
                played.number, played.complaints[side], played.legal_answers[side]
            )
        self._require_answers(PATIENCE)

    def _require_answers(self, matches: int) -> None:
        """A result against an entry that never played would mean nothing."""
        mute = [log for log in self._faults.values() if len(log.failed_matches) >= matches]
        if mute:
            raise BadEntry("\n".join(log.failure() for log in mute))


def _play(
    short_names: dict[str, str],
    settings: RoomSettings,
    replays: Path | None,
    number: int,
    names: list[str],
) -> Round:
    with ExitStack() as stack:
        guards = []
        for index, name in enumerate(names):
            label = f"{short_names[name]}, match {number}"
            with labelled_prints(label):
                strategy = stack.enter_context(loaded(name, names[:index].count(name)))
            guards.append(Guard(strategy, label))
        outcome, match = play_round(
            guards,
            settings,
            number - 1,
            lambda guard, *what: cast(Guard, guard).note_refusal(*what),
        )
    file = None
    if replays:
        file = _save(
            match, outcome, names, short_names, replays / f"match-{settings.seed}-{number}"
        )
    complaints = [guard.complaints for guard in guards]
    return Round(
        number, names, outcome, complaints, [guard.legal_answers for guard in guards], file
    )


def _save(
    match: Match, outcome: Outcome, names: list[str], short_names: dict[str, str], start: Path
) -> Path:
    for bot in match.seats.roster.participants:
        name = names[outcome.species.index(bot.species)]
        bot.name, bot.level = short_names[name], name if name in BOT_LEVELS else None
    winner, *others = outcome.winners
    verdict = "drawn" if others else "won-by-" + re.sub(r"\W", "-", short_names[names[winner]])
    file = start.with_name(f"{start.name}-{verdict}.json")
    file.write_text(match.replay(time.time()).model_dump_json(), "utf-8")
    return file
