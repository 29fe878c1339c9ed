import asyncio
from contextlib import aclosing
from dataclasses import replace

import numpy as np
import pytest

from multilife.life.board import Board
from multilife.sdk import Client, RoomError
from tests.servers import free_port


def watch(url, script):
    """Run `script(client, until)`, where `until` reads up to a message that passes a test."""

    async def main():
        client = Client(url)
        async with aclosing(aiter(client)) as messages:

            async def until(test):
                while not test(message := await asyncio.wait_for(anext(messages), 20)):
                    pass
                return message

            await until(lambda message: message["type"] == "status")
            await script(client, until)

    asyncio.run(main())


def test_it_follows_the_board_and_mends_it_when_it_is_wrong(server, connect):
    room = server.create_room(rule="quadlife", width=70, height=20)
    host = connect(room)
    host.control("random")

    async def script(client, until):
        host.control("step")
        host.do("place", cells=[(x, 0) for x in range(70)], species=3, host_token=host.host_token)
        assert (await until(lambda message: message.get("seq") == host.seq))["type"] == "diff"
        assert np.array_equal((client.board, client.ground), (host.cells, host.ground))

        client._frame = replace(client._frame, board=Board.empty(70, 20))
        host.control("step")
        assert (await until(lambda message: "seq" in message))["type"] == "snapshot"
        assert np.array_equal(client.board, host.cells)

    watch(f"{server.url}/r/{room['id']}?watch", script)


def test_it_keeps_within_the_rate_limit(server):
    async def script(client, until):
        await asyncio.gather(*(client.send({"type": "ping", "id": n}) for n in range(110)))
        assert {(await until(lambda m: "id" in m))["type"] for _ in range(110)} == {"ok"}

    watch(f"{server.url}/r/{server.create_room()['id']}", script)


@pytest.mark.parametrize(
    ("url", "cause"),
    [("{}/r/nowhere", "no room"), ("{}/", "not a room's address"), ("127.0.0.1:{}/r/x", "answers")],
)
def test_what_cannot_be_had_is_an_error_and_not_a_retry(server, url, cause):
    with pytest.raises(RoomError, match=cause):
        watch(url.format(free_port() if cause == "answers" else server.url), None)


def test_one_that_comes_late_to_a_map_keeps_in_step_and_has_the_true_scores(server, connect):
    room = server.create_room(mode="match", map="the-pass", tick_ms=20, generations=200)
    with connect(room) as host:  # the match then sleeps until its next viewer
        host.control("start")
        host.until(lambda message: message.get("generation", 0) > 100)

    async def script(client, until):
        kinds = []
        ending = await until(lambda m: kinds.append(m["type"]) or m.get("phase") == "finished")
        assert "snapshot" not in kinds
        assert list(client._frame.board.scores()) == [seat["score"] for seat in ending["seats"]]
        assert np.array_equal(client._frame.board.paid, ending["paid"])

    watch(f"{server.url}/r/{room['id']}", script)
