"""One match of a tournament, in a worker process, where a faulty bot loses only its turn."""

import signal
import sys
import time
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path

from numpy.typing import ArrayLike

from multilife.bots.tournament import Outcome, play_round
from multilife.bots.turns import decide
from multilife.bots.view import View
from multilife.cli.strategies import load_strategy
from multilife.game.settings import RoomSettings
from multilife.printable import printable
from multilife.sdk.faults import SLOW_SECONDS, describe_fault

MAX_SLOW_TURNS = 3


class TooSlow(BaseException):
    """Not an Exception, so that a bot's own `except` lets it through."""


class Guarded:
    """A strategy that is loaded afresh for each match, so that a seed repeats exactly."""

    def __init__(self, name: str) -> None:
        self._strategy = load_strategy(name)
        self._slow_turns = 0
        self.faults: Counter[str] = Counter()

    def __call__(self, view: View) -> ArrayLike | None:
        if self._slow_turns >= MAX_SLOW_TURNS:
            return None
        try:
            try:
                _alarm(SLOW_SECONDS)
                command = decide(self._strategy, view)
            finally:
                _alarm(0)
        except TooSlow:
            self._slow_turns += 1
            limit = f"{MAX_SLOW_TURNS} such turns end its match"
            self.faults[f"The bot thought for over {SLOW_SECONDS:g} s. {limit}."] += 1
        except (Exception, SystemExit) as error:
            self.faults[describe_fault(error)] += 1
        else:
            return command.cells if command else None
        return None


def play_guarded(
    names: tuple[str, ...], settings: RoomSettings, replays: Path | None, number: int
) -> tuple[Outcome, Counter[str]]:
    with redirect_stdout(sys.stderr):  # a bot's prints must not land in the JSON
        entries = [Guarded(name) for name in names]
        result, match, refusals = play_round(entries, settings, number)
    faults: Counter[str] = Counter()
    for name, entry in zip(names, entries, strict=True):
        faults.update({f"{name}: {fault}": count for fault, count in entry.faults.items()})
    for (species, code), count in refusals.items():
        faults[f"{names[result.entries[species - 1]]}: A placement was refused: {code}."] += count
    if replays:
        for bot in match.seats.roster.participants:
            bot.name = printable(Path(names[result.entries[bot.seat]]).stem)[:24] or bot.name
        replay = match.replay(time.time())
        (replays / f"match-{settings.seed}-{number + 1}.json").write_text(
            replay.model_dump_json(), "utf-8"
        )
    return result, faults


def _alarm(seconds: float) -> None:
    def ring(*_: object) -> None:
        raise TooSlow

    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds)
