"""Far more rooms than a core holds: those that are let in must stay on time."""

import asyncio
import time
from contextlib import suppress

from benchmarks.load import Match, Socket, pinned_server, run, watching
from multilife.settings import Settings
from tests.servers import Server

ARRIVALS_A_SECOND = 20
SECONDS = 25
LARGE_SANDBOXES = 60


async def too_many_matches(server: Server) -> None:
    matches: list[Match] = []

    async def arrive() -> None:
        with suppress(AssertionError, TimeoutError):  # refused when it is made, or when it wakes
            match = await asyncio.to_thread(Match, server, [], bots="none")
            matches.append(match)
            await match.start(4)

    with watching(server) as load:
        arrivals = []
        for _ in range(SECONDS * ARRIVALS_A_SECOND):
            arrivals.append(asyncio.create_task(arrive()))
            await asyncio.sleep(1 / ARRIVALS_A_SECOND)
    for arrival in arrivals:
        arrival.cancel()
    running = sum(bool(match.players and match.players[0].frames > 1) for match in matches)
    print(
        f"Of {len(arrivals):,} matches, {running} were let in. {load['under_20']:.2%} of ticks "
        f"were under 20 ms late, at {load['cpu']:.0%} of a core on average"
    )
    for match in matches:
        match.stop()


async def large_sandboxes(server: Server) -> None:
    match = Match(server, [], width=256, height=256, bots="normal")
    await match.start(1)
    hosts = []
    for _ in range(LARGE_SANDBOXES):
        room = await asyncio.to_thread(server.create_room, width=1024, height=1024, tick_ms=20)
        hosts.append(await Socket.open(server.port, room["id"]))
        for action in ("random", "start"):
            await hosts[-1].ask(type="control", action=action, host_token=room["host_token"])
    await asyncio.sleep(5)
    offsets: list[float] = []
    match.players[0].on_frame = lambda seq: offsets.append(time.monotonic() - seq / 10)
    await asyncio.sleep(20)
    on_time = sum(offset - min(offsets) < 0.02 for offset in offsets) / len(offsets)
    print(
        f"Beside {LARGE_SANDBOXES} of the largest sandboxes, a 256×256 match ran at "
        f"{len(offsets) / 20:.1f} Hz, with {on_time:.1%} of its frames under 20 ms late"
    )
    match.stop()
    for host in hosts:
        host.transport.abort()


def main() -> None:
    for load in (too_many_matches, large_sandboxes):
        with pinned_server(max_load=Settings.model_fields["max_load"].default) as server:
            run(load(server))
