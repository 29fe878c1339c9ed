"""Server CPU for each delivered frame: 1,000 sockets, 20 Hz, about 1 kB, and no batching."""

import asyncio
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.load import ON_SERVER_CORE, Socket, cpu_seconds, open_many, pinned_server, run

SOCKETS = 1000
ROUNDS = 5  # the servers take turns, so that a machine whose speed wanders favours none of them
HERE = Path(__file__).parent
RIVALS = {"bare writes": [sys.executable, HERE / "bare.py"], "Node's ws": ["node", HERE / "ws.js"]}


async def cost(pid: int, port: int, room_id: str = "") -> tuple[float, int]:
    """Microseconds a frame, and bytes a frame."""
    sockets = await open_many(port, room_id, SOCKETS, "binary")
    await asyncio.sleep(2)

    def totals() -> tuple[float, int, int]:
        return cpu_seconds(pid), sum(s.frames for s in sockets), sum(s.bytes for s in sockets)

    before = totals()
    await asyncio.sleep(10)  # long enough to hold one keepalive ping for each socket
    cpu, frames, size = (now - was for now, was in zip(totals(), before, strict=True))
    for socket in sockets:
        socket.transport.abort()
    return cpu / frames * 1e6, round(size / frames)


async def ours() -> tuple[float, int]:
    with pinned_server() as server:
        room = server.create_room(width=64, height=64, tick_ms=50)
        host = await Socket.open(server.port, room["id"])
        blinkers = [(x + n, y) for x in range(0, 60, 4) for y in range(1, 63, 4) for n in range(3)]
        await host.ask(type="place", cells=blinkers, species=1, host_token=room["host_token"])
        await host.ask(type="control", action="start", host_token=room["host_token"])
        return await cost(server.process.pid, server.port, room["id"])


def theirs(name: str, size: int) -> float:
    arguments = [*ON_SERVER_CORE, *map(str, RIVALS[name]), str(size)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as rival:
        try:
            assert rival.stdout
            return run(cost(rival.pid, int(rival.stdout.readline())))[0]
        finally:
            rival.kill()


def main() -> None:
    costs: list[float] = []
    ratios: dict[str, list[float]] = {name: [] for name in RIVALS}
    for _ in range(ROUNDS):
        multilife, size = run(ours())
        costs.append(multilife)
        for name in RIVALS:
            ratios[name].append(multilife / theirs(name, size))
    print(f"Multilife: {statistics.median(costs):.1f} µs for each frame of {size:,} bytes")
    for name, seen in ratios.items():
        span = f"{min(seen):.2f} to {max(seen):.2f}"
        print(f"  {statistics.median(seen):.2f} times as long as {name} ({span} by round)")
