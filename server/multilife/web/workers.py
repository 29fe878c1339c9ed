"""Keeps work in plain Python off the event loop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import anyio.to_process
import anyio.to_thread

from multilife.refusals import Refusal

T = TypeVar("T")

SMALL = 32 * 1024  # bytes or cells: about 20 ms of work
MAX_WAITING = 256  # a class can all copy one room at once


class Workers:
    """Small jobs go to a thread. A large one would hog the GIL there, so it goes to a process."""

    def __init__(self) -> None:
        self._waiting = 0
        self._thread = anyio.CapacityLimiter(1)
        self._process = anyio.CapacityLimiter(1)

    @contextmanager
    def place_in_line(self) -> Iterator[None]:
        """Wraps a request that uploads a file or works on a board."""
        if self._waiting >= MAX_WAITING:
            raise Refusal("server_full", "The server is busy with other boards. Try again.")
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    async def run(self, size: int, work: Callable[..., T], *arguments: object) -> T:
        if size <= SMALL:
            return await anyio.to_thread.run_sync(work, *arguments, limiter=self._thread)
        return await anyio.to_process.run_sync(work, *arguments, limiter=self._process)
