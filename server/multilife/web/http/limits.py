"""How much one connection, one address and everyone together may ask for."""

import ipaddress
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager

from fastapi import Request
from fastapi.requests import HTTPConnection

from multilife.live.load import metrics
from multilife.live.load.line import Line
from multilife.live.load.offload import SMALL_INPUT
from multilife.patterns.packing import is_gzip
from multilife.refusals import Refusal
from multilife.settings import Settings
from multilife.store.database import Database
from multilife.store.queries import counters
from multilife.web.http.fair_queue import Asker, FairQueue
from multilife.web.http.requests import bearer, read_body

VISITOR_HEADER = "multilife-visitor"  # any word of a page's own, which tells it from its neighbours

# Slow requests, for one visitor, one address and the node. A whole school may ask at once.
HELD = 256, 1024, 2048
AT_WORK, LONG_AT_WORK = (2, 3, 4), (1, 2, 3)
WAIT_SECONDS, LONG_WAIT_SECONDS = 20, 120
UPLOADS = 32, 64  # the bodies that an address and the node hold, in multiples of the largest

ATTEMPTS_PER_MINUTE = 6000  # at puzzles: ten classes of 30, each pupil trying every 3 s
REPORTS_PER_MINUTE = 30  # a class may all see the same name
BOARDS_PER_MINUTE = 20_000  # 1,000 pupils, each of whom changes theirs all the time

# Wrong codes a minute. One device is stopped long before its school's address is.
DEVICE_GUESSES, ADDRESS_GUESSES = 10, 300


class TokenBucket:
    """A token bucket for one connection's commands."""

    __slots__ = ("_at", "_left", "_per_second")

    BURST = 1.5  # seconds' worth: a network can bunch up commands that were sent evenly

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._left, self._at = per_second * self.BURST, time.monotonic()

    def take(self) -> None:
        now, rate = time.monotonic(), self._per_second
        self._left, self._at = min(rate * self.BURST, self._left + (now - self._at) * rate), now
        if self._left < 1:
            raise Refusal(
                "rate_limited", "A connection may send {rate} commands a second.", rate=rate
            )
        self._left -= 1


Refusals = tuple[Refusal, Refusal]  # past the limit of one address, and past that of the node


def _of_sockets(each: int, total: int) -> Refusals:
    return (
        Refusal("rate_limited", "One address may have {n} connections.", n=each),
        Refusal("server_full", "This server already has {n} connections.", n=total),
    )


def _of_requests(each: int, total: int) -> Refusals:
    return (
        Refusal("rate_limited", "You may have {n} slow requests at once.", n=each),
        Refusal("server_full", "This server already has {n} slow requests at once.", n=total),
    )


def _of_uploads(each: int, total: int) -> Refusals:
    return (
        Refusal("rate_limited", "One address may have {n} bytes of uploads at once.", n=each),
        Refusal("server_full", "This server takes {n} bytes of uploads at once.", n=total),
    )


class ConcurrencyLimit:
    """Something that is held for a while, with a limit for each holder and one for all."""

    def __init__(self, each: int, total: int, refusals: Callable[[int, int], Refusals]) -> None:
        self._each, self._total, self._refusals = each, total, refusals
        self._held: Counter[Hashable] = Counter()
        self.taken = 0

    @contextmanager
    def __call__(self, holder: Hashable, amount: int = 1) -> Iterator[None]:
        if self._each and self._held[holder] + amount > self._each:
            raise self._refusals(self._each, self._total)[0]
        if self.taken + amount > self._total:
            raise self._refusals(self._each, self._total)[1]
        self._held[holder] += amount
        self.taken += amount
        try:
            yield
        finally:
            self.taken -= amount
            self._held[holder] -= amount
            if not self._held[holder]:
                del self._held[holder]


