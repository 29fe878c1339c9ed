"""What reading costs with much stored, under a flood, and when the input is absurd."""

import asyncio
import select
import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.load import Match, cpu_seconds, pinned_server, resident_bytes, run, watching
from tests.heavy import compact, flood, long_replay, multiply_room, status_of
from tests.servers import Server

STORED = 100_000
HOME_PAGES = 50
MATCHES = 10
SECONDS = 6
FLOOD = 300


def median_ms(work: Callable[[], object], count: int, pause: float = 0) -> float:
    times = []
    for _ in range(count):
        time.sleep(pause)
        start = time.monotonic()
        work()
        times.append(time.monotonic() - start)
    return statistics.median(times) * 1000


def stored_rooms(server: Server) -> None:
    for count in (200, STORED):
        multiply_room(server.settings["data_dir"], server.create_room(listed=True)["id"], count)
        took = median_ms(partial(server.http.get, "/api/rooms"), 15, pause=0.12)
        print(f"The listing, with {count:,} listed rooms stored: {took:.1f} ms")


def home_pages(server: Server, count: int) -> None:
    """Each asks once a second, which is more often than the page does."""
    with watching(server) as load:
        for _ in range(SECONDS):
            with flood(server, ["/api/rooms?active=true"] * count) as sockets:
                assert all(status_of(client) == 200 for client in sockets)
                time.sleep(1)
    print(f"{count} home pages: {_ticks(load)}; {load['cpu']:.0%} of a core")


def last_boards(server: Server, replay_id: str, distinct: bool) -> None:
    pids = _with_children(server.process.pid)
    paths = [
        f"/api/replays/{replay_id}/board.rle?generation={36_000 - distinct * (n + 1)}"
        for n in range(FLOOD)
    ]
    before = peak = sum(map(resident_bytes, pids))
    statuses, refused_by = Counter[int](), 0.0
    with watching(server) as load, flood(server, paths) as sockets:
        start, waiting = time.monotonic(), set(sockets)
        while time.monotonic() - start < SECONDS:
            for client in select.select(waiting, [], [], 0.1)[0]:
                waiting.remove(client)
                statuses[status := status_of(client)] += 1
                refused_by = refused_by if status == 200 else time.monotonic() - start
            peak = max(peak, sum(map(resident_bytes, pids)))
    cpu = sum(map(cpu_seconds, pids))
    time.sleep(SECONDS)
    print(
        f"{FLOOD} requests for {'as many late boards' if distinct else 'the last board'}: "
        f"{dict(statuses)} in {SECONDS} s, refusals within {refused_by * 1000:.0f} ms; "
        f"{(peak - before) / 1e6:.0f} MB more; {_ticks(load)}; "
        f"{sum(map(cpu_seconds, pids)) - cpu:.1f} s of CPU in the {SECONDS} s after they hung up"
    )


def absurd_replay(server: Server) -> None:
    document = compact(long_replay(50, 0) | {"ground": [0] * 1_000_000})

    def upload() -> None:
        assert "ground" in server.http.post("/api/replays", content=document).json()["message"]

    first, later = median_ms(upload, 1), median_ms(upload, 9)
    print(f"A million zeros in `ground`: refused in {later:.0f} ms, and at first {first:.0f} ms")


async def beside_matches(server: Server, replay_id: str) -> None:
    matches = [Match(server, [], bots="none", listed=True) for _ in range(MATCHES)]
    for match in matches:
        await match.start(4)
    await asyncio.sleep(4)  # the countdown
    for count in (0, HOME_PAGES):
        await asyncio.to_thread(home_pages, server, count)
    for distinct in (False, True):
        await asyncio.to_thread(last_boards, server, replay_id, distinct)
    for match in matches:
        match.stop()


def _ticks(load: dict[str, float]) -> str:
    return f"{load['under_20']:.1%} of ticks under 20 ms late, and {load['under_50']:.1%} under 50"


def _with_children(pid: int) -> list[int]:
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]


def main() -> None:
    with pinned_server() as server:
        absurd_replay(server)
        stored_rooms(server)
        uploaded = server.http.post("/api/replays", content=compact(long_replay()), timeout=120)
        run(beside_matches(server, uploaded.json()["id"]))
