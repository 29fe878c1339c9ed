"""Runs one room: the only code that touches it, one turn at a time."""

import asyncio
import logging
import time
from collections import deque

from multilife.game.commands import Command
from multilife.game.room import Room
from multilife.game.updates import Answer, Sender
from multilife.live.audience import Audience
from multilife.live.beat import Beat
from multilife.live.crew import Crew
from multilife.live.heavy import for_board
from multilife.live.ids import new_secret
from multilife.live.viewers import Viewer
from multilife.refusals import Refusal
from multilife.wire.bulletins import Bulletin
from multilife.wire.messages import SEAT_REPLACED, reply_message, room_message, status_message

logger = logging.getLogger(__name__)

MAX_INBOX = 1024
STATUS_SECONDS = 1.0
INTERNAL_ERROR = 1011


class Runner:
    def __init__(self, room_id: str, room: Room) -> None:
        self.id = room_id
        self.room = room
        self.audience = Audience(room_message(room_id, room), room.frame, status_message(room, 0))
        self._inbox: deque[tuple[Sender, Command | None]] = deque()  # None: the sender has gone
        self._asked: dict[Sender, asyncio.Future[Answer | Refusal]] = {}
        self._beat = Beat()
        self._crew = Crew()
        self._status_due = 0.0
        self._status_sent = self.audience.status
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def connect(self, viewer: Viewer) -> None:
        self.audience.status = status_message(self.room, len(self.audience) + 1)
        self.audience.add(viewer)
        if self._task is None:
            self._status_sent = self.audience.status
        self._rouse()

    def disconnect(self, viewer: Viewer) -> None:
        self.audience.remove(viewer)
        self._inbox.append((viewer.id, None))
        self._wake.set()

    def submit(self, sender: Sender, command: Command) -> None:
        if len(self._inbox) >= MAX_INBOX:
            raise Refusal("rate_limited", f"{MAX_INBOX:,} commands already wait for this room.")
        self._inbox.append((sender, command))
        self._rouse()

    async def ask(self, command: Command) -> Answer:
        """Carry out a command that came by HTTP, or raise its refusal."""
        sender = new_secret()
        self.submit(sender, command)
        answer = self._asked[sender] = asyncio.get_running_loop().create_future()
        outcome: Answer | Refusal = await asyncio.shield(answer)
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def _rouse(self) -> None:
        self._wake.set()
        self._task = self._task or asyncio.create_task(self._run())

    async def _run(self) -> None:
        """Lives while anyone is connected, so a room that nobody watches costs no time."""
        loop = asyncio.get_running_loop()
        while len(self.audience) or self._inbox:
            self._wake.clear()
            try:
                await self._turn()
            except Exception:
                logger.exception("Room %s failed", self.id)
                self._beat = Beat()
                self.audience.close(INTERNAL_ERROR, "The room failed. Connect again.")
                self._status_due = time.monotonic() + STATUS_SECONDS
            delay = min(self._beat.due, self._status_due) - time.monotonic()
            timer = loop.call_later(delay, self._wake.set)
            await self._wake.wait()
            timer.cancel()
        self._beat = Beat()
        self._task = None

    async def _turn(self) -> None:
        room = self.room
        room.pass_time(time.time())
        for _ in range(len(self._inbox)):
            sender, command = self._inbox.popleft()
            if command is None:
                room.disconnect(sender, time.time())
            elif room.is_slow(command):
                await asyncio.to_thread(room.handle, sender, command)
            else:
                room.handle(sender, command)

        now = time.monotonic()
        self._beat.set(room.period, now)
        if self._beat.take(now):
            self._crew.move(room)
            await for_board(room.board, room.tick)
        if bulletin := self._bulletin(now):
            await self.audience.publish(bulletin)
        self._beat.set(room.period, now)
        self._crew.look(room)

    def _bulletin(self, now: float) -> Bulletin:
        update = self.room.take_update()
        bulletin = Bulletin(frames=update.frames)
        if update.settings_changed:
            bulletin.room = room_message(self.id, self.room)
        if update.status_changed or now >= self._status_due - 0.001:
            self._status_due = now + STATUS_SECONDS
            bulletin.players = [seat.sender for seat in self.room.seats if seat.sender]
            status = status_message(self.room, len(self.audience))
            if status != self._status_sent:
                bulletin.status = self._status_sent = status
        for reply in update.replies:
            if asked := self._asked.pop(reply.to, None):
                asked.set_result(reply.outcome)
            bulletin.replies.append((reply.to, reply_message(reply)))
        reason = "A newer connection took the seat."
        bulletin.closed = [(sender, SEAT_REPLACED, reason) for sender in update.replaced]
        return bulletin
