"""One match at 10 Hz with a growing crowd."""

import asyncio
import time
from functools import partial
from itertools import takewhile

from benchmarks.load import (
    UNLIMITED,
    Match,
    Socket,
    note_arrival,
    open_many,
    p99,
    pinned_server,
    resident_bytes,
    run,
    watching,
)
from benchmarks.versus import baseline_server
from tests.servers import Server

SIZES = {100: 5, 1000: 5, 10_000: 20, 19_000: 20}  # and how many seconds each is watched for


async def measure(server: Server, most: int) -> dict[int, float]:
    waits: list[float] = []
    match = Match(server, waits, bots="none")
    await match.start(4)
    await asyncio.sleep(4)
    first_seen: dict[int, float] = {}
    match.players[0].on_frame = partial(note_arrival, first_seen)
    delays: list[float] = []

    def note_delay(seq: int) -> None:
        delays.append(time.monotonic() - first_seen.get(seq, time.monotonic()))

    crowd: list[Socket] = []
    cpu, memory = {}, resident_bytes(server.process.pid)
    for size, seconds in takewhile(lambda each: each[0] <= most, SIZES.items()):
        with watching(server) as joining:
            crowd += await open_many(server.port, match.room["id"], size - len(crowd), "predicted")
            await asyncio.sleep(1)
        for spectator in crowd[::100]:
            spectator.on_frame = note_delay
        del waits[:], delays[:]
        with watching(server) as steady:
            await asyncio.sleep(seconds)
        behind = (s.gaps or s.snapshots != 1 or s.seq < max(first_seen) - 10 for s in crowd)
        cpu[size] = steady["cpu"]
        print(
            f"{size:,} spectators: {steady['cpu']:.0%} of a core; {steady['under_20']:.1%} of "
            f"ticks under 20 ms late ({joining['under_20']:.1%} while they joined, "
            f"{joining['under_50']:.1%} under 50 ms); {sum(map(bool, behind))} missed a frame; "
            f"frames at most {max(delays) * 1000:.0f} ms after the players'; "
            f"99% of {len(waits)} oks within {p99(waits) * 1000:.0f} ms"
        )
    print(f"{(resident_bytes(server.process.pid) - memory) / len(crowd) / 1000:.1f} kB a spectator")
    match.stop()
    for spectator in crowd:
        spectator.transport.abort()
    return cpu


def main() -> dict[int, float]:
    print("The last release")
    with baseline_server(**UNLIMITED) as server:
        run(measure(server, 10_000))
    print("This one")
    with pinned_server() as server:
        return run(measure(server, max(SIZES)))
