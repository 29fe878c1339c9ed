"""Keeps slow work off the event loop: on a thread, or in a process if it would hold the GIL.

Work on boards runs in kernels that release the GIL, and its effort is counted in cells stepped.
"""

import asyncio
import bisect
import gc
import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

import anyio.to_process

T = TypeVar("T")

BRIEF = 160 * 160  # past this, encoding a busy frame can take over a millisecond
SHORT = BRIEF + 1
LONG = 2**24  # several milliseconds
SIZES = 2**17, LONG  # under the first is all that a match's tick needs
SMALL_INPUT = 32 * 1024  # bytes or cells: about 20 ms of plain Python
NICENESS = 12

_PROCESSES = anyio.CapacityLimiter(4)  # one more than the long requests that may be at work


class Lane:
    """A thread for each size of work, so that none waits behind work that is far longer."""

    def __init__(self, name: str) -> None:
        self._threads = [ThreadPoolExecutor(1, f"{name} {size}") for size in range(len(SIZES) + 1)]

    async def __call__(self, effort: int, work: Callable[..., T], *arguments: object) -> T:
        if effort <= BRIEF:  # a thread would cost more than it saves
            return work(*arguments)
        return await asyncio.wrap_future(self._threads[size_of(effort)].submit(work, *arguments))

    def start(self, size: int, work: Callable[..., object], *arguments: object) -> None:
        """Its end does not wake the loop."""
        self._threads[size].submit(work, *arguments)


def size_of(effort: int) -> int:
    return bisect.bisect(SIZES, effort)


for_room = Lane("rooms")  # what a room's players wait for
for_request = Lane("requests")  # what anyone may ask for, which must hold up no room
for_bots = Lane("bots")  # when it has too much to do, bots play less and ticks stay on time


async def plain_python(size: int, work: Callable[..., T], *arguments: object) -> T:
    """For a request's work that holds the GIL. Its arguments and its result must pickle."""
    if size <= SMALL_INPUT:
        return await for_request(SHORT, work, *arguments)
    return await in_process(work, *arguments)


async def in_process(work: Callable[..., T], *arguments: object) -> T:
    """Processes start as they are needed, and end after five idle minutes."""
    job = pickle.dumps((work, arguments))  # its modules too are loaded at the lower priority
    return cast(T, await anyio.to_process.run_sync(_run, NICENESS, job, limiter=_PROCESSES))


async def start_process() -> None:
    """Call it before there are rooms for the start to delay."""
    await in_process(int)


def _run(niceness: int, job: bytes) -> object:
    """Where the process shares a core with the server, ticks go first."""
    if sys.platform != "win32":
        os.nice(max(0, niceness - os.nice(0)))
    gc.set_threshold(1_000_000)  # or collecting is most of the work of reading a large document
    work, arguments = pickle.loads(job)
    return work(*arguments)
