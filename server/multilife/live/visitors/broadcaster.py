"""Sends one room to its viewers. Nothing here waits for a socket."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import islice

from multilife.game.updates import Frame, Sender
from multilife.live.load import metrics, offload
from multilife.live.visitors.viewers import GROUP_SIZE, Viewer, ViewerGroup
from multilife.protocol.messages import Notice, Reply, Seated, Unseated
from multilife.protocol.rooms import RoomMessage, StatusMessage
from multilife.wire.broadcasts import Broadcast
from multilife.wire.census import census_between
from multilife.wire.frames import Encoding, encode_diff, encode_snapshot
from multilife.wire.messages import TRY_LATER
from multilife.wire.packets import frame_packet, message_packet

MAX_HELD_REPLIES = 1024
MAX_POINTED_TO = 256  # spectators who are sent pointers; those who came first
SNAPSHOT_BYTES_AT_ONCE = 1024 * 1024
SNAPSHOTS_AT_ONCE = 100
SNAPSHOT_PAUSE = 0.01

Packets = dict[ViewerGroup, bytes]


class Broadcaster:
    """Keeps the latest of everything it sent, so a joiner's snapshot always fits the next diff."""

    def __init__(self, room: RoomMessage, frame: Frame, status: StatusMessage) -> None:
        self.room, self.frame, self.status = room, frame, status
        self.viewers: dict[Sender, Viewer] = {}
        self.players: list[Sender] = []
        self._wanting_pointers: dict[Sender, None] = {}
        self._groups: list[ViewerGroup] = []
        self._waiting: dict[Viewer, None] = {}  # for a snapshot, and able to take one
        self._snapshots: dict[bool, bytes] = {}  # of `frame`, by whether it is JSON
        self._lock = asyncio.Lock()  # held while `frame` is being encoded or replaced
        self._admitting: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self.viewers)

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer.id] = viewer
        if viewer.wants_pointers:
            self._wanting_pointers[viewer.id] = None
        viewer.socket.on_drain = partial(self._queue, viewer)
        self._queue(viewer)

    def remove(self, viewer: Viewer) -> None:
        del self.viewers[viewer.id]
        self._wanting_pointers.pop(viewer.id, None)
        self._waiting.pop(viewer, None)
        self._ungroup(viewer)
        viewer.socket.on_drain = None

    def resync(self, viewer: Viewer) -> None:
        if viewer.group:
            viewer.group.settle(viewer)
            self._ungroup(viewer)
            viewer.knows = self.room, self.status
            self._queue(viewer)

    async def publish(self, broadcast: Broadcast, answer: Callable[[Sender, Reply], None]) -> None:
        async with self._lock:
            await self._send(broadcast)
            if broadcast.players is not None:
                self._regroup_players(broadcast.players)
            for sender, message in broadcast.replies:
                answer(sender, message)
            for senders, notice in broadcast.notices:
                self._notify(senders, notice)
            for sender in broadcast.unseated:
                self.reply(sender, {"type": "unseated"})
            for sender, code, reason in broadcast.closed:
                if viewer := self.viewers.get(sender):
                    _close(viewer, code, reason)

    def encode_step(self, frame: Frame, status: StatusMessage | None) -> Packets:
        """For `post`, with no wait. Its board must be too small for any work to leave the loop."""
        self.frame, diffs, packets = frame, {}, {}
        self._snapshots.clear()
        for group in self._groups:
            if (encoding := group.encoding) not in diffs:
                diffs[encoding] = frame_packet(encode_diff(frame, encoding), encoding)
            packets[group] = diffs[encoding]
        frame.before = None  # so the next room's board gets memory that is still in the cache
        if status:
            tails = self._adopt(status, is_whole=False)
            return {group: diff + tails[group.is_lean] for group, diff in packets.items()}
        return packets

    def post(self, packets: Packets) -> None:
        for group, packet in packets.items():
            group.post(packet, len(self.viewers), at_once=True)

    def reply(self, sender: Sender, message: Reply | Unseated | Seated) -> None:
        """Replies are never dropped, and never overtake the frame that shows their effect."""
        viewer = self.viewers.get(sender)
        if viewer is None:
            return
        if message["type"] == "error":
            metrics.REFUSALS.labels(message["code"]).inc()
        if viewer.group and viewer.socket.congested:
            self._skip(viewer)
        if viewer.group:
            viewer.group.settle(viewer, message_packet(message))
        elif len(viewer.held) < MAX_HELD_REPLIES:
            viewer.held.append(message_packet(message))
        else:
            viewer.socket.close(TRY_LATER, "Too many replies are unread.")

    def _notify(self, senders: list[Sender] | None, notice: Notice) -> None:
        """A viewer who has fallen behind misses all but a change of seat."""
        packet = message_packet(notice)
        if notice["type"] == "pointer":
            wanting = self._wanting_pointers
            senders = [*{*islice(wanting, MAX_POINTED_TO), *(wanting.keys() & self.players)}]
        if senders is None:
            for group in tuple(self._groups):
                group.post(packet, len(self.viewers))
        for sender in senders or ():
            if notice["type"] == "seated":
                self.reply(sender, notice)
            elif (
                (viewer := self.viewers.get(sender))
                and viewer.group
                and not viewer.socket.congested
            ):
                viewer.group.settle(viewer, packet)
                metrics.BYTES.total += len(packet)

    def close(self, code: int, reason: str) -> None:
        for viewer in self.viewers.values():
            _close(viewer, code, reason)

    async def _send(self, broadcast: Broadcast) -> None:
        head = message_packet(broadcast.room) if broadcast.room else b""
        frames = broadcast.frames
        if frames:
            self.frame = frames[-1]
            self._snapshots.clear()
        packets = {}
        for encoding in {group.encoding for group in self._groups}:
            if all(frame.before for frame in frames):
                # A predicted diff is little more than a checksum.
                effort = self.frame.board.area // (4 if encoding == "predicted" else 1)
                body = await offload.for_room(effort, _diffs, frames, encoding)
            else:
                body = await self._snapshot(encoding)
            packets[encoding] = head + body

        self.room, status = broadcast.room or self.room, broadcast.status
        tails = self._adopt(status, is_whole=bool(head)) if status else {}
        if head or frames or status:
            for group in tuple(self._groups):
                tail = tails.get(group.is_lean, b"")
                group.post(packets[group.encoding] + tail, len(self.viewers))

    def _adopt(self, status: StatusMessage, is_whole: bool) -> dict[bool, bytes]:
        """Gives what tells a viewer of it, by whether the viewer is lean."""
        last, self.status, tails = self.status, status, {}
        for is_lean in {group.is_lean for group in self._groups}:
            census = is_lean and not is_whole and census_between(last, status)
            tails[is_lean] = message_packet(census or status)
        return tails

    def _regroup_players(self, players: list[Sender]) -> None:
        moved, self.players = set(players) ^ set(self.players), players
        for sender in moved:
            if (viewer := self.viewers.get(sender)) and viewer.group:
                viewer.group.settle(viewer)
                self._ungroup(viewer)
                self._group(viewer)

    def _group(self, viewer: Viewer) -> None:
        kind = viewer.encoding, viewer.is_lean, viewer.id in self.players
        fitting = (s for s in self._groups if (s.encoding, s.is_lean, s.has_players) == kind)
        group = next((s for s in fitting if len(s.viewers) < GROUP_SIZE), None)
        if group is None:
            group = ViewerGroup(*kind, on_lagging=self._skip)
            self._groups.append(group)
        group.add(viewer)

    def _skip(self, viewer: Viewer) -> None:
        metrics.SKIPPED.inc()
        self._ungroup(viewer)

    def _ungroup(self, viewer: Viewer) -> None:
        """From here on it misses frames, until its socket drains or it is queued."""
        if group := viewer.group:
            group.remove(viewer)
            viewer.knows = ()
            if not group.viewers:
                self._groups.remove(group)

    def _queue(self, viewer: Viewer) -> None:
        if viewer.group is None and not viewer.socket.congested:
            self._waiting[viewer] = None
            self._admitting = self._admitting or asyncio.create_task(self._admit_waiting())

    async def _admit_waiting(self) -> None:
        """Bring in those who wait, a few at a time, so that a burst of them makes no tick late."""
        try:
            while self._waiting:
                async with self._lock:
                    await self._admit_some()
                if self._waiting:
                    await asyncio.sleep(SNAPSHOT_PAUSE)
        finally:
            self._admitting = None

    async def _admit_some(self) -> None:
        sent = 0
        for viewer in list(self._waiting)[:SNAPSHOTS_AT_ONCE]:
            snapshot = await self._snapshot(viewer.encoding)
            if viewer in self._waiting:  # it may have left while that was encoded
                del self._waiting[viewer]
                room, status = (
                    b"" if message in viewer.knows else message_packet(message)
                    for message in (self.room, self.status)
                )
                viewer.socket.write(b"".join([room, snapshot, status, *viewer.held]))
                viewer.held.clear()
                self._group(viewer)
                sent += len(snapshot)
                metrics.BYTES.total += len(snapshot)
                if sent > SNAPSHOT_BYTES_AT_ONCE:
                    return

    async def _snapshot(self, encoding: Encoding) -> bytes:
        is_json = encoding == "json"
        if is_json not in self._snapshots:
            payload = await offload.for_room(
                self.frame.board.area, encode_snapshot, self.frame, encoding
            )
            self._snapshots[is_json] = frame_packet(payload, encoding)
        return self._snapshots[is_json]


def _close(viewer: Viewer, code: int, reason: str) -> None:
    if viewer.group:
        viewer.group.settle(viewer)
    viewer.socket.close(code, reason)


def _diffs(frames: list[Frame], encoding: Encoding) -> bytes:
    return b"".join([frame_packet(encode_diff(frame, encoding), encoding) for frame in frames])
