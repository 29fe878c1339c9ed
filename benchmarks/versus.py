"""A live match's CPU for each tick, against an earlier commit: BASELINE, or the last release.

Both servers run at once on the same core under the same load, so the machine's moods cancel out.
"""

import asyncio
import io
import os
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load import ON_SERVER_CORE, UNLIMITED, Match, cpu_seconds, pinned_server, run
from tests.servers import COMMAND, Server

LAST_RELEASE = "d6d339b"
MATCHES = 80  # on each server
ROUNDS, ROUND_SECONDS = 3, 8


@contextmanager
def baseline_server(**settings: object) -> Iterator[Server]:
    commit = os.environ.get("BASELINE", LAST_RELEASE)
    files = subprocess.run(["git", "archive", commit], capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(files)) as tar:
        tar.extractall(folder, filter="data")
        command = "env", f"PYTHONPATH={Path(folder, 'server')}", *ON_SERVER_CORE, *COMMAND
        with Server(command, **settings) as server:
            yield server


def _usage(server: Server) -> tuple[float, float]:
    return cpu_seconds(server.process.pid), server.metric("multilife_tick_seconds_count")


async def measure(servers: list[Server], people: int) -> None:
    matches = []
    for _ in range(MATCHES):
        for server in servers:
            matches.append(Match(server, [], bots="none" if people == 4 else "normal"))
            await matches[-1].start(people)
    await asyncio.sleep(6)
    rounds = []
    for _ in range(ROUNDS):
        before = [_usage(server) for server in servers]
        await asyncio.sleep(ROUND_SECONDS)
        after = [_usage(server) for server in servers]
        rounds.append([(a[0] - b[0]) / (a[1] - b[1]) for a, b in zip(after, before, strict=True)])
    for match in matches:
        match.stop()
    was, now = sorted(rounds, key=lambda pair: pair[1] / pair[0])[ROUNDS // 2]
    ratios = ", ".join(f"{new / old:.2f}" for old, new in rounds)
    print(
        f"{people} people and {4 - people} bots: {now * 1e6:.0f} µs a tick against "
        f"{was * 1e6:.0f}, or {now / was:.2f} times (by round: {ratios})"
    )


def main() -> None:
    with baseline_server(**UNLIMITED) as baseline, pinned_server() as server:
        for people in (4, 1):
            run(measure([baseline, server], people))
