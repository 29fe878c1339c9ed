"""Lets a few requests work at once, while the rest wait and hold almost nothing."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from starlette.requests import ClientDisconnect

from multilife.refusals import Refusal

Waiting = deque[asyncio.Future[None]]


class Asker(NamedTuple):
    address: str
    visitor: str  # one of those behind it


class FairQueue:
    """Addresses are served in rotation, and so are the visitors behind each.

    So a flood from one delays another by at most one piece of work.
    """

    def __init__(self, each_visitor: int, each_address: int, total: int, seconds: float) -> None:
        self._most, self._seconds = (each_visitor, each_address, total), seconds
        self._working: list[Asker] = []
        self._waiting: dict[str, dict[Asker, Waiting]] = {}

    @asynccontextmanager
    async def __call__(
        self, asker: Asker, gone: Callable[[], Awaitable[None]]
    ) -> AsyncIterator[None]:
        """A request is dropped if `gone` returns while it waits. Work that has begun is finished,
        since no thread can be stopped, and so it keeps its place for as long as it holds memory.
        """
        admitted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(asker.address, {}).setdefault(asker, deque()).append(admitted)
        self._admit()
        try:
            if not admitted.done():
                await self._wait(admitted, asyncio.ensure_future(gone()))
            yield
        finally:
            if admitted.done():
                self._working.remove(asker)
            else:
                self._take_out(asker, admitted)
            self._admit()

    async def _wait(self, admitted: asyncio.Future[None], gone: asyncio.Future[None]) -> None:
        try:
            done, _ = await asyncio.wait(
                [admitted, gone], timeout=self._seconds, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            gone.cancel()
        if gone in done:
            raise ClientDisconnect
        if not done:
            raise Refusal(
                "server_full",
                "The server was too busy to start on this in {seconds} seconds. Try again soon.",
                seconds=self._seconds,
            )

    def _admit(self) -> None:
        while asker := self._next():
            here = self._waiting[asker.address] = self._waiting.pop(asker.address)  # to the back
            waiting = here[asker] = here.pop(asker)
            waiting[0].set_result(None)
            self._take_out(asker, waiting[0])
            self._working.append(asker)

    def _next(self) -> Asker | None:
        each_visitor, each_address, total = self._most
        addresses = [asker.address for asker in self._working]
        free = (
            asker
            for address, here in self._waiting.items()
            if addresses.count(address) < each_address
            for asker in here
            if self._working.count(asker) < each_visitor
        )
        return next(free, None) if len(addresses) < total else None

    def _take_out(self, asker: Asker, request: asyncio.Future[None]) -> None:
        here = self._waiting[asker.address]
        here[asker].remove(request)
        if not here[asker]:
            del here[asker]
        if not here:
            del self._waiting[asker.address]
