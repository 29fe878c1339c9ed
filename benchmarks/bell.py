"""A school at the bell, behind one address, against the last release and then this one.

Its pupils arrive with cold browsers, press Play, finish together and all open their review.
Meanwhile a class solves puzzles, and one pupil tries the heaviest puzzle again and again.
`python -m benchmarks.bell PUPILS` brings another number of them.
"""

import asyncio
import json
import random
import re
import sys
import time
from collections import Counter
from typing import Any

import numpy as np

from benchmarks.load import SHAPES, Socket, pinned_server, run, watching
from benchmarks.versus import baseline_server
from multilife.settings import Settings
from tests.servers import Server

PUPILS, ARRIVAL_SECONDS, SOLVERS = 300, 3, 30
PLAYING_BY, REVIEW_SECONDS = 10, 15
SHORT_MATCHES = {"play_generations": 200}
LIMITS = "connections_per_address", "rooms_per_minute", "max_cells", "max_load"
HEAVY = {
    "title": "Heavy",
    "width": 256,
    "height": 256,
    "generations": 1000,
    "text": "Keep four cells alive.",
    "area": [{"x": 0, "y": 0, "width": 256, "height": 256}],
    "budget": 4,
    "goals": [{"kind": "alive", "at_least": 4}],
    "placements": [{"cells": [[9, 9], [9, 10], [10, 9], [10, 10]]}],
}


class Browser:
    """One connection, which asks as little of this process as it can."""

    def __init__(self, port: int, refusals: Counter[int]) -> None:
        self._port, self._refusals, self._name = port, refusals, random.random()
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._cached: set[str] = set()
        self.key = ""

    async def ask(self, path: str, body: object = None, packed: bool = False) -> tuple[int, bytes]:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), data = self._streams, json.dumps(body) if body else ""
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
        head += f"Multilife-Visitor: {self._name}\r\nContent-Length: {len(data)}\r\n"
        head += f"Authorization: Bearer {self.key}\r\n" * bool(self.key)
        head += "Accept-Encoding: gzip\r\n" * packed
        writer.write(f"{head}\r\n{data}".encode())
        answer = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", answer)
        if (status := int(answer[9:12])) >= 400:
            self._refusals[status] += 1
        return status, await reader.readexactly(int(length[1]) if length else 0)

    async def get(self, path: str, body: object = None) -> Any:
        """It keeps asking, as a page does of a full server."""
        while (found := await self.ask(path, body))[0] >= 400:
            assert found[0] in (429, 503), found
            await asyncio.sleep(random.uniform(1, 2))
        return json.loads(found[1])

    async def load(self, page: str) -> None:
        files = {*re.findall(r'/static/[^" ]+', (await self.ask(page))[1].decode())}
        for file in files - self._cached:
            await self.ask(file, packed=True)
        self._cached |= files

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class School:
    def __init__(self, server: Server) -> None:
        self.server, self.refusals = server, Counter[int]()
        self.waits: dict[str, list[float]] = {"seat": [], "review": [], "verdict": []}
        self.rooms: set[str] = set()
        self.browsers: list[Browser] = []

    def browser(self) -> Browser:
        self.browsers.append(Browser(self.server.port, self.refusals))
        return self.browsers[-1]

    async def pupil(self) -> None:
        await asyncio.sleep(random.uniform(0, ARRIVAL_SECONDS))
        browser, came = self.browser(), time.monotonic()
        await browser.load("/")
        room_id = (await browser.get("/api/play", {"first_time": True, "maps": True}))["id"]
        await browser.load(f"/r/{room_id}")
        player = await browser.get("/api/players", {"name": "Pupil"})
        while (socket := await Socket.open(self.server.port, room_id)).is_refused:
            self.refusals[503] += 1
            await asyncio.sleep(random.uniform(1, 2))
        seat = await socket.ask(type="join", player_key=player["key"])
        self.waits["seat"].append(time.monotonic() - came)
        self.rooms.add(room_id)
        left, top = seat["home"]["x"], seat["home"]["y"]
        while not socket.has_finished:
            x, y = left + random.randrange(8), top + random.randrange(8)
            await socket.ask(type="place", cells=[(x + dx, y + dy) for dx, dy in SHAPES[0]])
            await asyncio.sleep(random.uniform(3, 4))
        status = await browser.get(f"/api/rooms/{room_id}")
        row = [each.get("player") for each in status["result"]].index(player["id"])
        asked = time.monotonic()
        await browser.get(f"/api/replays/{status['replay']}/review?row={row}")
        self.waits["review"].append(time.monotonic() - asked)

    async def solver(self) -> None:
        browser = self.browser()
        while True:
            await asyncio.sleep(random.uniform(2, 4))
            asked = time.monotonic()
            await browser.get("/api/puzzles/first-birth/attempts", {"placements": []})
            self.waits["verdict"].append(time.monotonic() - asked)

    async def heavy_solver(self) -> None:
        browser = self.browser()
        browser.key = (await browser.get("/api/players", {"name": "Author"}))["key"]
        path = f"/api/puzzles/{(await browser.get('/api/puzzles', HEAVY))['id']}/attempts"
        while True:
            await browser.get(path, {"placements": HEAVY["placements"]})
            await asyncio.sleep(1)


async def measure(server: Server, pupils: int) -> None:
    school = School(server)
    work = [school.heavy_solver(), *(school.solver() for _ in range(SOLVERS))]
    others = [asyncio.create_task(each) for each in work]
    await asyncio.sleep(2)
    with watching(server) as arriving:
        playing = [asyncio.create_task(school.pupil()) for _ in range(pupils)]
        await asyncio.sleep(PLAYING_BY)
    seated, refused = list(school.waits["seat"]), school.refusals.copy()
    with watching(server) as later:
        await asyncio.wait(playing, timeout=SHORT_MATCHES["play_generations"] / 10 + REVIEW_SECONDS)
    for task in playing + others:
        if task.done():
            task.result()
        task.cancel()
    for browser in school.browsers:
        browser.close()
    reviews, verdicts = school.waits["review"], school.waits["verdict"]
    print(
        f"  After {PLAYING_BY} s, {len(seated)} of {pupils} had a seat, the slowest in "
        f"{max(seated):.1f} s, and {arriving['under_20']:.1%} of ticks were on time. "
        f"Refusals: {dict(refused)}\n"
        f"  They played {len(school.rooms)} matches, with {later['under_20']:.1%} of later ticks "
        f"on time. Later refusals: {dict(school.refusals - refused)}\n"
        f"  {len(reviews)} had their review, the slowest in {max(reviews, default=0):.1f} s\n"
        f"  A verdict took {np.median(verdicts) * 1000:.0f} ms, and at most {max(verdicts):.2f} s"
    )


def main(pupils: int = PUPILS) -> None:
    defaults = {name: Settings.model_fields[name].default for name in LIMITS}
    for title, start in ("The last release", baseline_server), ("This one", pinned_server):
        print(title, flush=True)
        with start(**defaults, **SHORT_MATCHES) as server:
            run(measure(server, pupils))


if __name__ == "__main__":
    main(int(sys.argv[1]))
