"""What a teacher's page costs the server, with a usual class and with the largest."""

import time

from benchmarks.load import cpu_seconds, pinned_server
from multilife.live.classes import MAX_PUZZLES, OVERLAP_MS
from multilife.store.queries.pupils import MAX_PUPILS
from tests.servers import Server

REQUESTS = 20
BLOCKS = [
    {"cells": [[x + right, 1 + down] for right in (0, 1) for down in (0, 1)]}
    for x in range(0, 20, 4)
]
PUZZLE = {
    "title": "Keep still",
    "text": "",
    "width": 32,
    "height": 32,
    "area": [{"x": 0, "y": 0, "width": 32, "height": 8}],
    "budget": 20,
    "generations": 4,
    "goals": [{"kind": "period", "at_most": 1}],
    "placements": BLOCKS,
}


def new_player(server: Server) -> dict[str, str]:
    key = server.http.post("/api/players", json={"name": "Someone"}).json()["key"]
    return {"Authorization": f"Bearer {key}"}


def measure(server: Server, size: int, count: int) -> None:
    """Every pupil has an answer of 20 cells to every puzzle: the first's, copied in storage."""
    post, teacher = server.http.post, new_player(server)
    puzzles = [
        post("/api/puzzles", headers=teacher, json=PUZZLE).json()["id"] for _ in range(count)
    ]
    handing = {"title": "Class", "puzzles": puzzles}
    class_id = post("/api/classes", headers=teacher, json=handing).json()["id"]
    register = f"/api/classes/{class_id}/pupils"
    pupils = [new_player(server) for _ in range(size)]

    def tries(pupil: dict[str, str], puzzle: str) -> None:
        attempt = {"placements": BLOCKS, "class_id": class_id}
        assert post(f"/api/puzzles/{puzzle}/attempts", headers=pupil, json=attempt).json()["solved"]

    def report(what: str, path: str) -> None:
        before = cpu_seconds(server.process.pid)
        for _ in range(REQUESTS):
            answer = server.http.get(path, headers=teacher).raise_for_status()
        took = (cpu_seconds(server.process.pid) - before) / REQUESTS
        print(f"  {what}: {took * 1000:.1f} ms of CPU, {len(answer.content) / 1000:,.1f} kB")

    for pupil in pupils:
        post(register, headers=pupil, json={"name": "A pupil"}).raise_for_status()
    for puzzle in puzzles:
        tries(pupils[0], puzzle)
    server.sql(
        "INSERT OR IGNORE INTO pupil_tries SELECT pupils.id, puzzle, tries, solved, score, stars,"
        " cost, streak, placements, attempt_ids, earlier FROM pupil_tries"
        " JOIN handouts USING (puzzle) JOIN pupils USING (class_id) WHERE class_id = ?",
        class_id,
    )
    server.sql(
        "INSERT OR IGNORE INTO pupil_boards SELECT pupils.id, puzzle, placements, edited_at,"
        " began_at, pupil_boards.seen_at FROM pupil_boards JOIN handouts USING (puzzle)"
        " JOIN pupils USING (class_id) WHERE class_id = ?",
        class_id,
    )

    print(f"{size} pupils and {count} puzzles")
    report("everyone", register)
    report("the CSV", f"{register}.csv")
    time.sleep(OVERLAP_MS / 1000)
    news = f"{register}?since={server.http.get(register, headers=teacher).json()['since']}"
    report("a poll with no news", news)
    for pupil in pupils[: size // 5]:
        tries(pupil, puzzles[0])
    report("a poll after a fifth have tried", news)


def main() -> None:
    with pinned_server() as server:
        measure(server, 30, 10)
        measure(server, MAX_PUPILS, MAX_PUZZLES)
