"""Storage that several nodes share.

Keys and channels start with `multilife:v2:`, which puts them out of a format-1 node's reach.
"""

import asyncio
import hashlib
from importlib.resources import files
from typing import cast

from multilife.protocol.rooms import Listing
from multilife.store.base import FORMAT, MAX_PLAYED, LeaseLost, Saved, Table, Unusable
from multilife.store.redis_connection import Argument, RedisConnection, flat
from multilife.store.redis_players import RedisPlayers

LEASE_MS = 3000

COMMIT = files(__package__).joinpath("commit.lua").read_text()
COMMIT_SHA = hashlib.sha1(COMMIT.encode(), usedforsecurity=False).hexdigest()
LOAD = """
local room = redis.call("HMGET", KEYS[1], "progress", "used_at", "header", "listing")
room[5] = redis.call("EXISTS", KEYS[2])
if ARGV[1] == "whole" then
  room[6] = redis.call("HGET", KEYS[1], "checkpoint") or ""
  room[7] = redis.call("LRANGE", KEYS[3], 0, -1)
end
return room
"""
ADD_REPLAY = """
redis.call("SET", KEYS[1], ARGV[1])
redis.call("ZADD", "multilife:v2:replays", ARGV[2], ARGV[3])
"""
DELETE = """
local name, id = unpack(ARGV)
if name == "rooms" then
  redis.call("DEL", "multilife:v2:journal:" .. id)
  redis.call("ZREM", "multilife:v2:listing:listed", id)
  redis.call("ZREM", "multilife:v2:listing:public", id)
  redis.call("SET", "multilife:v2:deleted:" .. id, 1, "EX", 600) -- or its owner would restore it
elseif name == "players" then
  redis.call("DEL", "multilife:v2:played:" .. id, "multilife:v2:played-order:" .. id)
  redis.call("ZREM", "multilife:v2:newcomers", id)
end
redis.call("ZREM", "multilife:v2:" .. name, id)
return redis.call("DEL", "multilife:v2:" .. name .. ":" .. id)
"""
COUNT = """
redis.call("SET", KEYS[1], ARGV[1], "NX", "PX", ARGV[2])
return redis.call("INCR", KEYS[1])
"""


class RedisStore:
    def __init__(self, url: str) -> None:
        self.redis = RedisConnection(url)
        self.players = RedisPlayers(self.redis)
        self._call = self.redis.call

    async def add(self, room_id: str, saved: Saved) -> None:
        await self._store(room_id, "", saved)

    async def load(self, room_id: str, whole: bool = True) -> Saved | None:
        keys = [f"multilife:v2:{kind}:{room_id}" for kind in ("rooms", "lease", "journal")]
        fields = await self._call("EVAL", LOAD, 3, *keys, "whole" if whole else "")
        progress, used_at, header, listing, awake, *rest = fields
        if progress is None:
            return None
        listing = cast(Listing, (listing or b"").decode())
        return Saved(progress, float(used_at or 0), header, listing, bool(awake), *rest)

    async def commit(self, room_id: str, lease: str, change: Saved) -> None:
        if not await self._store(room_id, lease, change):
            raise LeaseLost

    async def in_listing(self, listing: Listing, limit: int) -> dict[str, Saved]:
        ids = await self._call("ZREVRANGE", f"multilife:v2:listing:{listing}", 0, limit - 1)
        rooms = await asyncio.gather(*(self.load(key.decode(), whole=False) for key in ids))
        return {key.decode(): room for key, room in zip(ids, rooms, strict=True) if room}

    async def add_replay(self, replay_id: str, data: bytes, used_at: float) -> None:
        key = f"multilife:v2:replays:{replay_id}"
        await self._call("EVAL", ADD_REPLAY, 1, key, data, used_at, replay_id)

    async def load_replay(self, replay_id: str, used_at: float | None = None) -> bytes | None:
        data: bytes | None = await self._call("GET", f"multilife:v2:replays:{replay_id}")
        if data and used_at:
            await self._call("ZADD", "multilife:v2:replays", "XX", used_at, replay_id)
        return data

    async def stored_replays(self, replay_ids: list[str]) -> set[str]:
        if not replay_ids:
            return set()
        times = await self._call("ZMSCORE", "multilife:v2:replays", *replay_ids)
        return {key for key, used_at in zip(replay_ids, times, strict=True) if used_at}

    async def size(self, table: Table) -> int:
        return int(await self._call("ZCARD", f"multilife:v2:{table}"))

    async def inventory(self, table: Table, before: float, limit: int) -> list[tuple[str, float]]:
        span = "-inf", f"({before}", "WITHSCORES", "LIMIT", 0, limit
        flat = await self._call("ZRANGEBYSCORE", f"multilife:v2:{table}", *span)
        return [(key.decode(), float(at)) for key, at in zip(flat[::2], flat[1::2], strict=True)]

    async def delete(self, table: Table, key: str) -> bool:
        return bool(await self._call("EVAL", DELETE, 0, table, key))

    async def count(self, key: str, seconds: float, start: int = 0) -> int:
        name = f"multilife:v2:count:{key}"
        return int(await self._call("EVAL", COUNT, 1, name, start, int(seconds * 1000)))

    async def check(self) -> None:
        """It also readies a Redis that has restarted, or come back empty."""
        await self._call("SET", "multilife:format", FORMAT, "NX")
        version = int(await self._call("GET", "multilife:format") or FORMAT)
        if version > FORMAT:
            raise Unusable(
                f"Redis has format {version}, from a newer Multilife. This reads {FORMAT}."
            )
        if version < FORMAT:
            raise Unusable(f"Redis has gone back to format {version}. Restart to migrate it.")
        await self._call("SCRIPT", "LOAD", COMMIT)

    async def close(self) -> None:
        await self.redis.close()

    async def _store(self, room_id: str, lease: str, saved: Saved) -> bool:
        where = room_id, lease, LEASE_MS, self.redis.channel("followers")
        head = saved.progress, saved.used_at, saved.header, saved.listing
        ending: list[Argument] = []
        if saved.replay:
            ending = [*saved.replay, MAX_PLAYED, *flat(saved.played)]
        body = saved.checkpoint, saved.broadcast, len(saved.journal), *saved.journal, *ending
        return bool(await self._call("EVALSHA", COMMIT_SHA, 0, *where, *head, *body))
