"""Storage that several nodes share, and the leases and messages that go with it."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.resources import files
from typing import Any, Self, cast

from redis.asyncio import Connection, ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError, ResponseError

from multilife.store.base import (
    FORMAT,
    Channel,
    Deposed,
    Saved,
    Shelf,
    Table,
    Unavailable,
    Unusable,
)
from multilife.store.batches import Batches
from multilife.store.subscriber import Subscriber

logger = logging.getLogger(__name__)

LEASE_MS = 3000
TIMEOUT = 1.5  # seconds

COMMIT = files(__package__).joinpath("commit.lua").read_text()
COMMIT_SHA = hashlib.sha1(COMMIT.encode(), usedforsecurity=False).hexdigest()
CLAIM = """
local holder = redis.call("HGET", KEYS[1], "node")
if holder and holder ~= ARGV[1] then return 0 end
redis.call("HSET", KEYS[1], "node", ARGV[1], "lease", ARGV[2])
return redis.call("PEXPIRE", KEYS[1], ARGV[3])
"""
RELEASE = """
if redis.call("HGET", KEYS[1], "lease") ~= ARGV[1] then return end
redis.call("DEL", KEYS[1])
redis.call("PUBLISH", ARGV[2], "")
"""
LOAD = """
local room = redis.call("HMGET", KEYS[1], "progress", "used_at", "header", "summary", "shelf")
room[6] = redis.call("EXISTS", KEYS[2])
if ARGV[1] == "whole" then
  room[7] = redis.call("HGET", KEYS[1], "checkpoint") or ""
  room[8] = redis.call("LRANGE", KEYS[3], 0, -1)
end
return room
"""
ADD_REPLAY = """
redis.call("SET", KEYS[1], ARGV[1])
redis.call("ZADD", "multilife:replays", ARGV[2], ARGV[3])
"""
DELETE = """
local name, id = unpack(ARGV)
if name == "rooms" then
  redis.call("DEL", "multilife:journal:" .. id)
  redis.call("ZREM", "multilife:shelf:listed", id)
  redis.call("ZREM", "multilife:shelf:public", id)
  redis.call("SET", "multilife:deleted:" .. id, 1, "EX", 600) -- or its owner would restore it
