"""Spreads a burst of arrivals or departures over many passes of the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable

PER_PASS = 4  # each costs under a millisecond, and timers fire between passes
MOST_GIVEN = 20  # milliseconds for which the work gives way at a time

_waiting: deque[Callable[[], None]] = deque()  # at most two for each open socket
ticks_are_due: Callable[[], bool] = bool  # the server sets it


def queue(work: Callable[[], None]) -> None:
    _waiting.append(work)
    if len(_waiting) == 1:
        asyncio.get_running_loop().call_soon(_turn)


def _turn(given: int = 0) -> None:
    loop = asyncio.get_running_loop()
    if given < MOST_GIVEN and ticks_are_due():
        loop.call_later(0.001, _turn, given + 1)
        return
    for _ in range(min(PER_PASS, len(_waiting))):
        loop.call_soon(_waiting.popleft())
    if _waiting:
        loop.call_soon(_turn)
