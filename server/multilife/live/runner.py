"""Runs a room that this node owns: the only code that touches it, one turn at a time.

Nothing reaches a viewer until it is stored, but for one node's plain steps.
"""

import time
from collections import deque

from multilife.game.commands import Command
from multilife.game.room import Room
from multilife.game.updates import Sender, Update
from multilife.live import heavy, metrics
from multilife.live.beat import Beat
from multilife.live.crew import Crew
from multilife.live.presence import Presence
from multilife.live.stage import Stage
from multilife.refusals import Refusal
from multilife.store.base import Saved, Store
from multilife.store.news import News, Note
from multilife.store.scribe import Scribe
from multilife.wire import messages
from multilife.wire.bulletins import Bulletin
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
    def __init__(self, stage: Stage, store: Store, room: Room, lease: str) -> None:
        self.room = room
        self.scribe = Scribe(stage.id, room, lease)
        self._stage, self._store = stage, store
        self._beat, self._crew = Beat(), Crew()
        self._presence = Presence(bool(store.cluster), time.monotonic())
        self._notes: deque[bytes] = deque()
        self._status: Message = {}
        self._status_at = self._header_at = time.monotonic()

    def hear(self, note: bytes) -> None:
        if len(self._notes) < MAX_NOTES:  # past that, its senders time out
            self._notes.append(note)
            self._stage.wake()

    async def run(self) -> None:
        """Lives while anyone is connected, so a room that nobody watches costs nothing."""
        stage = self._stage
        self._status = self.status()
        await self._commit(Bulletin(), self._status)
        await stage.show(self.room, self._status)
        stage.trouble = None
        while True:
            deserted = self._deserted()  # before the turn, so that it sees the last departure
            await self._turn()
            if stage.closing or (deserted and self._deserted()):
                break
            await stage.doze(min(self._beat.due, self._status_at + STATUS_SECONDS))
        await self._commit(Bulletin(), self.status(), awake=False)

    def _deserted(self) -> bool:
        return not (self._stage.visitors or self._presence.viewers(time.monotonic()))

    async def _turn(self) -> None:
        room = self.room
        room.pass_time(time.time())
        for sender, command in self._stage.take_commands() + await self._forwarded():
            await heavy.run(room.effort(sender, command), room.handle, sender, command)
        dropped = self._drop_absent_players()

        start, due = time.monotonic(), self._beat.due
        self._beat.set(room.period, start)
        if ticked := self._beat.take(start):
            self._crew.move(room)
            await heavy.run(room.tick_effort(), room.tick)
        update = await heavy.run(0 if room.stepping else room.tick_effort(), room.take_update)
        await self._announce(update, dropped, start)

        now = time.monotonic()
        if ticked:
            metrics.TICK.observe(now - start)
            metrics.LATENESS.observe(now - due)
        self._beat.set(room.period, now)
        self._crew.look(room)
        if self._store.cluster:
            self._stage.tickets.refuse_all(UNCONFIRMED, older_than=ANSWER_SECONDS)

    async def _forwarded(self) -> list[tuple[Sender, Command]]:
        commands = []
        for _ in range(len(self._notes)):
            data = self._notes.popleft()
            note = await heavy.run(len(data), Note.decode, data, self.room.settings)
            self._presence.hear(note, time.monotonic())
            commands += note.commands
        return commands

    def _drop_absent_players(self) -> list[Sender]:
        stage, now = self._stage, time.monotonic()
        absent = [
            sender
            for seat in self.room.seats
            if (sender := seat.sender)
            and (
                stage.has_lost(sender)
                if sender.startswith(stage.node)
                else self._presence.has_lost(sender, now)
            )
        ]
        for sender in absent:
            self.room.disconnect(sender, time.time())
        return absent

    async def _announce(self, update: Update, dropped: list[Sender], now: float) -> None:
        bulletin = Bulletin.of(self._stage.id, self.room, update)
        # A node that was only slow still has these sockets, and they must claim their seats again.
        bulletin.closed += [(sender, messages.RESTARTING, "Connect again.") for sender in dropped]
        status = None
        if heartbeat := update.status_changed or now >= self._status_at + STATUS_FROM:
            self._status_at, status = now, self.status()
            if status != self._status:
                bulletin.status = self._status = status

        must_store = (
            update.status_changed
            or any(frame.edits or not frame.before for frame in update.frames)
            or now - self._header_at >= TOUCH_SECONDS
        )
        if must_store or bulletin.status:
            await self._commit(bulletin, status or self.status())
        elif self._store.cluster and (bulletin or heartbeat):
            await self._commit(bulletin, None)
        if bulletin:
            await self._stage.deliver(bulletin)

    def status(self) -> Message:
        here = len(self._stage.audience) if self._stage.ready.done() else 0
        return messages.status_message(self.room, here + self._presence.viewers(time.monotonic()))

    async def _commit(self, bulletin: Bulletin, status: Message | None, awake: bool = True) -> None:
        def write_up() -> Saved:
            change = self.scribe.change(bulletin.frames, status, time.time())
            change.awake = awake
            if change.shelf == "public" and not awake:  # Play sends nobody to an abandoned match
                change.shelf = ""
            if self._store.cluster:
                change.bulletin = News.encode(change.progress, bulletin)
            return change

        change = await heavy.run(self.scribe.effort(bulletin.frames), write_up)
        await self._store.commit(self._stage.id, self.scribe.lease, change)
        self._header_at = time.monotonic() if status else self._header_at
