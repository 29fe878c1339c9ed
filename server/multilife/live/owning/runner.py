"""Runs a room that this node owns: the only code that changes it, one turn at a time.

Nothing reaches a viewer until it is stored, but for plain steps, which stepping gives again.
"""

import time
from collections import deque
from typing import TYPE_CHECKING

from multilife.cluster.messages import FollowerMessage, OwnerMessage
from multilife.cluster.node import Lease, Node
from multilife.game.commands import Command
from multilife.game.room import Room
from multilife.game.seating.seats import grace_is_over
from multilife.game.updates import Sender, Update
from multilife.live.load import offload
from multilife.live.load.meter import Meter
from multilife.live.owning import outages
from multilife.live.owning.bot_driver import BotDriver
from multilife.live.owning.clock import TickClock
from multilife.live.owning.presence import Presence
from multilife.live.owning.saver import Saver
from multilife.live.visitors.broadcaster import Packets
from multilife.live.visitors.hub import RoomHub
from multilife.protocol.rooms import StatusMessage
from multilife.refusals import Refusal
from multilife.wire.broadcasts import Broadcast
from multilife.wire.messages import RESTARTING

if TYPE_CHECKING:
    from multilife.cluster.bus import Bus

# A status goes out with the first turn in this window, which is usually a tick's. It is also the
# followers' heartbeat.
STATUS_FROM, STATUS_SECONDS = 0.85, 0.97
MAX_REPORTS = 1024
NEAR_SECONDS = 0.105  # a placement waits for a tick that is this near, and does not wake the room


