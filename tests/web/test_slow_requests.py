"""Slow work is shared fairly, bounded, and dropped when nobody waits for it."""

import asyncio
import select

import pytest
from starlette.requests import ClientDisconnect

from multilife.refusals import Refusal
from multilife.web.http.fair_queue import Asker, FairQueue
from multilife.web.http.limits import HELD, UPLOADS
from tests.heavy import compact, flood, long_replay, status_of
from tests.servers import eventually

DROPPED = 'multilife_refusals_total{code="bad_request"}'


@pytest.fixture(scope="module")
def replay(sqlite_node):
    document = compact(long_replay(generations=9000, placements=500))
    return f"/api/replays/{sqlite_node.http.post('/api/replays', content=document).json()['id']}"


def test_a_class_behind_one_address_opens_a_replay_and_its_last_board(sqlite_node, replay):
    with flood(sqlite_node, [replay, f"{replay}/board.rle"] * 30) as sockets:
        assert {status_of(client) for client in sockets} == {200}


def test_a_flood_is_refused_past_the_limit_and_dropped_when_it_hangs_up(sqlite_node, replay):
    before = sqlite_node.metric(DROPPED)
    paths = [f"{replay}/board.rle?generation={8999 - n}" for n in range(HELD[0] + 44)]
    with flood(sqlite_node, paths) as sockets:
        waiting, statuses = set(sockets), set()
        while 429 not in statuses:
            answered = select.select(waiting, [], [], 20)[0]
            statuses |= {status_of(client) for client in answered}
            waiting -= set(answered)
    eventually(lambda: sqlite_node.metric(DROPPED) - before > 200)
    assert sqlite_node.http.get(f"{replay}/board.rle?generation=1").status_code == 200


def test_uploads_that_stall_are_bounded_and_keep_nobody_from_working(sqlite_node, replay):
    head = (
        b"POST /api/patterns/parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2097152\r\n\r\n"
    )
    with flood(sqlite_node, ["/healthz"] * (UPLOADS[0] + 1)) as sockets:
        for client in sockets:
            answer = b""
            while not answer.endswith(b"}"):
                answer += client.recv(4096)
            client.sendall(head)
        [refused] = select.select(sockets, [], [], 20)[0]
        assert status_of(refused) == 429
        assert sqlite_node.http.get(replay).status_code == 200
    eventually(lambda: sqlite_node.http.post("/api/patterns/parse", content="3o!").is_success)


def test_addresses_are_served_in_rotation_within_both_limits():
    async def main():
        queue, order, working, most = FairQueue(2, 2, 3, 20), [], [], []

        async def ask(address):
            async with queue(Asker(address, ""), asyncio.Event().wait):
                order.append(address)
                working.append(address)
                most.append((working.count(address), len(working)))
                await asyncio.sleep(0)
                working.remove(address)

        await asyncio.gather(*map(ask, "a" * 20 + "b" * 20 + "c"))
        assert len(order) == 41
        assert order.index("c") < 8
        assert [max(counts) for counts in zip(*most, strict=True)] == [2, 3]

    asyncio.run(main())


def test_a_request_that_leaves_or_waits_too_long_gives_up_its_place():
    async def main():
        queue, never = FairQueue(1, 1, 1, 0.01), asyncio.Event().wait
        a, b = Asker("a", ""), Asker("b", "")
        async with queue(a, never):
            with pytest.raises(ClientDisconnect):
                await queue(b, lambda: asyncio.sleep(0)).__aenter__()
            with pytest.raises(Refusal, match="too busy"):
                await queue(b, never).__aenter__()
        async with queue(b, never):
            pass

    asyncio.run(main())


def test_one_visitors_flood_delays_a_neighbour_by_one_piece_at_most():
    async def main():
        queue, order = FairQueue(1, 1, 3, 20), []

        async def ask(visitor):
            async with queue(Asker("school", visitor), asyncio.Event().wait):
                order.append(visitor)
                await asyncio.sleep(0)

        await asyncio.gather(*map(ask, "a" * 20 + "bc"))
        assert "".join(order[:4]) == "aabc"

    asyncio.run(main())


def test_short_work_does_not_wait_behind_long_work(sqlite_node, replay):
    paths = [f"{replay}/board.rle?generation={8000 - n}" for n in range(200)]
    with flood(sqlite_node, paths) as sockets:
        assert select.select(sockets, [], [], 20)[0]
        verdict = sqlite_node.http.post(
            "/api/puzzles/first-birth/attempts", json={"placements": []}
        )
        assert verdict.json()["solved"] is False
        assert len(select.select(sockets, [], [], 0)[0]) < 100
