"""One room as one node's visitors meet it, whichever node is running it."""

import asyncio
import time
from copy import copy
from dataclasses import replace

from multilife.game.commands import Aim, Command, Place
from multilife.game.room import Room
from multilife.game.updates import Sender
from multilife.live.ids import new_secret
from multilife.live.owning.passes import Passes, QuickTurn
from multilife.live.visitors.broadcaster import Broadcaster
from multilife.live.visitors.replies import PendingReplies
from multilife.live.visitors.viewers import Viewer
from multilife.protocol.rooms import StatusMessage
from multilife.refusals import Refusal
from multilife.wire.broadcasts import Broadcast
from multilife.wire.messages import RESTARTING

MAX_INBOX = 1024  # commands, where every 256 cells count as one more
MAX_UNHURRIED = 64  # commands that may wait for a tick which is near


class RoomHub:
    broadcaster: Broadcaster  # there once `ready` is done

    def __init__(self, room_id: str, node: str, passes: Passes) -> None:
        self.id, self.node, self.passes = room_id, node, passes
        self.ready: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.visitors = 0  # sockets and requests
        self.closing = False
        self.tick_is_near = False  # so a placement need not wake the room before it
        self.pending = PendingReplies()
        self.outage: Refusal | None = None  # why commands are refused for now
        self.inbox: list[tuple[Sender, Command]] = []
        self._inbox_weight = 0
        self._woken = False
        self._waiting: asyncio.Future[None] | None = None

    @property
    def wanted(self) -> bool:
        return bool(self.visitors) and not self.closing

    def new_sender(self) -> Sender:
        return f"{self.node}:{new_secret()[:12]}"

    def is_local(self, sender: Sender) -> bool:
        return sender.startswith(self.node)

    def elsewhere(self, senders: list[Sender]) -> list[Sender]:
        """Those of these senders that are not connected to this node."""
        viewers = self.broadcaster.viewers if self.ready.done() else {}
        return [sender for sender in senders if sender not in viewers]

    def connect(self, viewer: Viewer) -> None:
        self._count_spectator(1)
        self.broadcaster.add(viewer)

    def disconnect(self, viewer: Viewer) -> None:
        self.broadcaster.remove(viewer)
        if viewer.id in self.broadcaster.players:
            self.wake()
        else:
            self._count_spectator(-1)

    def _count_spectator(self, change: int) -> None:
        """For joiners' eyes. Everyone else hears of it with the next status."""
        status = self.broadcaster.status
        self.broadcaster.status = {**status, "spectators": max(0, status["spectators"] + change)}

    def submit(self, sender: Sender, command: Command) -> None:
        if self.outage:
            raise copy(self.outage)  # or its traceback would grow with each command
        if self._inbox_weight >= MAX_INBOX:
            raise Refusal("rate_limited", "Too many commands already wait for this room.")
        self._inbox_weight += 1 + len(getattr(command, "cells", ())) // 256
        self.inbox.append((sender, command))
        self.pending.open(sender, command.id)
        if not (
            self.tick_is_near
            and isinstance(command, Place | Aim)
            and len(self.inbox) < MAX_UNHURRIED
        ):
            self.wake()

    async def ask(self, command: Command) -> None:
        """Carry out a command that came by HTTP, or raise its refusal."""
        sender = self.new_sender()
        self.submit(sender, command)
        reply = await self.pending.awaited(sender)
        if reply["type"] == "error":
            raise Refusal.from_fields(reply)

    def take_commands(self) -> list[tuple[Sender, Command]]:
        commands, self.inbox, self._inbox_weight = self.inbox, [], 0
        return commands

    def wake(self) -> None:
        self._woken = True
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    async def wait(self, until: float, quick_turn: QuickTurn | None = None) -> None:
        """Wait for a time or a `wake`. It always yields, so a late room starves no other."""
        self._waiting = asyncio.get_running_loop().create_future()
        when = (time.monotonic(), None) if self._woken else (until, quick_turn)
        await self.passes.wait(self._waiting, *when)
        self._woken = False

    async def show(self, room: Room, status: StatusMessage) -> None:
        """Start again from a room that was just loaded."""
        settings, frame = room.describe(self.id), replace(room.frame, before=None)
        players = room.senders()
        if not self.ready.done():
            self.broadcaster = Broadcaster(settings, frame, status)
            self.pending.answer = self.broadcaster.reply
            self.ready.set_result(None)
        # Whoever was unseated in the part that this node missed reconnects, to find out why.
        unseated = set(self.broadcaster.players) - set(players)
        closed = [(sender, RESTARTING, "Connect again.") for sender in unseated]
        await self.deliver(Broadcast(settings, [frame], status, players, closed=closed))

    async def deliver(self, broadcast: Broadcast) -> None:
        await self.broadcaster.publish(broadcast, self.pending.close)

    async def set_outage(self, outage: Refusal | None) -> None:
        """Tell the viewers that the room has paused, or goes on."""
        self.outage = outage
        if outage:
            for sender, command in self.take_commands():
                self.pending.refuse(sender, command.id, outage)
        status = self.broadcaster.status.copy()
        status["paused"] = outage is not None or "paused_by_host" in status
        status.pop("outage", None)
        if outage:
            status["outage"] = outage.fields()
        if status != self.broadcaster.status:
            await self.deliver(Broadcast(status=status))
