"""Sends one room to its viewers. Nothing here waits for a socket."""

import asyncio
from collections.abc import Callable
from functools import partial

from multilife.game.updates import Frame, Sender
from multilife.live import heavy, metrics
from multilife.live.viewers import SECTION_SIZE, Section, Viewer
from multilife.wire.bulletins import Bulletin
from multilife.wire.frames import Encoding, encode_diff, encode_snapshot
from multilife.wire.messages import TRY_LATER, Message
from multilife.wire.packets import frame_packet, message_packet

CROWD = 1024  # with more viewers than this, spectators get their frames in batches
MAX_HELD_REPLIES = 1024
SNAPSHOT_BYTES_AT_ONCE = 1024 * 1024
SNAPSHOTS_AT_ONCE = 100
SNAPSHOT_PAUSE = 0.01


class Audience:
    """Keeps the latest of everything it sent, so a joiner's snapshot always fits the next diff."""

    def __init__(self, room: Message, frame: Frame, status: Message) -> None:
        self.room, self.frame, self.status = room, frame, status
        self.viewers: dict[Sender, Viewer] = {}
        self.players: list[Sender] = []
        self._sections: list[Section] = []
        self._waiting: dict[Viewer, None] = {}  # for a snapshot, and able to take one
        self._snapshots: dict[bool, bytes] = {}  # of `frame`, by whether it is JSON
        self._turn = asyncio.Lock()  # held while `frame` is being encoded or replaced
        self._ushering: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self.viewers)

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer.id] = viewer
        viewer.link.on_drain = partial(self._queue, viewer)
        self._queue(viewer)

    def remove(self, viewer: Viewer) -> None:
        del self.viewers[viewer.id]
        self._waiting.pop(viewer, None)
        self._unseat(viewer)
        viewer.link.on_drain = None

    def resync(self, viewer: Viewer) -> None:
        if viewer.section:
            viewer.section.settle(viewer)
            self._unseat(viewer)
            viewer.knows = self.room, self.status
            self._queue(viewer)

    async def publish(self, bulletin: Bulletin, answer: Callable[[Sender, Message], None]) -> None:
        async with self._turn:
            await self._broadcast(bulletin)
            if bulletin.players is not None:
                self._seat_players(bulletin.players)
            for sender, message in bulletin.replies:
                answer(sender, message)
            for sender in bulletin.unseated:
                self.reply(sender, {"type": "unseated"})
            for sender, code, reason in bulletin.closed:
                if viewer := self.viewers.get(sender):
                    viewer.link.close(code, reason)

    def reply(self, sender: Sender, message: Message) -> None:
        """Replies are never dropped, and never overtake the frame that shows their effect."""
        viewer = self.viewers.get(sender)
        if viewer is None:
            return
        if message["type"] == "error":
            metrics.REFUSALS.labels(message["code"]).inc()
        if viewer.section and viewer.link.congested:
            self._skip(viewer)
        if viewer.section:
            viewer.section.settle(viewer)
            viewer.link.write(message_packet(message))
        elif len(viewer.held) < MAX_HELD_REPLIES:
            viewer.held.append(message_packet(message))
        else:
            viewer.link.close(TRY_LATER, "Too many replies are unread.")

    def close(self, code: int, reason: str) -> None:
        for viewer in self.viewers.values():
            viewer.link.close(code, reason)

    async def _broadcast(self, bulletin: Bulletin) -> None:
        head = message_packet(bulletin.room) if bulletin.room else b""
        tail = message_packet(bulletin.status) if bulletin.status else b""
        frames = bulletin.frames
        if frames:
            self.frame = frames[-1]
            self._snapshots.clear()
        packets = {}
        for encoding in {section.encoding for section in self._sections}:
            if all(frame.before for frame in frames):
                body = await heavy.run(self.frame.board.area, _diffs, frames, encoding)
            else:
                body = await self._snapshot(encoding)
            packets[encoding] = head + body + tail

        self.room, self.status = bulletin.room or self.room, bulletin.status or self.status
        if head or frames or tail:
            for section in tuple(self._sections):
                section.post(packets[section.encoding], batched=len(self.viewers) > CROWD)

    def _seat_players(self, players: list[Sender]) -> None:
        moved, self.players = set(players) ^ set(self.players), players
        for sender in moved:
            if (viewer := self.viewers.get(sender)) and viewer.section:
                viewer.section.settle(viewer)
                self._unseat(viewer)
                self._seat(viewer)

    def _seat(self, viewer: Viewer) -> None:
        kind = viewer.encoding, viewer.id in self.players
        fitting = (s for s in self._sections if (s.encoding, s.front) == kind)
        section = next((s for s in fitting if len(s.viewers) < SECTION_SIZE), None)
        if section is None:
            section = Section(*kind, on_lagging=self._skip)
            self._sections.append(section)
        section.add(viewer)

    def _skip(self, viewer: Viewer) -> None:
        metrics.SKIPPED.inc()
        self._unseat(viewer)

    def _unseat(self, viewer: Viewer) -> None:
        """From here on it misses frames, until its link drains or it is queued."""
        if section := viewer.section:
            section.remove(viewer)
            viewer.knows = ()
            if not section.viewers:
                self._sections.remove(section)

    def _queue(self, viewer: Viewer) -> None:
        if viewer.section is None and not viewer.link.congested:
            self._waiting[viewer] = None
            self._ushering = self._ushering or asyncio.create_task(self._usher())

    async def _usher(self) -> None:
        """Bring in those who wait, a few at a time, so that a burst of them makes no tick late."""
        try:
            while self._waiting:
                async with self._turn:
                    await self._admit_some()
                if self._waiting:
                    await asyncio.sleep(SNAPSHOT_PAUSE)
        finally:
            self._ushering = None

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
                viewer.link.write(b"".join([room, snapshot, status, *viewer.held]))
                viewer.held.clear()
                self._seat(viewer)
                sent += len(snapshot)
                metrics.BYTES.inc(len(snapshot))
                if sent > SNAPSHOT_BYTES_AT_ONCE:
                    return

    async def _snapshot(self, encoding: Encoding) -> bytes:
        is_json = encoding == "json"
        if is_json not in self._snapshots:
            payload = await heavy.run(self.frame.board.area, encode_snapshot, self.frame, encoding)
            self._snapshots[is_json] = frame_packet(payload, encoding)
        return self._snapshots[is_json]


def _diffs(frames: list[Frame], encoding: Encoding) -> bytes:
    return b"".join([frame_packet(encode_diff(frame, encoding), encoding) for frame in frames])
