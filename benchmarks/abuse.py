"""How late one client can make another room's ticks, as a viewer of that room sees them."""

import asyncio
import multiprocessing
import time
from collections.abc import Awaitable, Callable

import httpx
import numpy as np

from benchmarks.load import Json, Socket, masked, open_many, pinned_server, run
from multilife.life.soup import soup
from multilife.patterns.export import write_rle

SECONDS = 6
PERIOD = 0.05


class Pest:
    """The host of a running 1024×1024 soup. Each method does one thing, and is called in a loop."""

    def __init__(self, port: int, room: Json, socket: Socket) -> None:
        self._port, self._room, self._socket = port, room, socket
        self._key = {"host_token": room["host_token"]}
        headers = {"Authorization": f"Bearer {room['host_token']}"}
        url = f"http://127.0.0.1:{port}/api"
        self._http = httpx.AsyncClient(base_url=url, headers=headers, timeout=60, trust_env=False)
        self._largest = write_rle(soup(1024, 1024, np.random.default_rng(1)), "classic")

    async def nothing(self) -> None:
        await asyncio.sleep(0.1)

    async def a_thousand_steps(self) -> None:
        await self._socket.ask(type="control", action="stop", **self._key)
        await self._socket.ask(type="control", action="step", count=1000, **self._key)

    async def random_boards(self) -> None:
        await self._socket.ask(type="control", action="random", **self._key)

    async def resync_in_a_loop(self) -> None:
        self._socket.send(type="resync")
        await asyncio.sleep(0.01)

    async def the_largest_placements(self) -> None:
        cells = [(n % 64 * 9, n // 64 * 9) for n in range(4096)]
        self._socket.send(type="place", cells=cells, species=1, **self._key)
        await asyncio.sleep(1 / 60)

    async def the_largest_uploads(self) -> None:
        await asyncio.gather(
            self._http.post("/patterns/parse", content="1024o$" * 1024),
            self._http.post("/patterns/parse", content=self._largest.ljust(2**21)),
            self._http.put(f"/rooms/{self._room['id']}/board", content=self._largest),
            self._http.get(f"/rooms/{self._room['id']}/board.rle"),
        )

    async def hard_bots_in_many_rooms(self) -> None:
        for _ in range(20):
            settings = {"bots": "hard", "width": 256, "height": 256, "tick_ms": 50}
            match = (await self._http.post("/rooms", json=settings)).json()
            socket = await Socket.open(self._port, match["id"])
            await socket.ask(type="control", action="start", host_token=match["host_token"])
        await asyncio.sleep(SECONDS + 3)

    async def quotes_from_a_crowd(self) -> None:
        match = (await self._http.post("/rooms", json={"width": 256, "height": 256})).json()
        for n, socket in enumerate(await open_many(self._port, match["id"], 30, "predicted")):
            for x in range(85):
                socket.send(type="quote", cells=[(0, 0), (x, n), (1, 1)] * 21)
        await asyncio.sleep(SECONDS)

    async def a_flood_of_joins(self) -> None:
        for socket in await open_many(self._port, self._room["id"], 1000, "predicted"):
            socket.transport.abort()

    async def a_flood_of_tiny_messages(self) -> None:
        if not self._socket.transport.get_write_buffer_size():
            self._socket.transport.write(masked(1, b"x") * 50_000)
        await asyncio.sleep(0.01)


ABUSES = [name for name in vars(Pest) if not name.startswith("_")]


def pester(port: int, room: Json, abuse: str) -> None:
    async def work() -> None:
        socket = await Socket.open(port, room["id"], "binary")
        for action in ("random", "start"):
            await socket.ask(type="control", action=action, host_token=room["host_token"])
        act: Callable[[], Awaitable[None]] = getattr(Pest(port, room, socket), abuse)
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            await act()

    run(work())


async def worst_lateness(port: int, victim: Json, pest: multiprocessing.Process) -> float:
    socket, offsets = await Socket.open(port, victim["id"]), []
    await socket.ask(type="control", action="start", host_token=victim["host_token"])
    socket.on_frame = lambda seq: offsets.append(time.monotonic() - seq * PERIOD)
    await asyncio.to_thread(pest.join)
    socket.transport.abort()
    if pest.exitcode:
        raise SystemExit("The abusive client failed.")
    return max(offsets) - min(offsets)


def main() -> None:
    with pinned_server() as server:
        for abuse in ABUSES:
            room = server.create_room(width=1024, height=1024, tick_ms=20)
            victim = server.create_room(tick_ms=round(PERIOD * 1000))
            pest = multiprocessing.Process(target=pester, args=(server.port, room, abuse))
            pest.start()
            late = run(worst_lateness(server.port, victim, pest))
            print(f"{abuse.replace('_', ' ')}: the latest tick was {late * 1000:.0f} ms late")