end
redis.call("ZREM", "multilife:" .. name, id)
return redis.call("DEL", "multilife:" .. name .. ":" .. id)
"""
COUNT = """
redis.call("SET", KEYS[1], ARGV[1], "NX", "PX", ARGV[2])
return redis.call("INCR", KEYS[1])
"""

Call = tuple[str | bytes | float, ...]


class RedisStore:
    def __init__(self, url: str) -> None:
        self._pool = ConnectionPool.from_url(
            url,
            protocol=2,
            retry=Retry(NoBackoff(), 0),  # a room has to know when a write's fate is in doubt
            socket_timeout=None,  # it uses asyncio.wait_for, which loses cancellations on 3.11
        )
        self._calls = Batches(self._pipeline)
        self._subscriber = Subscriber(self._pool, self.check)
        self._db = self._pool.connection_kwargs.get("db", 0)
        self._failing = False

    @property
    def cluster(self) -> Self:
        return self

    async def open(self) -> None:
        await self.check()
        self._subscriber.start()

    async def add(self, room_id: str, saved: Saved) -> None:
        await self._store(room_id, "", saved)

    async def load(self, room_id: str, whole: bool = True) -> Saved | None:
        keys = [f"multilife:{kind}:{room_id}" for kind in ("rooms", "lease", "journal")]
        fields = await self._call("EVAL", LOAD, 3, *keys, "whole" if whole else "")
        progress, used_at, header, summary, shelf, awake, *rest = fields
        if progress is None:
            return None
        shelf = cast(Shelf, (shelf or b"").decode())
        return Saved(progress, float(used_at or 0), header, summary, shelf, bool(awake), *rest)

    async def commit(self, room_id: str, lease: str, change: Saved) -> None:
        if not await self._store(room_id, lease, change):
            raise Deposed

    async def shelved(self, shelf: Shelf, limit: int) -> list[Saved]:
        ids = await self._call("ZREVRANGE", f"multilife:shelf:{shelf}", 0, limit - 1)
        rooms = await asyncio.gather(*(self.load(key.decode(), whole=False) for key in ids))
        return [room for room in rooms if room]

    async def add_replay(self, replay_id: str, data: bytes, used_at: float) -> None:
        key = f"multilife:replays:{replay_id}"
        await self._call("EVAL", ADD_REPLAY, 1, key, data, used_at, replay_id)

    async def load_replay(self, replay_id: str, used_at: float | None = None) -> bytes | None:
        data: bytes | None = await self._call("GET", f"multilife:replays:{replay_id}")
        if data and used_at:
            await self._call("ZADD", "multilife:replays", "XX", used_at, replay_id)
        return data

    async def size(self, table: Table) -> int:
        return int(await self._call("ZCARD", f"multilife:{table}"))

    async def inventory(self, table: Table, before: float, limit: int) -> list[tuple[str, float]]:
        span = "-inf", f"({before}", "WITHSCORES", "LIMIT", 0, limit
        flat = await self._call("ZRANGEBYSCORE", f"multilife:{table}", *span)
        return [(key.decode(), float(at)) for key, at in zip(flat[::2], flat[1::2], strict=True)]

    async def delete(self, table: Table, key: str) -> bool:
        return bool(await self._call("EVAL", DELETE, 0, table, key))

    async def count(self, key: str, seconds: float, start: int = 0) -> int:
        name = f"multilife:count:{key}"
        return int(await self._call("EVAL", COUNT, 1, name, start, int(seconds * 1000)))

    async def check(self) -> None:
        """It also readies a Redis that has restarted, or come back empty."""
        await self._call("SET", "multilife:format", FORMAT, "NX")
        version = int(await self._call("GET", "multilife:format") or FORMAT)
        if version > FORMAT:
            raise Unusable(
                f"Redis has format {version}, from a newer Multilife. This reads {FORMAT}."
            )
        await self._call("SCRIPT", "LOAD", COMMIT)

    async def close(self) -> None:
        await self._subscriber.close()
        await self._calls.finish()
        await self._pool.aclose()

    async def claim(self, room_id: str, node: str, lease: str) -> bool:
        key = f"multilife:lease:{room_id}"
        return bool(await self._call("EVAL", CLAIM, 1, key, node, lease, LEASE_MS))

    async def release(self, room_id: str, lease: str) -> None:
        followers = self._channel("followers") + room_id
        await self._call("EVAL", RELEASE, 1, f"multilife:lease:{room_id}", lease, followers)

    async def tell_owner(self, room_id: str, message: bytes) -> bool:
        return bool(await self._call("PUBLISH", self._channel("owner") + room_id, message))

    def listen(
        self, room_id: str, channel: Channel, hear: Callable[[bytes], None]
    ) -> AbstractAsyncContextManager[None]:
        return self._subscriber.listen(self._channel(channel) + room_id, hear)

    def _channel(self, channel: Channel) -> str:
        return f"multilife:{self._db}:{channel}:"  # unlike keys, channels span databases

    async def _store(self, room_id: str, lease: str, saved: Saved) -> bool:
        where = room_id, lease, LEASE_MS, self._channel("followers")
        head = saved.progress, saved.used_at, saved.header, saved.summary, saved.shelf
        body = saved.checkpoint, *(saved.replay or ("", "")), saved.bulletin, *saved.journal
        return bool(await self._call("EVALSHA", COMMIT_SHA, 0, *where, *head, *body))

    async def _call(self, *call: str | bytes | float) -> Any:
        result = await self._calls.submit(call)
        if isinstance(result, Exception):
            raise self._trouble(result)
        return result

    async def _pipeline(self, calls: list[Call]) -> list[Any]:
        """One connection carries every call, in order, with no reply reshaped on the way."""
        try:
            async with asyncio.timeout(TIMEOUT):
                connection = await self._pool.get_connection()
                try:
                    await connection.send_packed_command(connection.pack_commands(calls))
                    results = [await _reply(connection) for _ in calls]
                except BaseException:
                    await connection.disconnect(nowait=True)  # late replies would be mismatched
                    raise
                finally:
                    await self._pool.release(connection)
        except (RedisError, OSError) as error:
            raise self._trouble(error) from None
        if self._failing and not any(isinstance(result, Exception) for result in results):
            self._failing = False
            logger.warning("Redis works again.")
        return results

    def _trouble(self, error: Exception) -> Unavailable:
        if not self._failing:
            logger.error("Redis failed: %s", str(error) or "silence")
        self._failing = True
        return Unavailable("The server cannot reach its storage.")


async def _reply(connection: Connection) -> Any:
    try:
        return await connection.read_response()
    except ResponseError as error:
        return error
