"""One room on one node, from its first visitor to its last: as its owner, or else a follower."""

import asyncio
import logging
import time
from contextlib import nullcontext, suppress

from multilife.cluster.base import Cluster
from multilife.game.room import Room
from multilife.live import metrics
from multilife.live.follower import Follower
from multilife.live.hub import RoomHub
from multilife.live.ids import new_secret
from multilife.live.loading import load_room
from multilife.live.runner import UNCONFIRMED, Runner
from multilife.refusals import Refusal
from multilife.store.base import LeaseLost, Store, Unavailable
from multilife.wire.messages import close_code

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.25
RESTORE_SECONDS = 10  # for an owner to put back a room that Redis has lost


class RoomSupervisor:
    def __init__(self, hub: RoomHub, store: Store, cluster: Cluster | None) -> None:
        self.hub, self._store, self._cluster = hub, store, cluster
        self.room: Room | None = None  # while this node runs it
        self._lease = ""
        self._last_runner: Runner | None = None
        self._lost_at: float | None = None

    async def run(self) -> None:
        hub = self.hub
        try:
            while hub.wanted:
                try:
                    await self._take_part()
                except LeaseLost:
                    hub.pending.refuse_all(UNCONFIRMED)
                    hub.take_commands()
                    if self._last_runner and self._last_runner.changes.version == 1:
                        self._last_runner = None  # Redis would not take it back: it was deleted
                except Unavailable as error:
                    await self._pause(Refusal("unavailable", str(error)))
                except Refusal as refusal:
                    if not self._may_be_restored(refusal):
                        raise
                    await self._pause(Refusal("unavailable", "The room is being restored."))
            self._end(Refusal("unavailable", "The server is restarting."))
        except Refusal as refusal:
            self._end(refusal)
        except Exception:
            logger.exception("Room %s failed, and goes back to what is stored", hub.id)
            self._end(Refusal("server_error", "The room failed. Connect again."))

    async def _take_part(self) -> None:
        hub, store, cluster = self.hub, self._store, self._cluster
        if hub.outage:
            await store.check()
        if cluster and not await self._claim():
            follower = Follower(hub, store, cluster)
            async with cluster.listen(hub.id, "followers", follower.hear):
                await follower.reload()
                self._last_runner = self._lost_at = None  # another node has carried on from there
                await follower.run(self._claim)
            return
        try:
            await self._own()
        finally:
            self.room = None
            if cluster:
                with suppress(Unavailable):
                    await cluster.release(hub.id, self._lease)

    async def _claim(self) -> bool:
        assert self._cluster
        self._lease = new_secret()[:12]
        return await self._cluster.claim(self.hub.id, self.hub.node, self._lease)

    async def _own(self) -> None:
        hub, cluster = self.hub, self._cluster
        runner = Runner(hub, self._store, await self._newest_room(), self._lease, bool(cluster))
        self.room, self._last_runner, self._lost_at = runner.room, runner, None
        listening = cluster.listen(hub.id, "owner", runner.hear) if cluster else nullcontext()
        try:
            async with listening:
                with metrics.OWNED.track_inprogress():
                    await runner.run()
        except Unavailable:
            if not hub.ready.done():  # a room can still be looked at when the disk is full
                await hub.show(runner.room, runner.status())
            raise

    async def _newest_room(self) -> Room:
        """The stored room, unless Redis has lost what this node last wrote to it."""
        last = self._last_runner if self._cluster else None
        try:
            room, progress, _ = await load_room(self._store, self.hub.id)
        except Refusal as refusal:
            if last and refusal.code == "no_such_room":
                return last.room
            raise
        # The last commit was never confirmed, so only the loss of an earlier one is a loss.
        if (
            last
            and progress.lease == last.changes.lease
            and progress.version < last.changes.version - 1
        ):
            return last.room
        return room

    def _may_be_restored(self, refusal: Refusal) -> bool:
        self._lost_at = self._lost_at or time.monotonic()
        lost = refusal.code == "no_such_room" and self._cluster and self.hub.ready.done()
        return bool(lost) and time.monotonic() - self._lost_at < RESTORE_SECONDS

    async def _pause(self, outage: Refusal) -> None:
        if not self.hub.ready.done():
            raise outage
        await self.hub.set_outage(outage)
        # SQLite rolls a failed write back. One that Redis didn't answer may have landed.
        self.hub.pending.refuse_all(UNCONFIRMED if self._cluster else outage)
        await asyncio.sleep(RETRY_SECONDS)

    def _end(self, why: Refusal) -> None:
        hub = self.hub
        hub.outage = why
        if not hub.ready.done():
            hub.ready.set_exception(why)
            hub.ready.exception()  # there may be nobody left to collect it
        else:
            hub.pending.refuse_all(UNCONFIRMED if self._cluster else why)
            hub.broadcaster.close(close_code(why), why.message)
