"""Measures what a node's rooms cost it, and applies what `Capacity` makes of that."""

import asyncio
import time
from collections.abc import Callable, Mapping

from multilife.game.match.match import Match
from multilife.game.room import Room
from multilife.game.settings import RoomSettings
from multilife.live.load import metrics
from multilife.live.load.capacity import Capacity, Usage, load_of, tick_weight

SAMPLE_SECONDS = 1.0
LATE_SECONDS = 0.02


class Meter:
    def __init__(self, max_share: float) -> None:
        self._capacity = capacity = Capacity(max_share)
        self._periods: dict[Room, float] = {}  # of the sandboxes that are slowed
        self._work, self._ticks, self._late = 0.0, 0, 0
        metrics.LOAD.set_function(lambda: capacity.match_load + capacity.sandbox_load)
        metrics.CAPACITY.set_function(lambda: capacity.limit)
        metrics.SLOWED.set_function(lambda: len(self._periods))

    def require_space(self, load: float) -> None:
        self._capacity.require_space(load, time.monotonic())

    def expect(self, room_id: str, settings: RoomSettings, seconds: float) -> None:
        """Keep space for a match whose players are on their way."""
        self._capacity.hold(room_id, load_of(settings), time.monotonic(), seconds)

    def admit(self, room_id: str, room: Room) -> None:
        if not _is_showcase(room):
            self._capacity.admit(room_id, load_of(room.settings), time.monotonic())

    def release(self, room_id: str) -> None:
        self._capacity.release(room_id)

    def period(self, room: Room) -> float | None:
        period = room.period
        return max(period, self._periods[room]) if period and room in self._periods else period

    def count_tick(self, room: Room, seconds: float, lateness: float) -> None:
        metrics.TICK.observe(seconds)
        metrics.LATENESS.observe(lateness)
        self._work += tick_weight(room.settings)
        if room.timed:
            self._ticks += 1
            self._late += lateness > LATE_SECONDS

    async def run(self, owned: Callable[[], Mapping[str, Room]]) -> None:
        while True:
            started, cpu = time.monotonic(), time.thread_time()
            self._work, self._ticks, self._late = 0.0, 0, 0
            await asyncio.sleep(SAMPLE_SECONDS)
            now, late_share = time.monotonic(), self._late / max(1, self._ticks)
            usage = Usage(now - started, time.thread_time() - cpu, self._work, late_share)
            self._review(usage, {key: room for key, room in owned().items() if room.period}, now)

    def _review(self, usage: Usage, ticking: Mapping[str, Room], now: float) -> None:
        capacity, sandboxes = self._capacity, {}
        for room_id, room in ticking.items():
            if _is_showcase(room):
                continue
            if room.timed:
                capacity.hold(room_id, load_of(room.settings), now)
            else:
                sandboxes[room] = load_of(room.settings)
        capacity.review(usage, len(ticking), sandboxes.values(), now)
        self._periods = {
            room: round(room.settings.tick_ms / 1000 * load / capacity.sandbox_limit, 2)
            for room, load in sandboxes.items()
            if load > capacity.sandbox_limit
        }


def _is_showcase(room: Room) -> bool:
    """It claims no space, or the home page would hold the place that its visitor waits for."""
    return isinstance(room, Match) and room.bots_only
