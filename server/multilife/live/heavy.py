"""Keeps slow work on boards off the event loop. Effort is counted in cells stepped."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

BRIEF = 160 * 160  # past this, encoding a busy frame can take over a millisecond
CHORE = 2**24  # several milliseconds


class Lane:
    """Two threads, so that short work never waits behind a chore. The kernels release the GIL."""

    def __init__(self, name: str) -> None:
        self._short = ThreadPoolExecutor(1, name)
        self._chores = ThreadPoolExecutor(1, f"{name} chores")

    async def __call__(self, effort: int, work: Callable[..., T], *arguments: object) -> T:
        if effort <= BRIEF:  # a thread would cost more than it saves
            return work(*arguments)
        thread = self._short if effort < CHORE else self._chores
        return await asyncio.get_running_loop().run_in_executor(thread, work, *arguments)


run = Lane("rooms")  # for what a room's players wait on
aside = Lane("requests")  # for what anyone may ask, which must hold up no room
