"""Hands each socket's transport to the endpoint, so that one framed message can go to thousands.

This is the only file that leans on uvicorn's internals; pyproject.toml bounds its version.
"""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, ClassVar, cast

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from multilife.web.sockets import stagger

UNSENT_BYTES = 128 * 1024  # past this the kernel takes no more, where it would take about 4 MB
OVERFLOW_BYTES = 64 * 1024  # lets small diffs queue behind a snapshot that is still on its way
SLICE_BYTES = 1024  # of input, parsed in one pass of the event loop
CLOSE_SECONDS = 2.0
REQUEST_SECONDS = 30.0  # for a new connection to say what it wants


class PacedHttpProtocol(HttpToolsProtocol):
    """A request's first bytes wait their turn, so that a burst of visitors makes no tick late."""

    _admitted = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadline = self.loop.call_later(REQUEST_SECONDS, transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._admitted:
            super().data_received(data)
        else:
            self.transport.pause_reading()
            stagger.queue(partial(self._admit, data))

    def on_headers_complete(self) -> None:
        self._deadline.cancel()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._admitted = False

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # a cycle: see garbage.py

    def _admit(self, data: bytes) -> None:
        self._admitted = True
        if not self.transport.is_closing():
            self.transport.resume_reading()
            super().data_received(data)


class DirectProtocol(WebSocketsSansIOProtocol):
    """A `Socket`. It appears in the ASGI scope's extensions as "multilife.socket"."""

    __slots__ = ("congested", "write")  # read for every frame, and quicker to reach here

    stall_seconds: ClassVar[float]

    congested: bool
    write: Callable[[bytes], None]  # the transport's own, unless it is full or closing
    on_drain: Callable[[], None] | None = None
    _overflow = 0  # bytes written since the transport asked for a pause
    _unread = memoryview(b"")
    _feeding = False
    _hear: Callable[[str | bytes], Awaitable[None] | None] | None = None  # while `listen` is idle
    _rest: Awaitable[None] | None = None  # of the message that the queue's first event stands for
    answered_at = 0.0  # by the loop's clock, its last pong
    _abort_timer: asyncio.TimerHandle | None = None

    def close(self, code: int, reason: str) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.conn.send_close(code, reason.encode()[:123].decode(errors="ignore"))
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent, self.write = True, _discard
        # With this timer set, uvicorn waits for the peer's own close, so the code gets through.
        self.close_timer = self.loop.call_later(CLOSE_SECONDS, self.transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.congested, self.write = False, self.transport.write
        raw = transport.get_extra_info("socket")
        if hasattr(socket, "TCP_NOTSENT_LOWAT"):
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        self._abort_after(None)
        self.disconnected, self.write = True, _discard
        stagger.queue(partial(self._let_go, exc))

    def _let_go(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        del self.conn.parser  # a cycle: see garbage.py

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])["multilife.socket"] = self
        await super().run_asgi()
        del self.scope  # another cycle

    # One read can hold 30,000 tiny messages, and parsing them in one go would stall every room.

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated or (len(data) <= SLICE_BYTES and not self._unread):
            super().data_received(data)
        else:
            self._unread = memoryview(bytes(self._unread) + data)
            self.transport.pause_reading()
            self._feed_soon()

    async def listen(self, hear: Callable[[str | bytes], Awaitable[None] | None]) -> None:
        """Until the socket closes. What `hear` gives to wait for holds back the next messages."""
        while True:
            self._hear = hear
            try:
                event = await self.receive()
            finally:
                self._hear = None
            if rest := self._rest:
                self._rest = None
            elif event["type"] == "websocket.receive":
                rest = hear(event.get("bytes") or event.get("text") or "")
            else:
                return
            if rest:
                await rest

    def handle_text(self, event: Frame) -> None:
        """Most messages need no wait, and are heard here without waking a task."""
        data = bytes(event.data)
        if not (self._hear and event.fin and self.queue.empty() and data.isascii()):
            super().handle_text(event)
        elif not self.close_sent and (rest := self._hear(data.decode())):
            self._rest = rest
            self.queue.put_nowait({"type": "websocket.receive", "text": ""})

    async def receive(self) -> ASGIReceiveEvent:
        event = await self.queue.get()
        if self.read_paused and self.queue.empty():
            self._feed_soon()
        return event

    def _feed_soon(self) -> None:
        if not self._feeding:
            self._feeding = True
            self.loop.call_soon(self._feed)

    def _feed(self) -> None:
        self._feeding = False
        if self.transport.is_closing() or (self.read_paused and not self.queue.empty()):
            return
        if self._unread:
            data, self._unread = bytes(self._unread[:SLICE_BYTES]), self._unread[SLICE_BYTES:]
            super().data_received(data)
            self._feed_soon()
        else:
            self._unread, self.read_paused = DirectProtocol._unread, False
            self.transport.resume_reading()

    # Only an abort frees a peer that never reads: a close waits for the buffer to empty.

    def pause_writing(self) -> None:
        super().pause_writing()
        if self.write is not _discard:
            self._overflow, self.write = 0, self._write_while_full
        self._abort_after(self.stall_seconds)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.write is not _discard:
            self.congested, self.write = False, self.transport.write
        self._abort_after(None)
        if self.on_drain:
            self.on_drain()

    def _write_while_full(self, packets: bytes) -> None:
        self._overflow += len(packets)
        self.congested = self._overflow > OVERFLOW_BYTES
        self.transport.write(packets)

    def handle_pong(self, _event: object) -> None:
        self.answered_at = self.loop.time()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._abort_after(0)

    def shutdown(self) -> None:
        if not self.transport.is_closing():
            super().shutdown()
        self._abort_after(0.5)

    def _abort_after(self, seconds: float | None) -> None:
        if self._abort_timer:
            self._abort_timer.cancel()
        if seconds is not None:
            self._abort_timer = self.loop.call_later(seconds, self.transport.abort)


def _discard(_packets: bytes) -> None:
    """Nothing may follow a close."""
