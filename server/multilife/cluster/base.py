"""What a node needs in order to share rooms with others."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Literal, Protocol, cast

from multilife.settings import Settings
from multilife.store.base import Store

Listener = Literal["owner", "followers"]


class Cluster(Protocol):
    """Every method may raise Unavailable. An owner speaks to its followers with each commit."""

    async def claim(self, room_id: str, node: str, lease: str) -> bool:
        """Take the room, unless another node has it. Each commit then renews the lease."""

    async def renew(self, room_id: str, lease: str) -> None:
        """Keep a lease that is still held, with no commit."""

    async def release(self, room_id: str, lease: str) -> None:
        """Give the room up, and tell its followers with an empty message."""

    async def tell_owner(self, room_id: str, message: bytes) -> bool:
        """Say whether anyone was listening."""

    def listen(
        self, room_id: str, listener: Listener, hear: Callable[[bytes], None]
    ) -> AbstractAsyncContextManager[None]:
        """Messages can be lost."""

    async def aclose(self) -> None: ...


def join_cluster(settings: Settings, store: Store) -> Cluster | None:
    """A node that keeps its rooms in SQLite is alone."""
    if not settings.redis:
        return None
    from multilife.cluster.redis import RedisCluster  # the redis extra may be missing
    from multilife.store.redis import RedisStore

    return RedisCluster(cast(RedisStore, store))
