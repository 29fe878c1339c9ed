"""One pass for all the rooms that are due together.

Most ticks only step a board and send a frame. The pass does those itself, and wakes a room's own
task only for a turn that has something to wait for. It steps every board before it writes to any
socket, since the two drive each other out of the processor's caches. Bots and saves come last.
"""

import asyncio
import math
import time
from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from multilife.live.owning.clock import GRID, PHASES

NOTICE = 0.005  # seconds before a pass, in which no other work should begin


class QuickTurn(Protocol):
    def step(self) -> bool:
        """False leaves the rest of the turn to the room's task."""

    def send(self) -> None: ...

    def prepare(self) -> float:
        """Does what no viewer waits for, and gives the time of the next turn."""


@dataclass(slots=True, eq=False)
class Sleeper:
    waiter: asyncio.Future[None]
    quick_turn: QuickTurn | None
    moment: int = 0


class Passes:
    """It has one timer for each millisecond at which anything is waited for."""

    def __init__(self) -> None:
        self.phases: Counter[int] = Counter()  # how many of the rooms' clocks have each
        self._slots: dict[int, tuple[asyncio.TimerHandle, dict[Sleeper, None]]] = {}
        self._woken: set[int] = set()  # the rooms, by `id`, whose tasks are finishing the last pass
        self._passed_at = 0.0

    def is_busy(self) -> bool:
        """Whether ticks are about to be due, or are being stored, so other work should wait."""
        now = time.monotonic()
        if self._woken and now < self._passed_at + GRID:
            return True
        point = math.ceil(now / GRID)
        return point * GRID - now < NOTICE and self.phases[point % PHASES] > 0

    async def let_others_finish(self, turn: QuickTurn) -> None:
        """For a turn with long work, which would make late the others that the last pass woke."""
        self._woken.discard(id(turn))
        while self._woken and time.monotonic() < self._passed_at + GRID:  # noqa: ASYNC110
            await asyncio.sleep(0.001)

    async def wait(
        self, waiter: asyncio.Future[None], until: float, quick_turn: QuickTurn | None
    ) -> None:
        """Until a turn that is not quick, or until something else finishes the waiter."""
        self._woken.discard(id(quick_turn))
        self._add(sleeper := Sleeper(waiter, quick_turn), until)
        try:
            await waiter
        finally:
            if (slot := self._slots.get(sleeper.moment)) and sleeper in slot[1]:
                del slot[1][sleeper]
                if not slot[1]:
                    self._slots.pop(sleeper.moment)[0].cancel()

    def _add(self, sleeper: Sleeper, until: float) -> None:
        moment = sleeper.moment = round(until * 1000)
        if not (slot := self._slots.get(moment)):
            loop = sleeper.waiter.get_loop()
            timer = loop.call_later(until - time.monotonic(), self._pass, moment)
            slot = self._slots[moment] = timer, {}
        slot[1][sleeper] = None

    def _pass(self, moment: int) -> None:
        stepped, woken = [], set()
        for sleeper in self._slots.pop(moment)[1]:
            if sleeper.waiter.done():
                continue
            try:
                if (turn := sleeper.quick_turn) and turn.step():
                    stepped.append((sleeper, turn))
                else:
                    sleeper.waiter.set_result(None)
                    woken.add(id(turn))
            except Exception as error:  # it is that room's alone
                sleeper.waiter.set_exception(error)
        if moment % round(GRID * 1000) == 0:
            self._woken, self._passed_at = woken - {id(None)}, moment / 1000
        for sleeper, turn in stepped:
            try:
                turn.send()
            except Exception as error:
                sleeper.waiter.set_exception(error)
        for sleeper, turn in stepped:
            try:
                if not sleeper.waiter.done():
                    self._add(sleeper, turn.prepare())
            except Exception as error:
                sleeper.waiter.set_exception(error)
