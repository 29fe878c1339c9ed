"""Each fault, with real processes, while a player on each node is placing."""

import itertools
import signal
import threading
import time
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clients import Client
from tests.crashes import block
from tests.servers import eventually


class Builder(threading.Thread):
    """A player who places one block after another, and keeps every answer and every board."""

    def __init__(self, node, room, numbers):
        super().__init__()
        self.client, self._numbers = Client(node, room, "binary"), numbers
        self.seat = self.client.do("join", name="builder")
        self.answers, self.boards, self.stopping, self.error = {}, {}, False, None
        self.ok_times = []

    def run(self):
        try:
            with suppress(ConnectionClosed):
                while not self.stopping:
                    self._place(next(self._numbers))
        except Exception as error:
            self.error = error

    def _place(self, n):
        self.answers[n] = "in flight"
        number = self.client.send("place", cells=block(n))
        while (reply := self.client.receive()).get("id") != number:
            if reply["type"] == "diff":
                self.boards[self.client.seq] = self.client.cells.tobytes()
        self.answers[n] = reply.get("code", "ok")
        if reply["type"] == "ok":
            assert reply["placed"] == 4, "it was applied twice"
            self.ok_times.append(time.monotonic())
        else:
            with suppress(TimeoutError):  # refusals come at once, and must not eat the rate limit
                self.client.seen.append(self.client.take(self.client.socket.recv(timeout=0.1)))

    def place_more(self):
        before = len(self.ok_times)
        eventually(lambda: len(self.ok_times) > before + 3 or self.error)

    def was_told_of_a_pause(self):
        return any(message.get("paused") for message in self.client.seen)


@pytest.fixture
def game(cluster, connect):
    """A running room that node a owns. Afterwards, its board must bear out every answer."""
    room, numbers = cluster.a.create_room(width=128, height=128, tick_ms=40), itertools.count()
    builders = [Builder(node, room, numbers) for node in (cluster.a, cluster.b)]
    builders[0].client.control("start")
    for builder in builders:
        builder.start()
    builders[1].place_more()
    yield room, *builders

    for builder in builders:
        builder.stopping = True
    for builder in builders:
        builder.join()
    # Before they leave: an emptied room goes to sleep, and a join that meets that is unconfirmed.
    final = connect(room, on=cluster.b)
    for builder in builders:
        builder.client.__exit__()
    for builder in builders:
        assert builder.error is None
        assert final.do("join", token=builder.seat["token"])["species"] == builder.seat["species"]
        final.do("leave")
        for n, answer in builder.answers.items():
            states = {final.cells[y, x] for x, y in block(n)}
            may_be = {"ok": [builder.seat["species"]], "unavailable": [0], "not_seated": [0]}
            assert len(states) == 1
            assert states.pop() in may_be.get(answer, [0, builder.seat["species"]]), answer
    first, second = (builder.boards for builder in builders)
    assert all(first[seq] == second[seq] for seq in first.keys() & second), "two histories"


def test_play_resumes_when_the_owner_is_killed(cluster, game):
    _, _, survivor = game
    cluster.a.kill()
    eventually(survivor.was_told_of_a_pause)
    survivor.place_more()
    assert survivor.is_alive()


def test_a_frozen_owner_that_thaws_writes_and_acknowledges_nothing_more(cluster, game):
    room, stranded, survivor = game
    cluster.a.process.send_signal(signal.SIGSTOP)
    eventually(survivor.was_told_of_a_pause)
    survivor.place_more()
    assert "unconfirmed" in survivor.answers.values(), "its command died with the owner"
    holder = cluster.redis.client.hgetall(f"multilife:v2:lease:{room['id']}")
    cluster.a.process.send_signal(signal.SIGCONT)
    eventually(lambda: cluster.a.metric("multilife_rooms_owned") == 0)
    survivor.place_more()
    assert cluster.redis.client.hgetall(f"multilife:v2:lease:{room['id']}") == holder
    eventually(lambda: not stranded.is_alive() or stranded.client.seq > survivor.client.seq - 2)


def test_sigterm_hands_a_room_over_with_no_wait_for_its_lease(cluster, game):
    _, _, survivor = game
    cluster.a.process.terminate()
    cluster.a.process.wait(timeout=5)
    survivor.place_more()
    assert not survivor.was_told_of_a_pause()


def test_a_cut_subscription_is_noticed_and_mended_with_a_snapshot(cluster, game):
    _, _, follower = game
    since = len(follower.client.seen)
    assert cluster.redis.client.client_kill_filter(_type="pubsub") == 2
    eventually(lambda: any(m["type"] == "snapshot" for m in follower.client.seen[since:]))
    follower.place_more()


@pytest.mark.parametrize("fault", ["stalls", "restarts", "comes back empty"])
def test_rooms_pause_while_redis_is_out_and_then_resume(cluster, game, fault):
    _, *builders = game
    redis = cluster.redis
    if fault == "stalls":
        redis.process.send_signal(signal.SIGSTOP)
    else:
        redis.kill()
    eventually(lambda: all(builder.was_told_of_a_pause() for builder in builders))
    assert cluster.b.http.get("/healthz").status_code == 503

    if fault == "stalls":
        redis.process.send_signal(signal.SIGCONT)
    else:
        if fault == "comes back empty":
            redis.folder.cleanup()
            redis.folder = type(redis.folder)()
        redis.start()
    for builder in builders:
        builder.place_more()
        assert not builder.client.status["paused"]
    assert cluster.b.http.get("/healthz").status_code == 200
