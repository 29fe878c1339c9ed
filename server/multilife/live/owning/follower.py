"""Mirrors a room that another node runs, and passes this node's commands to it."""

import time
from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING

from multilife.cluster.messages import FollowerMessage, OwnerMessage
from multilife.cluster.node import Lease, Node
from multilife.game.settings import RoomSettings
from multilife.live.load import metrics, offload
from multilife.live.owning import outages
from multilife.live.owning.runner import STATUS_SECONDS
from multilife.live.rooms.loading import RoomLoader
from multilife.live.visitors.hub import RoomHub
from multilife.store.queries.rooms import Progress

if TYPE_CHECKING:
    from multilife.cluster.bus import Bus

SILENCE_SECONDS = 1.6  # an owner speaks at least every second
CLAIM_SECONDS = 0.2
MAX_MESSAGES = 1024


class Follower:
    _settings: RoomSettings
    _progress: Progress

    def __init__(self, hub: RoomHub, loader: RoomLoader, node: Node, bus: "Bus") -> None:
        self._hub, self._loader, self._node, self._bus = hub, loader, node, bus
        self._messages: deque[bytes] = deque(maxlen=MAX_MESSAGES)  # an overflow is just a gap
        self._heard_at, self._has_heard = time.monotonic(), False
        self._reported_at = 0.0
        self._released = True  # the owner may have left just before this node began to listen

    def hear(self, message: bytes) -> None:
        self._heard_at, self._has_heard = time.monotonic(), True
        if message:
            self._messages.append(message)
        else:
            self._released = True
        self._hub.wake()

    async def run(self) -> Lease | None:
        """Until this node has claimed the room, or nobody here wants it."""
        hub = self._hub
        await self._reload()
        while True:
            while self._messages:
                if message := OwnerMessage.decode(self._messages.popleft()):
                    await self._apply(message)
            silent = time.monotonic() - self._heard_at > SILENCE_SECONDS
            if not self._bus.connected:
                await hub.set_outage(outages.cut_off())
            else:
                await hub.set_outage(outages.moving() if silent else None)
                if hub.wanted and (silent or self._released):
                    self._released = False
                    if lease := await self._node.claim(hub.id):
                        return lease
                    await self._loader.saved(hub.id, whole=False)  # it may have been deleted
            await self._report()
            hub.pending.expire()
            if not hub.wanted:
                return None
            await hub.wait(time.monotonic() + CLAIM_SECONDS)

    async def _reload(self) -> None:
        metrics.RELOADS.inc()
        room, self._progress, spectators, _ = await self._loader.load(self._hub.id)
        self._settings = room.settings
        await self._hub.show(room, room.status(spectators + len(room.seats.senders())))

    async def _apply(self, message: OwnerMessage) -> None:
        lease, version = message.progress[:2]
        if lease != self._progress.lease or version - message.stored > self._progress.version:
            await self._reload()
        if self._progress[:2] == (lease, version - message.stored):
            last = self._hub.broadcaster.frame
            if room := message.broadcast.room:  # a lobby may have changed the rule or the size
                self._settings = RoomSettings.restore(room)
            effort = last.board.area * max(1, message.progress.seq - last.seq)
            await offload.for_room(effort, message.play_frames, last, self._settings)
            self._progress = message.progress
            await self._hub.deliver(message.broadcast)
            return
        # What was loaded already shows this turn's effect, but its senders still want answers.
        told = message.broadcast
        personal = replace(told, room=None, frames=[], status=None, players=None)
        await self._hub.deliver(personal)

    async def _report(self) -> None:
        hub, now = self._hub, time.monotonic()
        gone = list(filter(hub.is_local, hub.elsewhere(hub.broadcaster.players)))
        commands = hub.take_commands()
        if commands or gone or not hub.wanted or now - self._reported_at >= STATUS_SECONDS:
            self._reported_at = now
            report = FollowerMessage(hub.node, hub.visitors, gone, commands)
            effort = hub.broadcaster.frame.board.area if commands else 0
            encoded = await offload.for_room(effort, report.encode)
            if await self._bus.send(hub.id, "owner", encoded) != 0:
                return
            if self._has_heard or hub.outage:
                for sender, command in commands:
                    hub.pending.refuse(sender, command.id, outages.moving())
            else:  # a new owner may not be listening yet
                hub.inbox[:0] = commands
