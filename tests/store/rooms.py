"""A stored room, and a commit to it, for tests that need no game."""

from contextlib import aclosing

from multilife.cluster.redis import RedisCluster
from multilife.store.base import Saved
from multilife.store.redis import RedisStore


def whole(used_at=100.0, listing=""):
    return Saved(b"p1", used_at, b"header", listing, False, b"\0board", [b"first"])


async def commit(store, change):
    if isinstance(store, RedisStore):
        async with aclosing(RedisCluster(store)) as cluster:
            await cluster.claim("a", "node", "lease")
    await store.commit("a", "lease", change)
