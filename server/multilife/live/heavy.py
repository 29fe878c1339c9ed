"""Keeps slow work on boards off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from multilife.life.board import Board

T = TypeVar("T")

LARGE = 160 * 160  # cells: past this, encoding a busy frame can take over a millisecond

# The kernels release the GIL. With one thread, large boards slow each other and nothing else.
_THREAD = ThreadPoolExecutor(1, "boards")


async def for_board(board: Board, work: Callable[..., T], *arguments: object) -> T:
    """Do the work here if the board is small, where a thread would cost more than it saves."""
    if board.width * board.height <= LARGE:
        return work(*arguments)
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work, *arguments)
