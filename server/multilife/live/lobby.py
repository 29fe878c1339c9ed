"""Finds a visitor a match."""

import time

from multilife.game.settings import RoomSettings
from multilife.live.rooms import Rooms
from multilife.live.runner import Runner
from multilife.settings import Settings

ARRIVAL_SECONDS = 10  # how long a seat is counted as spoken for


class Lobby:
    def __init__(self, rooms: Rooms, settings: Settings) -> None:
        self._rooms = rooms
        self._match = RoomSettings(
            generations=settings.play_generations, tick_ms=settings.play_tick_ms
        )
        self._sent: dict[Runner, list[float]] = {}  # when each visitor was sent to a public match
        self._showcase: Runner | None = None

    def play(self) -> str:
        now = time.monotonic()
        self._sent = {runner: at for runner, at in self._sent.items() if _is_young(runner)}
        runner = next((r for r, at in self._sent.items() if _has_place(r, at, now)), None)
        runner = runner or self._rooms.create(self._match, kind="public")
        self._sent.setdefault(runner, []).append(now)
        return runner.id

    def lesson(self) -> str:
        return self._rooms.create(self._match.model_copy(update={"bots": "easy"}), kind="lesson").id

    def showcase(self) -> str:
        if self._showcase is None:
            settings = RoomSettings(tick_ms=50, generations=1200)
            self._showcase = self._rooms.create(settings, kind="showcase")
        return self._showcase.id


def _is_young(runner: Runner) -> bool:
    """A bot's seat is open until half-time, but nobody wants to be sent to a match that old."""
    return 3 * runner.room.generation < runner.room.settings.generations


def _has_place(runner: Runner, sent_at: list[float], now: float) -> bool:
    seated = sum(seat.held for seat in runner.room.seats)
    recent = sum(now - at < ARRIVAL_SECONDS for at in sent_at)
    on_their_way = min(recent, max(0, len(sent_at) - seated))
    return seated + on_their_way < 4 and bool(len(runner.audience) or on_their_way)
