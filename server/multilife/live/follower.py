"""Mirrors a room that another node runs, and passes this node's commands to it."""

import time
from collections import deque
from collections.abc import Awaitable, Callable

from multilife.cluster.base import Cluster
from multilife.cluster.messages import FollowerMessage, OwnerMessage
from multilife.game.room import Room
from multilife.live import metrics, offload
from multilife.live.hub import RoomHub
from multilife.live.loading import load_room
from multilife.live.runner import ANSWER_SECONDS, STATUS_SECONDS, UNCONFIRMED
from multilife.refusals import Refusal
from multilife.store.base import Store
from multilife.store.formats import Progress
from multilife.wire.broadcasts import Broadcast
from multilife.wire.messages import status_message

SILENCE_SECONDS = 1.6  # an owner speaks at least every second
CLAIM_SECONDS = 0.2
MAX_NEWS = 1024
MOVING = Refusal("unavailable", "The room is moving to another server. Try again in a moment.")


class Follower:
    _room: Room  # as last loaded, for its settings
    _progress: Progress

    def __init__(self, hub: RoomHub, store: Store, cluster: Cluster) -> None:
        self._hub, self._store, self._cluster = hub, store, cluster
        self._news: deque[bytes] = deque(maxlen=MAX_NEWS)  # an overflow is just another gap
        self._heard_at = time.monotonic()
        self._reported_at = 0.0
        self._released = True  # the owner may have left just before this node began to listen

    def hear(self, news: bytes) -> None:
        self._heard_at = time.monotonic()
        if news:
            self._news.append(news)
        else:
            self._released = True
        self._hub.wake()

    async def run(self, claim: Callable[[], Awaitable[bool]]) -> None:
        """Returns when nobody here wants the room, or when this node has claimed it."""
        hub = self._hub
        while True:
            while self._news:
                await self._take(OwnerMessage(self._news.popleft()))
            silent = time.monotonic() - self._heard_at > SILENCE_SECONDS
            if hub.wanted and (silent or self._released):
                self._released = False
                if await claim():
                    return
            await hub.set_outage(MOVING if silent else None)
            await self._report()
            hub.pending.refuse_all(UNCONFIRMED, older_than=ANSWER_SECONDS)
            if not hub.wanted:
                return
            await hub.wait(time.monotonic() + CLAIM_SECONDS)

    async def _take(self, news: OwnerMessage) -> None:
        lease, version = self._progress[:2]
        if news.progress[:2] == (lease, version + 1):
            last = self._hub.broadcaster.frame
            await offload.for_room(last.board.area, news.play_frames, last, self._room.settings)
            self._progress = news.progress
            await self._hub.deliver(news.broadcast)
            return
        if news.progress.lease != lease or news.progress.version > version:
            await self.reload()
        # What was loaded already shows this broadcast's effect, but its senders still want answers.
        told = news.broadcast
        personal = Broadcast(replies=told.replies, unseated=told.unseated, closed=told.closed)
        await self._hub.deliver(personal)

    async def reload(self) -> None:
        metrics.RELOADS.inc()
        self._room, self._progress, summary = await load_room(self._store, self._hub.id)
        status = status_message(self._room, 0) | {"spectators": summary["spectators"]}
        await self._hub.show(self._room, status)

    async def _report(self) -> None:
        hub, now = self._hub, time.monotonic()
        gone = list(filter(hub.has_lost, hub.broadcaster.players))
        commands = hub.take_commands()
        if commands or gone or not hub.wanted or now - self._reported_at >= STATUS_SECONDS:
            self._reported_at = now
            note = FollowerMessage(hub.node, hub.visitors, gone, commands)
            effort = hub.broadcaster.frame.board.area if commands else 0
            if not await self._cluster.tell_owner(
                hub.id, await offload.for_room(effort, note.encode)
            ):
                for sender, command in commands:
                    hub.pending.refuse(sender, command.id, MOVING)
