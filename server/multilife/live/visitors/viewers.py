"""Viewers, in groups that share their bytes and are written to together."""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from multilife.game.updates import Sender
from multilife.live.load import metrics
from multilife.protocol.messages import Message
from multilife.wire.frames import Encoding

GROUP_SIZE = 250  # about 2.5 ms of writing
# With more viewers than these, spectators get their frames in batches. A write costs the same
# whatever it holds, so only fewer of them make a crowd cheaper.
CROWD, BATCH_SECONDS = 1024, 0.3
HUGE_CROWD, HUGE_BATCH_SECONDS = 5000, 0.75

# Multiples of the golden ratio spread evenly round a circle, however many there are.
_PHASES = (n * 0.618034 % 1 for n in itertools.count())


class Socket(Protocol):
    """The sending half of a WebSocket."""

    congested: bool  # it holds all the unsent bytes that it should
    on_drain: Callable[[], None] | None  # called when it has sent them
    write: Callable[[bytes], None]

    def close(self, code: int, reason: str) -> None: ...


@dataclass(slots=True, eq=False)
class Viewer:
    id: Sender
    socket: Socket
    encoding: Encoding
    wants_pointers: bool = False
    is_lean: bool = False  # it takes a census in place of a status
    group: "ViewerGroup | None" = None  # None while it waits for a snapshot
    sent: int = 0  # how much of its group's backlog it already has
    knows: tuple[Message, ...] = ()  # the `room` and `status` that it had on leaving its group
    held: list[bytes] = field(default_factory=list)  # replies that wait for that snapshot


class ViewerGroup:
    """Viewers of one encoding who are in step with the room."""

    def __init__(
        self,
        encoding: Encoding,
        is_lean: bool,
        has_players: bool,
        on_lagging: Callable[[Viewer], None],
    ) -> None:
        self.encoding, self.is_lean, self.has_players = encoding, is_lean, has_players
        self.viewers: dict[Viewer, None] = {}
        self._on_lagging = on_lagging
        self._backlog: list[bytes] = []
        self._phase = next(_PHASES)

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = None
        viewer.group, viewer.sent = self, len(self._backlog)

    def remove(self, viewer: Viewer) -> None:
        del self.viewers[viewer]
        viewer.group = None

    def post(self, packets: bytes, audience: int, at_once: bool = False) -> None:
        """Unless `at_once`, players are written to when the other rooms have had their turns."""
        if at_once and self.has_players and not self._backlog:
            self._write(packets)
            return
        self._backlog.append(packets)
        if len(self._backlog) == 1:
            loop = asyncio.get_running_loop()
            if self.has_players:
                loop.call_soon(self._flush)
            elif audience > CROWD:  # each group has its own moment, so no tick waits for them all
                seconds = HUGE_BATCH_SECONDS if audience > HUGE_CROWD else BATCH_SECONDS
                loop.call_later((self._phase * seconds - loop.time()) % seconds, self._flush)
            else:  # after the players' groups
                loop.call_soon(loop.call_soon, self._flush)

    def settle(self, viewer: Viewer, more: bytes = b"") -> None:
        """Send one viewer its share of the backlog now, and then something of its own."""
        if packets := b"".join([*self._backlog[viewer.sent :], more]):
            viewer.socket.write(packets)
            viewer.sent = len(self._backlog)

    def _flush(self) -> None:
        self._write(b"".join(self._backlog))
        self._backlog.clear()

    def _write(self, packets: bytes) -> None:
        for viewer in tuple(self.viewers):
            if viewer.socket.congested:
                self._on_lagging(viewer)
            elif viewer.sent:
                self.settle(viewer)
                viewer.sent = 0
            else:
                viewer.socket.write(packets)
        metrics.BYTES.total += len(packets) * len(self.viewers)
