"""One room as one node's visitors meet it, whichever node is running it."""

import asyncio
import time
from dataclasses import replace

from multilife.game.commands import Command
from multilife.game.room import Room
from multilife.game.updates import Sender
from multilife.live.audience import Audience
from multilife.live.ids import new_secret
from multilife.live.tickets import Tickets
from multilife.live.viewers import Viewer
from multilife.refusals import Refusal
from multilife.wire.bulletins import Bulletin
from multilife.wire.messages import RESTARTING, Message, room_message

MAX_INBOX = 1024  # commands, where every 256 cells count as one more


class Stage:
    audience: Audience  # there once `ready` is done

    def __init__(self, room_id: str, node: str) -> None:
        self.id, self.node = room_id, node
        self.ready: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.visitors = 0  # sockets and requests
        self.closing = False
        self.tickets = Tickets()
        self.trouble: Refusal | None = None  # why commands are refused for now
        self._inbox: list[tuple[Sender, Command]] = []
        self._inbox_weight = 0
        self._woken = False
        self._dozing: asyncio.Future[None] | None = None

    @property
    def wanted(self) -> bool:
        return bool(self.visitors) and not self.closing

    def new_sender(self) -> Sender:
        return f"{self.node}:{new_secret()[:12]}"

    def has_lost(self, sender: Sender) -> bool:
        """Whether this sender was on this node and has gone."""
        return sender.startswith(self.node) and sender not in self.audience.viewers

    def connect(self, viewer: Viewer) -> None:
        self._count_spectator(1)
        self.audience.add(viewer)

    def disconnect(self, viewer: Viewer) -> None:
        self.audience.remove(viewer)
        if viewer.id in self.audience.players:
            self.wake()
        else:
            self._count_spectator(-1)

    def _count_spectator(self, change: int) -> None:
        """For joiners' eyes. Everyone else hears of it with the next status."""
        status = self.audience.status
        self.audience.status = status | {"spectators": max(0, status["spectators"] + change)}

    def submit(self, sender: Sender, command: Command) -> None:
        if self.trouble:
            raise Refusal(self.trouble.code, self.trouble.message)
        if self._inbox_weight >= MAX_INBOX:
            raise Refusal("rate_limited", "Too many commands already wait for this room.")
        self._inbox_weight += 1 + len(getattr(command, "cells", ())) // 256
        self._inbox.append((sender, command))
        self.tickets.open(sender, command.id)
        self.wake()

    async def ask(self, command: Command) -> None:
        """Carry out a command that came by HTTP, or raise its refusal."""
        sender = self.new_sender()
        self.submit(sender, command)
        reply = await self.tickets.awaited(sender)
        if reply["type"] == "error":
            raise Refusal(reply["code"], reply["message"])

    def take_commands(self) -> list[tuple[Sender, Command]]:
        commands, self._inbox, self._inbox_weight = self._inbox, [], 0
        return commands

    def wake(self) -> None:
        self._woken = True
        if self._dozing and not self._dozing.done():
            self._dozing.set_result(None)

    async def doze(self, until: float) -> None:
        """Wait for a time or a `wake`. It always yields, so a late room starves no other."""
        loop = asyncio.get_running_loop()
        self._dozing = loop.create_future()
        timer = loop.call_later(0 if self._woken else until - time.monotonic(), self.wake)
        await self._dozing
        timer.cancel()
        self._woken = False

    async def show(self, room: Room, status: Message) -> None:
        """Start again from a room that was just loaded."""
        settings, frame = room_message(self.id, room), replace(room.frame, before=None)
        players = [seat.sender for seat in room.seats if seat.sender]
        if not self.ready.done():
            self.audience = Audience(settings, frame, status)
            self.tickets.answer = self.audience.reply
            self.ready.set_result(None)
        # Whoever was unseated in the part that this node missed reconnects, to find out why.
        unseated = set(self.audience.players) - set(players)
        closed = [(sender, RESTARTING, "Connect again.") for sender in unseated]
        await self.deliver(Bulletin(settings, [frame], status, players, closed=closed))

    async def deliver(self, bulletin: Bulletin) -> None:
        await self.audience.publish(bulletin, self.tickets.close)

    async def set_trouble(self, trouble: Refusal | None) -> None:
        """Tell the viewers that the room has paused, or goes on."""
        self.trouble, paused = trouble, trouble is not None
        if trouble:
            for sender, command in self.take_commands():
                self.tickets.refuse(sender, command.id, trouble)
        if self.audience.status["paused"] != paused:
            await self.deliver(Bulletin(status=self.audience.status | {"paused": paused}))
