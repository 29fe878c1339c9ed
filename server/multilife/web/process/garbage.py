"""Chooses when Python makes a full garbage collection, which stops every room while it runs.

One takes about 60 µs for each open socket. Closed sockets and sleeping rooms leave no cycles, so
they are freed without one, and it can wait for a quiet minute.
"""

import asyncio
import gc
from collections.abc import Callable

QUIET_SOCKETS = 100
LONGEST_WAIT_MINUTES = 60
CROWD_SOCKETS, YOUNG_SECONDS = 1000, 0.5
YOUNG, MIDDLE, _ = gc.get_threshold()


def collect_seldom() -> None:
    """For the start, or it would take a tenth longer. A migration still needs some collecting."""
    gc.set_threshold(200_000)


async def collect_when_quiet(sockets: Callable[[], int]) -> None:
    gc.freeze()  # what start-up made, numba's many objects included, is never walked again
    gc.set_threshold(YOUNG, MIDDLE, 2**30)
    while True:
        for _ in range(LONGEST_WAIT_MINUTES):
            await _pass_a_minute(sockets)
            if sockets() <= QUIET_SOCKETS:
                break
        gc.collect()


async def _pass_a_minute(sockets: Callable[[], int]) -> None:
    """Each pong replaces some objects. Python sees no growth, and would walk them all at once."""
    for _ in range(round(60 / YOUNG_SECONDS)):
        await asyncio.sleep(YOUNG_SECONDS)
        if sockets() > CROWD_SOCKETS:
            gc.collect(1)
