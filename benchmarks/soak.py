"""Ten minutes of viewers and rooms coming and going. It also counts one whole match's bytes."""

import asyncio
import time

from benchmarks.load import Match, Socket, open_many, pinned_server, resident_bytes, run
from tests.servers import Server

MINUTES = 10


async def churn(server: Server) -> None:
    while True:
        matches = [Match(server, [], generations=100, tick_ms=20) for _ in range(10)]
        crowd = []
        for n, match in enumerate(matches):
            await match.start(1)
            encoding = ("json", "binary", "predicted")[n % 3]
            crowd += await open_many(server.port, match.room["id"], 20, encoding)
        await asyncio.sleep(6)
        for match in matches:
            match.stop()
        for spectator in crowd:
            spectator.transport.abort()


async def bytes_of_a_match(server: Server) -> None:
    match = Match(server, [], generations=1800)
    spectator, start = await Socket.open(server.port, match.room["id"]), time.monotonic()
    finished = asyncio.Event()
    spectator.on_text = lambda text: finished.set() if b'"finished"' in text else None
    await match.start(1)
    await finished.wait()
    rate = spectator.bytes / (time.monotonic() - start)
    print(f"predicted: {rate:.0f} B/s for a viewer of a default match, with every message counted")
    match.stop()


async def measure(server: Server) -> None:
    tasks = [asyncio.create_task(work(server)) for work in (churn, bytes_of_a_match)]
    megabytes = []
    for _ in range(MINUTES):
        await asyncio.sleep(60)
        megabytes.append(f"{resident_bytes(server.process.pid) / 1e6:.1f}")
    for task in tasks:
        if not task.cancel():
            task.result()
    print("Resident MB at each minute:", *megabytes)


def main() -> None:
    with pinned_server() as server:
        run(measure(server))
