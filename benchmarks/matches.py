"""Many matches at 10 Hz, with their players placing."""

import asyncio

from benchmarks.load import Match, Socket, p99, pinned_server, resident_bytes, run, watching
from tests.servers import Server

ON_TIME = 0.99  # of ticks: below this the core is full, and no more matches are tried


async def measure(server: Server, counts: list[int], people: int) -> dict[int, float]:
    waits: list[float] = []
    matches: list[Match] = []
    cpu, memory = {}, resident_bytes(server.process.pid)
    for count in counts:
        while len(matches) < count:
            matches.append(Match(server, waits, bots="none" if people == 4 else "normal"))
            await matches[-1].start(people)
        await asyncio.sleep(5)
        waits.clear()
        with watching(server) as load:
            await asyncio.sleep(30)
        each = (resident_bytes(server.process.pid) - memory) / count / 1000
        cpu[count] = load["cpu"]
        print(
            f"{count} matches, {people} people and {4 - people} bots each: {load['cpu']:.0%} of a "
            f"core; {load['under_20']:.2%} of ticks under 20 ms late; 99% of {len(waits):,} oks "
            f"within {p99(waits) * 1000:.0f} ms; {each:.0f} kB a match"
        )
        if load["under_20"] < ON_TIME:
            break
    for match in matches:
        match.stop()
    return cpu


async def viewers_bytes(server: Server) -> None:
    match = Match(server, [], bots="normal")
    await match.start(1)
    await asyncio.sleep(20)
    asks = "predicted", "predicted&lean=true"
    viewers = [await Socket.open(server.port, match.room["id"], each) for each in asks]
    await asyncio.sleep(1)
    before = [viewer.bytes for viewer in viewers]
    await asyncio.sleep(20)
    for each, viewer, was in zip(asks, viewers, before, strict=True):
        print(f"A viewer with {each}: {(viewer.bytes - was) / 20:.0f} B/s")
        viewer.transport.abort()
    match.stop()


def main() -> dict[int, float]:
    with pinned_server() as server:
        run(viewers_bytes(server))
        run(measure(server, [50, 100, 150, 200, 300, 400], people=1))
    with pinned_server() as server:
        return run(measure(server, [3, 30, 100, 150, 200, 300, 400], people=4))
