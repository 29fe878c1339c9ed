"""Runs the application on uvicorn."""

import gc
import logging
import socket
import sys

import uvicorn

from multilife.live.warm_up import warm_up
from multilife.settings import Settings
from multilife.web.app import create_app
from multilife.web.transport import DirectProtocol
from multilife.wire.commands import MAX_MESSAGE_BYTES


class Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        host, port = self.servers[0].sockets[0].getsockname()[:2]
        host = f"[{host}]" if ":" in host else host
        print(f"Multilife is running at http://{host}:{port}", flush=True)


def serve(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    warm_up()
    gc.freeze()  # or every full collection walks numba's many objects, and makes a tick late
    sys.setswitchinterval(0.0005)  # how long the event loop may wait for a thread to yield the GIL

    class Protocol(DirectProtocol):
        stall_seconds = settings.stall_seconds

    config = uvicorn.Config(
        create_app(settings),
        host=settings.host,
        port=settings.port,
        ws=Protocol,
        # A message a little over the limit gets an error; one far over it closes the socket.
        ws_max_size=4 * MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # it would compress each frame again for every viewer
        # Small frames may never fill a buffer, so pings find the viewers that have stopped reading.
        ws_ping_interval=10,
        ws_ping_timeout=settings.stall_seconds,
        timeout_graceful_shutdown=2,
        log_config=None,
        log_level="warning",
        server_header=False,
    )
    Server(config).run()
