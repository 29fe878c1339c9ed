"""Leases and messages, on the Redis that also stores the rooms."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from multilife.cluster.base import Listener
from multilife.cluster.subscriber import Subscriber
from multilife.store.redis import LEASE_MS, RedisStore

CLAIM = """
local holder = redis.call("HGET", KEYS[1], "node")
if holder and holder ~= ARGV[1] then return 0 end
redis.call("HSET", KEYS[1], "node", ARGV[1], "lease", ARGV[2])
return redis.call("PEXPIRE", KEYS[1], ARGV[3])
"""
RENEW = """
if redis.call("HGET", KEYS[1], "lease") == ARGV[1] then redis.call("PEXPIRE", KEYS[1], ARGV[2]) end
"""
RELEASE = """
if redis.call("HGET", KEYS[1], "lease") ~= ARGV[1] then return end
redis.call("DEL", KEYS[1])
redis.call("PUBLISH", ARGV[2], "")
"""


class RedisCluster:
    def __init__(self, store: RedisStore) -> None:
        self._redis = store.redis
        self._subscriber = Subscriber(self._redis.pool, on_connect=store.check)
        self._subscriber.start()

    async def claim(self, room_id: str, node: str, lease: str) -> bool:
        key = f"multilife:v2:lease:{room_id}"
        return bool(await self._redis.call("EVAL", CLAIM, 1, key, node, lease, LEASE_MS))

    async def renew(self, room_id: str, lease: str) -> None:
        await self._redis.call("EVAL", RENEW, 1, f"multilife:v2:lease:{room_id}", lease, LEASE_MS)

    async def release(self, room_id: str, lease: str) -> None:
        followers = self._redis.channel("followers", room_id)
        await self._redis.call(
            "EVAL", RELEASE, 1, f"multilife:v2:lease:{room_id}", lease, followers
        )

    async def tell_owner(self, room_id: str, message: bytes) -> bool:
        owner = self._redis.channel("owner", room_id)
        return bool(await self._redis.call("PUBLISH", owner, message))

    def listen(
        self, room_id: str, listener: Listener, hear: Callable[[bytes], None]
    ) -> AbstractAsyncContextManager[None]:
        return self._subscriber.listen(self._redis.channel(listener, room_id), hear)

    async def aclose(self) -> None:
        await self._subscriber.close()
