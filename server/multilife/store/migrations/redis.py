"""Brings a Redis up to date. Any number of nodes may do it at once, and any may be killed.

A step first sets `multilife:format`, which shuts older nodes out, and `multilife:migrating`. While
that second key is there, every node that starts helps to finish the step before it serves.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from importlib.resources import files
from typing import Any, cast

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from multilife.store.base import FORMAT, Unusable
from multilife.store.migrations import rooms_2
from multilife.store.redis_faults import fault_of

logger = logging.getLogger(__name__)

TIMEOUT = 60  # seconds: one script may move every room
LEASE_SECONDS = 4  # by then, a node that was killed holds no more leases
RETRY_SECONDS = 1  # each look for leases reads every key


async def migrate(url: str) -> None:
    """It leaves a newer format alone, for the store to refuse."""
    patience: dict[str, Any] = {"socket_connect_timeout": 2, "socket_timeout": TIMEOUT}
    async with Redis.from_url(url, protocol=2, retry=Retry(NoBackoff(), 0), **patience) as redis:
        while True:
            try:
                return await _take_steps(redis)
            except ResponseError as error:
                if not str(error).startswith("BUSY"):  # with another node's script
                    raise Unusable(str(fault_of(error))) from None
            except AuthenticationError as error:
                raise Unusable(str(fault_of(error))) from None
            except (RedisError, OSError):
                raise Unusable("Redis does not answer at that address.") from None
            await asyncio.sleep(RETRY_SECONDS)


async def _take_steps(redis: Redis) -> None:
    if not await redis.get("multilife:format"):  # a full Redis would refuse even this write
        await redis.set("multilife:format", FORMAT, nx=True)
    stored, unfinished = await redis.mget("multilife:format", "multilife:migrating")
    found = int(unfinished) - 1 if unfinished else int(stored or FORMAT)
    for number in range(found + 1, FORMAT + 1):
        await STEPS[number](redis)
        logger.warning("The data now has format %d.", number)


BEGIN_2 = files(__package__).joinpath("redis_2.lua").read_text()
READ_ROOM_2 = """
local room = redis.call("HMGET", "multilife:v2:rooms:" .. ARGV[1], "header", "summary")
room[3] = redis.call("LRANGE", "multilife:v2:journal:" .. ARGV[1], 0, -1)
return room
"""
WRITE_ROOM_2 = """
local id, header = ARGV[1], ARGV[2]
local room, journal = "multilife:v2:rooms:" .. id, "multilife:v2:journal:" .. id
if redis.call("ZREM", "multilife:migrating:rooms", id) == 0 or not header then return end
redis.call("HSET", room, "header", header, "listing", redis.call("HGET", room, "shelf") or "")
redis.call("HDEL", room, "summary", "shelf")
redis.call("DEL", journal)
for n = 3, #ARGV do
  redis.call("RPUSH", journal, ARGV[n])
end
"""
MOVE_REPLAYS_2 = """
local popped = redis.call("ZPOPMIN", "multilife:migrating:replays", 1000)
for n = 1, #popped, 2 do
  redis.pcall("RENAME", "multilife:replays:" .. popped[n], "multilife:v2:replays:" .. popped[n])
end
if #popped == 0 then redis.call("DEL", "multilife:migrating") end
return #popped
"""


async def _to_2(redis: Redis) -> None:
    deadline = time.monotonic() + LEASE_SECONDS
    while running := await redis.eval(BEGIN_2, 0):
        if time.monotonic() > deadline:
            raise Unusable(
                f"An older Multilife is running rooms on this Redis ({running:,} now). This version"
                " has to migrate the data, so stop all the older nodes first. Nothing has changed."
            )
        await asyncio.sleep(RETRY_SECONDS)
    logger.warning("Migrating the data from format 1 to 2.")
    # A random choice lets several nodes share the work.
    while room_ids := await redis.zrandmember("multilife:migrating:rooms", 100):
        await _upgrade_rooms_2(redis, [key.decode() for key in cast(list[bytes], room_ids)])
    while await redis.eval(MOVE_REPLAYS_2, 0):
        pass


async def _upgrade_rooms_2(redis: Redis, room_ids: list[str]) -> None:
    reads, writes = redis.pipeline(), redis.pipeline()
    for room_id in room_ids:
        reads.eval(READ_ROOM_2, 0, room_id)
    reads.zmscore("multilife:migrating:rooms", room_ids)
    *rooms, waiting = await reads.execute(raise_on_error=False)
    for room_id, room, score in zip(room_ids, rooms, waiting, strict=True):
        if score is None:  # another node has done it
            continue
        fields: tuple[bytes, bytes, list[bytes]]
        fields = (b"", b"", []) if isinstance(room, ResponseError) else room
        upgraded = rooms_2.upgrade_room(room_id, *fields)
        writes.eval(WRITE_ROOM_2, 0, room_id, *([upgraded[0], *upgraded[1]] if upgraded else []))
    await writes.execute()


STEPS: dict[int, Callable[[Redis], Awaitable[None]]] = {2: _to_2}
