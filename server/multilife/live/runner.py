"""Runs a room that this node owns: the only code that touches it, one turn at a time.

Nothing reaches a viewer until it is stored, but for one node's plain steps.
"""

import time
from collections import deque

from multilife.cluster.messages import FollowerMessage, OwnerMessage
from multilife.game.commands import Command
from multilife.game.room import Room
from multilife.game.updates import Sender, Update
from multilife.live import metrics, offload
from multilife.live.bot_driver import BotDriver
from multilife.live.clock import TickClock
from multilife.live.hub import RoomHub
from multilife.live.presence import Presence
from multilife.refusals import Refusal
from multilife.store.base import Saved, Store
from multilife.store.changes import ChangeTracker
from multilife.wire import messages
from multilife.wire.broadcasts import Broadcast
from multilife.wire.messages import Message

# A status goes out with the first turn in this window, which is usually a tick's. It is also the
# followers' heartbeat, and bounds the stepping that a crash can lose.
STATUS_FROM, STATUS_SECONDS = 0.85, 0.97
TOUCH_SECONDS = 60.0  # a room in use counts as used, even when nothing happens
MAX_NOTES = 1024
ANSWER_SECONDS = 5.0
UNCONFIRMED = Refusal(
    "unconfirmed", "The room moved or stalled, so this may or may not have happened."
)


class Runner:
    def __init__(self, hub: RoomHub, store: Store, room: Room, lease: str, shared: bool) -> None:
        self.room = room
        self.changes = ChangeTracker(hub.id, room, lease)
        self._hub, self._store = hub, store
        self._shared = shared  # with other nodes
        self._clock, self._bots = TickClock(), BotDriver()
        self._presence = Presence(shared, time.monotonic())
        self._notes: deque[bytes] = deque()
        self._status: Message = {}
        self._status_at = self._header_at = time.monotonic()

    def hear(self, note: bytes) -> None:
        if len(self._notes) < MAX_NOTES:  # past that, its senders time out
            self._notes.append(note)
            self._hub.wake()

    async def run(self) -> None:
        """Lives while anyone is connected, so a room that nobody watches costs nothing."""
        hub = self._hub
        self._status = self.status()
        await self._commit(Broadcast(), self._status)
        await hub.show(self.room, self._status)
        hub.outage = None
        while True:
            deserted = self._deserted()  # before the turn, so that it sees the last departure
            await self._turn()
            if hub.closing or (deserted and self._deserted()):
                break
            await hub.wait(min(self._clock.due, self._status_at + STATUS_SECONDS))
        await self._commit(Broadcast(), self.status(), awake=False)

    def _deserted(self) -> bool:
        return not (self._hub.visitors or self._presence.viewers(time.monotonic()))

    async def _turn(self) -> None:
        room = self.room
        room.pass_time(time.time())
        for sender, command in self._hub.take_commands() + await self._forwarded():
            await offload.for_room(room.effort(sender, command), room.handle, sender, command)
        dropped = self._drop_absent_players()

        start, due = time.monotonic(), self._clock.due
        self._clock.set(room.period, start)
        if ticked := self._clock.take(start):
            self._bots.move(room)
            await offload.for_room(room.tick_effort(), room.tick)
        update = await offload.for_room(
            0 if room.stepping else room.tick_effort(), room.take_update
        )
        await self._announce(update, dropped, start)

        now = time.monotonic()
        if ticked:
            metrics.TICK.observe(now - start)
            metrics.LATENESS.observe(now - due)
        self._clock.set(room.period, now)
        self._bots.look(room)
        if self._shared:
            self._hub.pending.refuse_all(UNCONFIRMED, older_than=ANSWER_SECONDS)

    async def _forwarded(self) -> list[tuple[Sender, Command]]:
        commands = []
        for _ in range(len(self._notes)):
            data = self._notes.popleft()
            note = await offload.for_room(
                len(data), FollowerMessage.decode, data, self.room.settings
            )
            self._presence.hear(note, time.monotonic())
            commands += note.commands
        return commands

    def _drop_absent_players(self) -> list[Sender]:
        hub, now = self._hub, time.monotonic()
        absent = [
            sender
            for seat in self.room.seats
            if (sender := seat.sender)
            and (
                hub.has_lost(sender)
                if sender.startswith(hub.node)
                else self._presence.has_lost(sender, now)
            )
        ]
        for sender in absent:
            self.room.disconnect(sender, time.time())
        return absent

    async def _announce(self, update: Update, dropped: list[Sender], now: float) -> None:
        broadcast = Broadcast.of(self._hub.id, self.room, update)
        # A node that was only slow still has these sockets, and they must claim their seats again.
        broadcast.closed += [(sender, messages.RESTARTING, "Connect again.") for sender in dropped]
        status = None
        if heartbeat := update.status_changed or now >= self._status_at + STATUS_FROM:
            self._status_at, status = now, self.status()
            if status != self._status:
                broadcast.status = self._status = status

        must_store = (
            update.status_changed
            or any(frame.edits or not frame.before for frame in update.frames)
            or now - self._header_at >= TOUCH_SECONDS
        )
        if must_store or broadcast.status:
            await self._commit(broadcast, status or self.status())
        elif self._shared and (broadcast or heartbeat):
            await self._commit(broadcast, None)
        if broadcast:
            await self._hub.deliver(broadcast)

    def status(self) -> Message:
        here = len(self._hub.broadcaster) if self._hub.ready.done() else 0
        return messages.status_message(self.room, here + self._presence.viewers(time.monotonic()))

    async def _commit(
        self, broadcast: Broadcast, status: Message | None, awake: bool = True
    ) -> None:
        def write_up() -> Saved:
            change = self.changes.change(broadcast.frames, status, time.time())
            change.awake = awake
            if change.listing == "public" and not awake:  # Play sends nobody to an abandoned match
                change.listing = ""
            if self._shared:
                change.broadcast = OwnerMessage.encode(change.progress, broadcast)
            return change

        change = await offload.for_room(self.changes.effort(broadcast.frames), write_up)
        await self._store.commit(self._hub.id, self.changes.lease, change)
        self._header_at = time.monotonic() if status else self._header_at
