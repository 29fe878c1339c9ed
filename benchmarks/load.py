"""The load generator: this process on one core, and the server on another."""

import asyncio
import base64
import itertools
import json
import os
import random
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import uvloop

from tests.servers import COMMAND, Server

T = TypeVar("T")
Json = dict[str, Any]

CORES = sorted(os.sched_getaffinity(0))
ON_SERVER_CORE = ("taskset", "-c", str(CORES[0]))
UNLIMITED = {"connections_per_address": 0, "rooms_per_minute": 0, "max_cells": 2**30, "max_load": 0}
SHAPES = [[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)], [(0, 0), (1, 0), (0, 1), (1, 1)]]


def pinned_server(core: int = 0, **settings: object) -> Server:
    return Server(("taskset", "-c", str(CORES[core]), *COMMAND), **(UNLIMITED | settings))


def run(work: Coroutine[Any, Any, T]) -> T:
    os.sched_setaffinity(0, CORES[-1:])
    try:
        return uvloop.run(work)
    finally:
        os.sched_setaffinity(0, CORES)


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def note_arrival(times: dict[int, float], seq: int) -> None:
    times[seq] = time.monotonic()


def p99(values: list[float]) -> float:
    return float(np.percentile(values, 99))


@contextmanager
def watching(server: Server) -> Iterator[dict[str, float]]:
    """Fills in the server's share of a core, and of ticks under 20 and 50 ms late."""

    def read() -> Any:
        name = "multilife_tick_lateness_seconds"
        samples = f"{name}_count", f'{name}_bucket{{le="0.02"}}', f'{name}_bucket{{le="0.05"}}'
        return np.array(
            [time.monotonic(), cpu_seconds(server.process.pid), *server.metrics(*samples)]
        )

    figures: dict[str, float] = {}
    before = read()
    yield figures
    seconds, cpu, ticks, under_20, under_50 = read() - before
    figures |= {"cpu": cpu / seconds, "under_20": under_20 / ticks, "under_50": under_50 / ticks}


class Socket(asyncio.Protocol):
    """A WebSocket client that does as little as it can, so that one core can hold ten thousand."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.frames = self.bytes = self.gaps = self.snapshots = 0
        self.seq = -1
        self.is_refused = self.has_finished = False
        self.greeted = asyncio.get_running_loop().create_future()
        self.on_frame: Callable[[int], None] | None = None
        self.on_text: Callable[[bytes], None] | None = None
        self._unread = b""

    @classmethod
    async def open(cls, port: int, room_id: str, encoding: str = "predicted") -> "Socket":
        loop = asyncio.get_running_loop()
        socket: Socket
        transport, socket = await loop.create_connection(cls, "127.0.0.1", port)
        socket.transport = transport
        transport.write(
            f"GET /ws/{room_id}?encoding={encoding} HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )
        await asyncio.wait_for(socket.greeted, 60)
        return socket

    def send(self, **command: object) -> None:
        self.transport.write(masked(1, json.dumps(command).encode()))

    async def ask(self, **command: object) -> Json:
        answer = asyncio.get_running_loop().create_future()

        def hear(text: bytes) -> None:
            if text.startswith((b'{"type":"ok"', b'{"type":"error"')) and not answer.done():
                answer.set_result(json.loads(text))

        self.on_text = hear
        self.send(**command)
        async with asyncio.timeout(60):
            reply: Json = await answer
        return reply

    def data_received(self, data: bytes) -> None:
        self.bytes += len(data)
        data, at = self._unread + data, 0
        if not self.greeted.done():
            at = data.index(b"\r\n\r\n") + 4 if data.startswith(b"HTTP") else 0
        while at + 2 <= len(data):
            start, length = at + 2, data[at + 1]
            if length > 125:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > len(data):
                break
            opcode, at = data[at] & 15, start + length
            self.is_refused |= opcode == 8
            self.has_finished |= opcode == 1 and b'"phase":"finished"' in data[start : start + 60]
            if not self.greeted.done():
                self.greeted.set_result(None)
            if opcode == 2:
                self._frame(data, start)
            elif opcode == 1 and self.on_text:
                self.on_text(data[start:at])
            elif opcode == 9:
                self.transport.write(masked(10, data[start:at]))
        self._unread = data[at:]

    def _frame(self, data: bytes, at: int) -> None:
        is_snapshot, seq, shift = data[at] == 1, 0, 0
        while True:
            at += 1
            seq |= (data[at] & 127) << shift
            shift += 7
            if data[at] < 128:
                break
        self.frames += 1
        self.snapshots += is_snapshot
        self.gaps += not is_snapshot and seq != self.seq + 1
        self.seq = seq
        if self.on_frame:
            self.on_frame(seq)


def masked(opcode: int, payload: bytes) -> bytes:
    """A client's frame. A mask of zeros leaves the payload as it is."""
    size = len(payload)
    length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([128 | opcode]) + length + bytes(4) + payload


async def open_many(port: int, room_id: str, count: int, encoding: str) -> list[Socket]:
    sockets: list[Socket] = []
    while len(sockets) < count:
        burst = range(min(500, count - len(sockets)))
        sockets += await asyncio.gather(*(Socket.open(port, room_id, encoding) for _ in burst))
    return sockets


class Match:
    """A long match whose players place as fast as their energy allows, and time each `ok`."""

    def __init__(self, server: Server, waits: list[float], **settings: object) -> None:
        self._server, self._waits = server, waits
        self.room = server.create_room(**{"mode": "match", "generations": 36_000, **settings})
        self.players: list[Socket] = []
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self, people: int, ports: Sequence[int] = ()) -> None:
        """They connect to these ports in turn, or else all to the server that made the room."""
        ways = itertools.islice(itertools.cycle(ports or [self._server.port]), people)
        self.players = [await Socket.open(port, self.room["id"]) for port in ways]
        seats = [await player.ask(type="join", name="player") for player in self.players]
        await self.players[0].ask(type="control", action="start")
        for player, seat in zip(self.players, seats, strict=True):
            self._tasks.append(asyncio.create_task(self._play(player, seat["species"])))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for player in self.players:
            player.transport.close()

    async def _play(self, player: Socket, species: int) -> None:
        left, top = 20 + 64 * (species in (2, 3)), 20 + 64 * (species > 2)
        for turn in range(10**6):
            await asyncio.sleep(random.uniform(3, 4))
            x, y = left + random.randrange(20), top + random.randrange(20)
            sent = time.monotonic()
            cells = [(x + dx, y + dy) for dx, dy in SHAPES[turn % 2]]
            if (await player.ask(type="place", cells=cells))["type"] == "ok":
                self._waits.append(time.monotonic() - sent)
