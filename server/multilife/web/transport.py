"""Hands each socket's transport to the endpoint, so that one framed message can go to thousands.

This is the only file that leans on uvicorn's internals; pyproject.toml bounds its version.
"""

import asyncio
import socket
from collections.abc import Callable
from typing import Any, ClassVar, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

UNSENT_BYTES = 128 * 1024  # past this the kernel takes no more, where it would take about 4 MB
CLOSE_SECONDS = 2.0


class DirectProtocol(WebSocketsSansIOProtocol):
    """A `Link`. It appears in the ASGI scope's extensions as "multilife.link"."""

    stall_seconds: ClassVar[float]

    congested = False
    on_drain: Callable[[], None] | None = None
    _abort_timer: asyncio.TimerHandle | None = None

    def write(self, packets: bytes) -> None:
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(packets)

    def close(self, code: int, reason: str) -> None:
        if self.close_sent or self.transport.is_closing():
            return
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.conn.send_close(code, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        # With this timer set, uvicorn waits for the peer's own close, so the code gets through.
        self.close_timer = self.loop.call_later(CLOSE_SECONDS, self.transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if hasattr(socket, "TCP_NOTSENT_LOWAT"):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, UNSENT_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        self._abort_after(None)
        super().connection_lost(exc)

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])["multilife.link"] = self
        await super().run_asgi()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.congested = True
        self._abort_after(self.stall_seconds)

    def resume_writing(self) -> None:
        super().resume_writing()
        self.congested = False
        self._abort_after(None)
        if self.on_drain:
            self.on_drain()

    def shutdown(self) -> None:
        super().shutdown()
        self._abort_after(0.5)

    def _abort_after(self, seconds: float | None) -> None:
        """Only an abort frees a peer that never reads: a close waits for the buffer to empty."""
        if self._abort_timer:
            self._abort_timer.cancel()
        if seconds is not None:
            self._abort_timer = self.loop.call_later(seconds, self.transport.abort)
