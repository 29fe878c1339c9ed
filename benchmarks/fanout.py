"""Server CPU for each delivered frame: 1,000 sockets, 20 Hz, about 1 kB, and no batching."""

import asyncio
import subprocess
import sys
from pathlib import Path

from benchmarks.load import ON_SERVER_CORE, Socket, cpu_seconds, open_many, pinned_server, run

SOCKETS = 1000
HERE = Path(__file__).parent


async def cost(pid: int, port: int, room_id: str = "") -> tuple[float, int]:
    """Microseconds a frame, as the best of four spells, and bytes a frame."""
    sockets = await open_many(port, room_id, SOCKETS, "binary")
    await asyncio.sleep(1)

    def totals() -> tuple[float, int, int]:
        return cpu_seconds(pid), sum(s.frames for s in sockets), sum(s.bytes for s in sockets)

    spells = []
    for _ in range(4):
        before = totals()
        await asyncio.sleep(3)
        cpu, frames, size = (now - was for now, was in zip(totals(), before, strict=True))
        spells.append((cpu / frames * 1e6, round(size / frames)))
    for socket in sockets:
        socket.transport.abort()
    return min(spells)


async def ours() -> tuple[float, int]:
    with pinned_server() as server:
        room = server.create_room(width=64, height=64, tick_ms=50)
        host = await Socket.open(server.port, room["id"])
        blinkers = [(x + n, y) for x in range(0, 60, 4) for y in range(1, 63, 4) for n in range(3)]
        await host.ask(type="place", cells=blinkers, species=1, host_token=room["host_token"])
        await host.ask(type="control", action="start", host_token=room["host_token"])
        return await cost(server.process.pid, server.port, room["id"])


def main() -> None:
    multilife, size = run(ours())
    print(f"Multilife: {multilife:.1f} µs for each frame of {size:,} bytes")
    rivals = {
        "bare writes": [sys.executable, HERE / "bare.py"],
        "Node's ws": ["node", HERE / "ws.js"],
    }
    for name, command in rivals.items():
        arguments = [*ON_SERVER_CORE, *map(str, command), str(size)]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE) as rival:
            try:
                assert rival.stdout
                theirs, _ = run(cost(rival.pid, int(rival.stdout.readline())))
            finally:
                rival.kill()
        print(f"{name}: {theirs:.1f} µs, so Multilife takes {multilife / theirs:.2f} times as long")
