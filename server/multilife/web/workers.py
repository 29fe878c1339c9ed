"""Keeps work in plain Python off the event loop."""

import os
import sys
from collections.abc import Callable
from typing import TypeVar

import anyio.to_process
import anyio.to_thread

T = TypeVar("T")

SMALL = 32 * 1024  # bytes or cells: about 20 ms of work


class Workers:
    """Small jobs go to a thread. A large one would hog the GIL there, so it goes to a process."""

    def __init__(self) -> None:
        self._thread = anyio.CapacityLimiter(1)
        self._process = anyio.CapacityLimiter(1)

    async def start(self) -> None:
        """Starts the process while there is no room for that to delay."""
        await anyio.to_process.run_sync(_give_way, limiter=self._process)

    async def run(self, size: int, work: Callable[..., T], *arguments: object) -> T:
        if size <= SMALL:
            return await anyio.to_thread.run_sync(work, *arguments, limiter=self._thread)
        return await anyio.to_process.run_sync(work, *arguments, limiter=self._process)


def _give_way() -> None:
    """Where the process shares a core with the server, ticks go first."""
    if sys.platform != "win32":
        os.nice(10)