class Runner:
    def __init__(
        self, hub: RoomHub, room: Room, node: Node, lease: Lease, bus: "Bus | None", meter: Meter
    ) -> None:
        self._hub, self._room, self._node, self._lease, self._bus = hub, room, node, lease, bus
        self._meter = meter
        self._saver = Saver(hub.id, room, node, lease)
        self._clock, self._bots = TickClock(hub.passes.phases), BotDriver()
        self._presence = Presence(bus is not None, time.monotonic())
        self._reports: deque[bytes] = deque()
        self._status: StatusMessage | None = None
        self._status_at = self._told_at = time.monotonic()
        self._tick: tuple[float, float] | None = None  # when it was due and began, until it is sent
        self._packets: Packets = {}  # from `step`, for `send`
        self._untold = False  # whether `_status` is newer than the one that viewers have

    def hear(self, report: bytes) -> None:
        if len(self._reports) < MAX_REPORTS:  # past that, its senders time out
            self._reports.append(report)
            self._hub.wake()

    async def run(self, silent_since: float) -> None:
        """Lives while anyone is connected, so a room that nobody watches costs nothing."""
        hub, room = self._hub, self._room
        self._presence.inherit(room.senders(), silent_since)
        if not hub.ready.done() and grace_is_over(silent_since, time.time()):
            self._presence.expect_nobody(time.monotonic())  # a follower would have claimed it
        self._drop_absent_players()
        room.pass_time(time.time())
        self._status = self.status()
        self._require_reach()
        first = Broadcast(status=self._status, players=room.senders())
        await self._saver.save([], self._viewers())
        await self._tell_followers(first, stored=True)
        await hub.show(room, self._status)
        hub.outage = None
        try:
            while True:
                deserted = self._deserted()  # before the turn, so that it sees the last departure
                await self._turn()
                if hub.closing or (deserted and self._deserted()):
                    break
                is_small = room.board.area <= offload.BRIEF
                if self._saver.is_due(time.monotonic()):
                    self._saver.save_steps(self._viewers())
                await hub.wait(self._next_turn(), self if is_small else None)
                if self._saver.under_way:
                    await self._saver.under_way
        finally:
            self._clock.set(None, 0)
            self._saver.close()
        await self._saver.save([], self._viewers(), is_last=True)

    def status(self) -> StatusMessage:
        return self._room.status(self._viewers())

    def _viewers(self) -> int:
        here = len(self._hub.broadcaster) if self._hub.ready.done() else 0
        return here + self._presence.viewers(time.monotonic())

    def _deserted(self) -> bool:
        return not (self._hub.visitors or self._presence.viewers(time.monotonic()))

    def _require_reach(self) -> None:
        """A match must not go on against players who cannot be heard."""
        self._node.require(self._lease)
        if self._bus and not self._bus.connected:
            senders = self._room.seats.senders()
            if not all(map(self._hub.is_local, senders)):
                raise outages.cut_off()

    def _next_turn(self) -> float:
        return min(self._clock.due, self._status_at + STATUS_SECONDS)

    def step(self) -> bool:
        """A tick that turns out to be more than a plain step is finished by `_turn`."""
        hub, room, now = self._hub, self._room, time.monotonic()
        if hub.inbox or self._reports or self._saver.under_way or not room.stepping:
            return False
        self._require_reach()
        if heartbeat := now >= self._status_at + STATUS_FROM:
            if not self._is_settled():
                return False
            room.pass_time(time.time())
        if not self._begin_tick(now):
            return False
        room.tick()
        if not (frame := room.take_step()):
            return False
        status = self._news(now, is_urgent=False) if heartbeat else None
        if self._bus and self._presence.viewers(now):
            turn = self._for_followers(Broadcast(frames=[frame], status=status))
            self._bus.send(hub.id, "followers", turn)
        self._packets = hub.broadcaster.encode_step(frame, status)
        return True

    def send(self) -> None:
        self._hub.broadcaster.post(self._packets)
        self._count_tick()

    def prepare(self) -> float:
        self._bots.start_turns(self._room)
        if self._saver.is_due(time.monotonic()):
            self._saver.save_steps(self._viewers())
        return self._next_turn()

    def _is_settled(self) -> bool:
        """Whether a turn would find nobody to drop or to answer, and the same period."""
        hub, room = self._hub, self._room
        is_waited_for = hub.pending or hub.elsewhere(room.senders()) or not hub.visitors
        return not is_waited_for and self._meter.period(room) == self._clock.period

    async def _turn(self) -> None:
        room = self._room
        self._require_reach()
        room.pass_time(time.time())
        forwarded = await self._forwarded() if self._reports else []
        for sender, command in self._hub.take_commands() + forwarded:
            await self._handle(sender, command)
        dropped = self._drop_absent_players()

        start = time.monotonic()
        self._clock.set(self._meter.period(room), start)
        ticked = not self._tick and self._begin_tick(start)
        effort = room.tick_effort() if ticked or not room.stepping else 0
        await self._announce(await offload.for_room(effort, self._advance, ticked), dropped, start)

        self._clock.set(self._meter.period(room), time.monotonic())
        self._hub.tick_is_near = room.stepping and (self._clock.period or 0) < NEAR_SECONDS
        self._count_tick()
        self._bots.start_turns(room)
        if self._bus:
            self._hub.pending.expire()

    def _begin_tick(self, now: float) -> bool:
        due = self._clock.due
        if is_due := self._clock.take(now):
            self._tick = due, now
            self._bots.submit_moves(self._room)
        return is_due

    def _count_tick(self) -> None:
        if self._tick:
            (due, began), self._tick, now = self._tick, None, time.monotonic()
            self._meter.count_tick(self._room, now - began, now - due)

    def _advance(self, tick: bool) -> Update:
        if tick:
            self._room.tick()
        return self._room.take_update()

    async def _handle(self, sender: Sender, command: Command) -> None:
        room = self._room
        try:
            if room.would_begin(sender, command):
                self._meter.admit(self._hub.id, room)
        except Refusal as refusal:
            room.refuse(sender, command, refusal)
        else:
            await offload.for_room(room.effort(sender, command), room.handle, sender, command)

    async def _forwarded(self) -> list[tuple[Sender, Command]]:
        commands, settings = [], self._room.settings
        for _ in range(len(self._reports)):
            data = self._reports.popleft()
            if report := await offload.for_room(len(data), FollowerMessage.decode, data, settings):
                self._presence.hear(report, time.monotonic())
                commands += report.commands
        return commands

    def _drop_absent_players(self) -> list[Sender]:
        hub, presence, now = self._hub, self._presence, time.monotonic()
        if not (elsewhere := hub.elsewhere(self._room.senders())):
            return []
        absent = [each for each in elsewhere if hub.is_local(each) or presence.has_lost(each, now)]
        for sender in absent:
            self._room.disconnect(sender, presence.lost_at(sender, now) or time.time())
        return absent

    async def _announce(self, update: Update, dropped: list[Sender], now: float) -> None:
        broadcast = Broadcast.of(self._hub.id, self._room, update)
        # A node that was only slow still has these sockets, and they must claim their seats again.
        for sender in dropped:
            broadcast.closed.append((sender, RESTARTING, "Connect again."))
        last = self._status
        if heartbeat := update.status_changed or now >= self._status_at + STATUS_FROM:
            broadcast.status = self._news(now, update.status_changed)
        stored = (
            update.status_changed
            or any(frame.edits or not frame.before for frame in update.frames)
            or (heartbeat and not self._saver.has_steps and self._status != last)
        )
        if update.frames and self._room.replay_id:  # a result is about to be stored
            await self._hub.passes.let_others_finish(self)
        if stored and await self._saver.save(update.frames, self._viewers()):
            broadcast.status = self._status = self.status()
        if self._bus and (broadcast or heartbeat or stored) and self._presence.viewers(now):
            await self._tell_followers(broadcast, stored)
        if broadcast:
            await self._hub.deliver(broadcast)

    def _news(self, now: float, is_urgent: bool) -> StatusMessage | None:
        """The status, if viewers are to have it now."""
        self._status_at, status = now, self.status()
        self._untold |= status != self._status
        self._status = status
        if not self._untold or (not is_urgent and now < self._told_at + self._room.status_seconds):
            return None
        self._told_at, self._untold = now, False
        return status

    async def _tell_followers(self, broadcast: Broadcast, stored: bool) -> None:
        if self._bus:
            is_diff = all(each.before for each in broadcast.frames)
            effort = 0 if is_diff else self._room.board.area
            turn = await offload.for_room(effort, self._for_followers, broadcast, stored)
            self._bus.send(self._hub.id, "followers", turn)

    def _for_followers(self, broadcast: Broadcast, stored: bool = False) -> bytes:
        return OwnerMessage.encode(self._saver.progress, stored, broadcast)
