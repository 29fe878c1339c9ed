"""What more nodes, PostgreSQL and Redis cost, and how long a failover takes."""

import asyncio
import itertools
import signal
import time
from collections import deque
from contextlib import ExitStack
from functools import partial

from benchmarks.load import UNLIMITED, Match, Socket, cpu_seconds, note_arrival, p99, run
from tests.servers import COMMAND, Postgres, Redis, Server

ROOMS = 60


async def second_node(a: Server, b: Server) -> None:
    room = a.create_room(tick_ms=20)
    arrivals: list[dict[int, float]] = [{}, {}]
    for node, times in zip((a, b), arrivals, strict=True):
        socket = await Socket.open(node.port, room["id"])
        socket.on_frame = partial(note_arrival, times)
        await socket.ask(type="control", action="random", host_token=room["host_token"])
    await socket.ask(type="control", action="start", host_token=room["host_token"])
    await asyncio.sleep(20)
    await socket.ask(type="control", action="stop", host_token=room["host_token"])
    extra = [arrivals[1][seq] - at for seq, at in arrivals[0].items() if seq in arrivals[1]]
    print(f"A second node adds under {p99(extra) * 1000:.1f} ms to 99% of {len(extra):,} frames")


async def shared_cost(
    postgres: Postgres, redis: Redis, nodes: list[Server], is_routed: bool
) -> None:
    """Unless a proxy routes by room, a match's four players are spread over the nodes."""
    waits: list[float] = []
    matches = [Match(nodes[0], waits, bots="none") for _ in range(ROOMS)]
    ports = deque(node.port for node in nodes)
    for match in matches:
        ports.rotate()
        await match.start(4, [ports[0]] if is_routed else ports)
    await asyncio.sleep(5)

    def totals() -> list[float]:
        [(written,)] = nodes[0].sql("SELECT pg_current_wal_lsn() - '0/0'")
        name = "multilife_tick_lateness_seconds"
        ticks = [node.metrics(f"{name}_count", f'{name}_bucket{{le="0.02"}}') for node in nodes]
        return [
            *map(sum, zip(*ticks, strict=True)),
            sum(cpu_seconds(node.process.pid) for node in nodes) * 1e6,
            sum(map(cpu_seconds, postgres.pids())) * 1e6,
            float(written),
            cpu_seconds(redis.process.pid) * 1e6,
            redis.client.info()["total_net_output_bytes"],
        ]

    before = totals()
    await asyncio.sleep(10)
    ticks, *spent = (now - was for now, was in zip(totals(), before, strict=True))
    on_time, ours, database, log, cpu, sent = (amount / ticks for amount in spent)
    print(
        f"{len(nodes)} nodes{', routed by room' * is_routed}, for each match and tick: the nodes "
        f"{ours:.0f} µs; PostgreSQL {database:.0f} µs and {log:.0f} B of log; Redis {cpu:.0f} µs "
        f"and {sent:.0f} B. {on_time:.1%} of ticks under 20 ms late; 99% of oks within "
        f"{p99(waits) * 1000:.0f} ms"
    )
    for match in matches:
        match.stop()
    await asyncio.sleep(2)


async def failover(a: Server, b: Server, how: signal.Signals) -> None:
    room = a.create_room(tick_ms=20)
    host = await Socket.open(a.port, room["id"])
    await host.ask(type="control", action="start", host_token=room["host_token"])
    viewer, times = await Socket.open(b.port, room["id"]), []
    viewer.on_frame = lambda _: times.append(time.monotonic())
    await asyncio.sleep(1)
    a.process.send_signal(how)
    await asyncio.sleep(6)
    pause = max(
        later - earlier for earlier, later in itertools.pairwise([*times, time.monotonic()])
    )
    print(f"After {how.name} to the owner, play paused for {pause:.2f} s")


def main() -> None:
    with Postgres(durable=True) as postgres, Redis() as redis, ExitStack() as stack:
        nodes: list[Server] = []
        for count, is_routed in (1, False), (2, False), (4, False), (4, True):
            while len(nodes) < count:
                node = Server(COMMAND, database=postgres.url(), redis=redis.url, **UNLIMITED)
                nodes.append(stack.enter_context(node))
            run(shared_cost(postgres, redis, nodes, is_routed))
        a, b, *_ = nodes
        run(second_node(a, b))
        for how in (signal.SIGTERM, signal.SIGKILL):
            run(failover(a, b, how))
            a.kill()
            a.start()
