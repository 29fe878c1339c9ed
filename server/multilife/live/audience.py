"""Sends one room to its viewers. Nothing here waits for a socket."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from multilife.game.updates import Frame, Reply, Sender
from multilife.wire.frames import Encoding, encode_diff, encode_snapshot
from multilife.wire.messages import Message, reply_message
from multilife.wire.packets import frame_packet, message_packet

MAX_HELD_REPLIES = 1024
TOO_SLOW = 1013


class Link(Protocol):
    """The sending half of a WebSocket."""

    congested: bool  # it holds all the unsent bytes that it should
    on_drain: Callable[[], None] | None  # called when congestion ends

    def write(self, packets: bytes) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


@dataclass(slots=True, eq=False)
class Viewer:
    id: Sender
    link: Link
    encoding: Encoding
    behind: bool = True  # it has missed something, so diffs mean nothing to it
    held: list[bytes] = field(default_factory=list)  # replies that wait until it has caught up


class Audience:
    """Keeps the latest of everything it sent, so a joiner's snapshot always fits the next diff."""

    def __init__(self, room: Message, frame: Frame, status: Message) -> None:
        self.room, self.frame, self.status = room, frame, status
        self._viewers: dict[Sender, Viewer] = {}
        self._snapshots: dict[Encoding, bytes] = {}

    def __len__(self) -> int:
        return len(self._viewers)

    def add(self, viewer: Viewer) -> None:
        self._viewers[viewer.id] = viewer
        viewer.link.on_drain = lambda: self._catch_up(viewer)
        self._catch_up(viewer)

    def remove(self, viewer: Viewer) -> None:
        del self._viewers[viewer.id]
        viewer.link.on_drain = None

    def publish(self, room: Message | None, frames: list[Frame], status: Message | None) -> None:
        head = message_packet(room) if room else b""
        tail = message_packet(status) if status else b""
        self.room, self.status = room or self.room, status or self.status
        if frames:
            self.frame = frames[-1]
            self._snapshots.clear()

        packets: dict[Encoding, bytes] = {}
        for viewer in self._viewers.values():
            if viewer.link.congested:
                viewer.behind = True
                continue
            if viewer.encoding not in packets:
                packets[viewer.encoding] = head + self._packets(frames, viewer.encoding) + tail
            viewer.link.write(packets[viewer.encoding])

    def resync(self, viewer: Viewer) -> None:
        if viewer.link.congested:
            viewer.behind = True
        else:
            viewer.link.write(self._snapshot(viewer.encoding))

    def reply(self, reply: Reply) -> None:
        """Replies are never dropped, and never overtake the frame that shows their effect."""
        viewer = self._viewers.get(reply.to)
        if viewer is None:
            return
        packet = message_packet(reply_message(reply))
        if not viewer.link.congested:
            viewer.link.write(packet)
        elif len(viewer.held) < MAX_HELD_REPLIES:
            viewer.held.append(packet)
        else:
            viewer.link.close(TOO_SLOW, "Too many replies are unread.")

    def close(self, code: int, reason: str, only: Iterable[Sender] | None = None) -> None:
        for sender in list(self._viewers if only is None else only):
            if viewer := self._viewers.get(sender):
                viewer.link.close(code, reason)

    def _catch_up(self, viewer: Viewer) -> None:
        packets, viewer.held = viewer.held, []
        if viewer.behind:
            viewer.behind = False
            snapshot = self._snapshot(viewer.encoding)
            packets[:0] = message_packet(self.room), snapshot, message_packet(self.status)
        viewer.link.write(b"".join(packets))

    def _packets(self, frames: list[Frame], encoding: Encoding) -> bytes:
        if any(frame.before is None for frame in frames):
            return self._snapshot(encoding)
        return b"".join(frame_packet(encode_diff(frame, encoding), encoding) for frame in frames)

    def _snapshot(self, encoding: Encoding) -> bytes:
        if encoding not in self._snapshots:
            payload = encode_snapshot(self.frame, encoding)
            self._snapshots[encoding] = frame_packet(payload, encoding)
        return self._snapshots[encoding]