class Limits:
    def __init__(self, database: Database, settings: Settings, line: Line) -> None:
        self._database, self._settings, self.line = database, settings, line
        sockets = settings.connections_per_address, settings.max_connections
        self.socket = ConcurrencyLimit(*sockets, _of_sockets)
        self._visitors = ConcurrencyLimit(HELD[0], HELD[2], _of_requests)
        self._addresses = ConcurrencyLimit(HELD[1], HELD[2], _of_requests)
        each, total = (count * settings.upload_bytes for count in UPLOADS)
        self._bodies = ConcurrencyLimit(each, total, _of_uploads)
        self._at_work = FairQueue(*AT_WORK, WAIT_SECONDS)
        self._long_at_work = FairQueue(*LONG_AT_WORK, LONG_WAIT_SECONDS)
        self._boards: Counter[str] = Counter()
        self._minute = 0
        metrics.VIEWERS.set_function(lambda: self.socket.taken)

    @asynccontextmanager
    async def slow_request(
        self, request: Request, upload: bool = False, long: bool = False
    ) -> AsyncIterator[bytes]:
        """Every route that does real work does it in here. It gives an `upload`'s body.

        The body comes before the wait, so that a slow sender keeps nobody from working. Work
        that is `long`, or on a large body, has a queue of its own.
        """
        most = self._settings.upload_bytes if upload else 0
        length = request.headers.get("content-length", "")
        size = min(int(length), most) if length.isdecimal() else most
        asker = Asker(address_of(request), visitor_of(request) or bearer(request) or "")
        with (
            self._visitors(asker),
            self._addresses(asker.address),
            self._bodies(asker.address, size),
        ):
            body = await read_body(request, most) if upload else b""
            is_long = long or len(body) > SMALL_INPUT or is_gzip(body)
            queue = self._long_at_work if is_long else self._at_work
            async with queue(asker, lambda: _disconnection(request)):
                yield body

    async def new_room(self, connection: HTTPConnection) -> None:
        self.line.require_turn(visitor_of(connection))
        await self.new_thing(connection)

    async def new_thing(self, connection: HTTPConnection) -> None:
        """A room, or something else that is stored and counts as one."""
        if await self._is_over(connection, "rooms", limit := self._settings.rooms_per_minute):
            raise Refusal("rate_limited", "One address may make {n} rooms a minute.", n=limit)

    async def new_player(self, connection: HTTPConnection) -> None:
        if await self._is_over(connection, "players", limit := self._settings.players_per_minute):
            raise Refusal("rate_limited", "One address may make {n} players a minute.", n=limit)

    async def new_attempt(self, connection: HTTPConnection) -> None:
        if await self._is_over(connection, "attempts", limit := ATTEMPTS_PER_MINUTE):
            raise Refusal("rate_limited", "One address may make {n} attempts a minute.", n=limit)

    async def new_report(self, connection: HTTPConnection) -> None:
        if await self._is_over(connection, "reports", limit := REPORTS_PER_MINUTE):
            raise Refusal("rate_limited", "One address may send {n} reports a minute.", n=limit)

    def new_board(self, connection: HTTPConnection) -> None:
        """Counted by each node, as to count one in the database costs more than to store it."""
        if (minute := int(time.monotonic() / 60)) != self._minute:
            self._minute, self._boards = minute, Counter()
        self._boards[address := address_of(connection)] += 1
        if self._boards[address] > (limit := BOARDS_PER_MINUTE):
            raise Refusal("rate_limited", "One address may send {n} boards a minute.", n=limit)

    async def may_guess(self, connection: HTTPConnection, device: str) -> None:
        limits = _guessers(connection, device)
        taken = await self._database.read(counters.taken, list(limits), time.time())
        if any(count >= limits[guesser] for guesser, count in taken.items()):
            raise Refusal("rate_limited", "Too many wrong codes. Wait a minute, or use the link.")

    async def wrong_guess(self, connection: HTTPConnection, device: str) -> None:
        for guesser, limit in _guessers(connection, device).items():
            if await self._database.write(counters.take, guesser, limit, time.time(), 60) == limit:
                await self._database.write(counters.hold, guesser, limit, time.time() + 60)

    async def _is_over(self, connection: HTTPConnection, what: str, limit: int) -> bool:
        """Counted in the database, so that it holds across nodes."""
        counting = f"{what}:{address_of(connection)}", limit, time.time(), 60
        return bool(limit) and await self._database.write(counters.take, *counting) > limit


def _guessers(connection: HTTPConnection, device: str) -> dict[str, int]:
    key = f"guesses:{address_of(connection)}"
    return {f"{key} {device}": DEVICE_GUESSES, key: ADDRESS_GUESSES}


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def visitor_of(connection: HTTPConnection) -> str:
    return connection.headers.get(VISITOR_HEADER, "")[:64]


def address_of(connection: HTTPConnection) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
