"""Keeps slow work on boards off the event loop. Effort is counted in cells stepped."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

BRIEF = 160 * 160  # past this, encoding a busy frame can take over a millisecond
CHORE = 2**24  # several milliseconds

# The kernels release the GIL. Large boards share one thread, and so slow only each other, and
# chores have another, so that no tick waits behind a thousand steps.
_BOARDS = ThreadPoolExecutor(1, "boards")
_CHORES = ThreadPoolExecutor(1, "chores")


async def run(effort: int, work: Callable[..., T], *arguments: object) -> T:
    if effort <= BRIEF:  # a thread would cost more than it saves
        return work(*arguments)
    thread = _BOARDS if effort < CHORE else _CHORES
    return await asyncio.get_running_loop().run_in_executor(thread, work, *arguments)
