"""A node's one subscription. redis-py's own neither retries nor notices a frozen server."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from redis.asyncio import Connection, ConnectionPool
from redis.exceptions import RedisError

from multilife.store.base import Unavailable, Unusable

PING_SECONDS = 1.0
SILENCE_SECONDS = 3.0
RETRY_SECONDS = 0.2


class Subscriber:
    def __init__(self, pool: ConnectionPool, on_connect: Callable[[], Awaitable[None]]) -> None:
        self._pool, self._on_connect = pool, on_connect
        self._listeners: dict[bytes, Callable[[bytes], None]] = {}
        self._confirmed: dict[bytes, asyncio.Event] = {}
        self._outbox: asyncio.Queue[tuple[str, bytes]] = asyncio.Queue()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = self._task or asyncio.create_task(self._run())

    @asynccontextmanager
    async def listen(self, name: str, hear: Callable[[bytes], None]) -> AsyncIterator[None]:
        """Enters once Redis has confirmed it, so that what is loaded next leaves no gap."""
        channel, confirmed = name.encode(), asyncio.Event()
        self._listeners[channel], self._confirmed[channel] = hear, confirmed
        self._outbox.put_nowait(("SUBSCRIBE", channel))
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(SILENCE_SECONDS):
                    await confirmed.wait()
            if not confirmed.is_set():
                raise Unavailable("The server cannot reach its storage.")
            yield
        finally:
            if self._confirmed.get(channel) is confirmed:  # unless a newer listener has it
                del self._listeners[channel], self._confirmed[channel]
                self._outbox.put_nowait(("UNSUBSCRIBE", channel))

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        while True:
            connection = self._pool.make_connection()
            self._outbox = asyncio.Queue()
            for channel in self._listeners:
                self._outbox.put_nowait(("SUBSCRIBE", channel))
            try:
                await self._on_connect()
                async with asyncio.timeout(SILENCE_SECONDS):
                    await connection.connect()
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._write(connection))
                    both.create_task(self._read(connection))
            except* (RedisError, OSError, Unavailable, Unusable):
                pass  # the store's own calls log the trouble, and followers notice the gap
            finally:
                await connection.disconnect(nowait=True)
            await asyncio.sleep(RETRY_SECONDS)

    async def _write(self, connection: Connection) -> None:
        while True:
            try:
                async with asyncio.timeout(PING_SECONDS):
                    command = await self._outbox.get()
            except TimeoutError:
                command = "PING", b""
            await connection.send_command(*command)

    async def _read(self, connection: Connection) -> None:
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                reply = await connection.read_response(push_request=True)
            match reply:
                case [b"message", channel, message] if channel in self._listeners:
                    self._listeners[channel](message)
                case [b"subscribe", channel, _] if channel in self._confirmed:
                    self._confirmed[channel].set()
