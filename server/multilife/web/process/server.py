"""Runs the application on uvicorn."""

import asyncio
import socket
import sys
from contextlib import AsyncExitStack, suppress

import uvicorn

from multilife.live.forgetting import erase_waiting_names
from multilife.live.load import offload
from multilife.live.load.warm_up import warm_up
from multilife.live.rooms.finisher import finish_deserted_matches
from multilife.live.sweeper import sweep_hourly
from multilife.names import is_rude
from multilife.settings import Settings
from multilife.store.faults import Unavailable
from multilife.store.queries import notes as stored_notes
from multilife.web.app import create_app
from multilife.web.process import system
from multilife.web.process.garbage import collect_when_quiet
from multilife.web.routes.invites import network_origins
from multilife.web.services import Services, open_services
from multilife.web.sockets import stagger
from multilife.web.sockets.pings import ping_all
from multilife.web.sockets.transport import DirectProtocol, PacedHttpProtocol

SPARE_FILES = 512  # for storage and for HTTP connections
# A proxy must be the one to close an idle connection, or it may send a request into a closing one.
# Caddy keeps them for 120 s, and nginx for 60.
IDLE_SECONDS = 130
EVERYWHERE = "::"  # IPv6 and IPv4, or whichever of them the system has


class Server(uvicorn.Server):
    def __init__(self, services: Services, notes: list[str], closing: AsyncExitStack) -> None:
        super().__init__(_config(services))
        self._services, self._notes, self._closing = services, notes, closing

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        services = self._services
        services.rooms.open()
        stagger.ticks_are_due = services.rooms.passes.is_busy
        services.database.give_way(services.rooms.passes.is_busy)
        await super().startup(sockets)
        services.backups.start()
        self._background = [
            asyncio.create_task(sweep_hourly(services.database, services.settings)),
            asyncio.create_task(services.rooms.watch_load()),
            asyncio.create_task(ping_all(self.server_state.connections)),
            asyncio.create_task(erase_waiting_names(services.rooms)),
            asyncio.create_task(finish_deserted_matches(services.rooms)),
            asyncio.create_task(collect_when_quiet(lambda: len(self.server_state.connections))),
        ]
        host, port = self.servers[0].sockets[0].getsockname()[:2]
        with suppress(Unavailable):  # for `multilife admin`, which is not given the flags
            address = services.settings.public_url or _own_address(host, port)
            await services.database.write(stored_notes.write, "address", address)
        lines = [*greeting(services.settings, host, port), *self._notes]
        print("".join(f"{line}\n" for line in lines), end="", flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Rooms are saved before their sockets close, so that their seats stay held."""
        self._services.backups.stop()
        for task in self._background:
            task.cancel()
        for listener in self.servers:
            listener.close()
        await self._services.rooms.close()
        await super().shutdown(sockets)
        await self._closing.aclose()  # uvicorn raises the signal again as soon as this returns


def _own_address(host: str, port: int) -> str:
    here = "127.0.0.1" if host in ("0.0.0.0", EVERYWHERE) else host
    return f"http://{f'[{here}]' if ':' in here else here}:{port}"


def greeting(settings: Settings, host: str, port: int) -> list[str]:
    host = "0.0.0.0" if host == EVERYWHERE else host
    first = f"Multilife is running at {_own_address(host, port)}"
    if settings.public_url:
        return [first, f"Others can open {settings.public_url}"]
    lines = [f"Others on your network can open {url}" for url in network_origins(host, port)]
    if lines and system.in_container():
        lines.append("That is this container's own network. Set MULTILIFE_PUBLIC_URL for others.")
    return [first, *lines]


def serve(settings: Settings) -> None:
    notes = []
    files = system.raise_file_limit()
    if files and (viewers := max(files // 2, files - SPARE_FILES)) < settings.max_connections:
        # Past the system's own limit a viewer would be reset, with no reason given.
        settings = settings.model_copy(update={"max_connections": viewers})
        notes.append(f"The system's limit of {files:,} open files allows {viewers:,} viewers.")

    async def main() -> None:
        async with AsyncExitStack() as closing:
            services = await closing.enter_async_context(open_services(settings))
            warming = asyncio.to_thread(warm_up, is_hurried=True)
            await asyncio.gather(offload.start_process(), warming)
            await asyncio.to_thread(is_rude, "")  # it loads its words
            await Server(services, notes, closing).serve()

    sys.setswitchinterval(0.0005)  # how long the event loop may wait for a thread to yield the GIL
    with asyncio.Runner(loop_factory=system.new_event_loop) as runner:
        runner.run(main())


def _address(settings: Settings) -> tuple[str, int]:
    """asyncio takes `::` for IPv6 alone, and no host at all for a socket of each kind.

    One socket for both would show IPv4 addresses in a form that no trusted proxy's would match.
    """
    if settings.host != EVERYWHERE:
        return settings.host, settings.port
    if settings.port or not socket.has_dualstack_ipv6():
        return "", settings.port
    with socket.create_server(("", 0), family=socket.AF_INET6, dualstack_ipv6=True) as probe:
        return "", probe.getsockname()[1]  # or each socket would pick a port of its own


def _config(services: Services) -> uvicorn.Config:
    settings = services.settings

    class Protocol(DirectProtocol):
        stall_seconds = settings.stall_seconds

    app, (host, port) = create_app(), _address(settings)
    app.state.services = services
    return uvicorn.Config(
        app,
        host=host,
        port=port,
        lifespan="off",
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        http=PacedHttpProtocol,
        ws=Protocol,
        # A message a little over the limit gets an error; one far over it closes the socket.
        ws_max_size=4 * settings.message_bytes,
        ws_per_message_deflate=False,  # it would compress each frame again for every viewer
        ws_ping_interval=None,  # see pings.py
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=1,
        log_config=None,
        log_level="warning",
        server_header=False,
    )
