import signal
from contextlib import closing

import pytest

from tests.browser.relay import Relay
from tests.servers import Postgres, Redis, Server, eventually


class Cluster:
    """Node a reaches the database through a relay, so that it alone can be cut off."""

    def __init__(self, postgres, redis, relay, a, b):
        self.postgres, self.redis, self.relay, self.a, self.b = postgres, redis, relay, a, b
        self.storage = {"database": postgres.url(), "redis": redis.url}

    def lease(self, room):
        return self.b.sql("SELECT owner, lease FROM rooms WHERE id = ?", room["id"])


@pytest.fixture(scope="package")
def _cluster():
    with Postgres() as postgres, Redis() as redis, closing(Relay(postgres.url())) as relay:
        shared = {"redis": redis.url, "rooms_per_minute": 10_000, "play_generations": 50}
        relayed = postgres.url().replace(str(postgres.port), relay.url.rpartition(":")[2])
        with (
            Server(database=relayed, play_tick_ms=20, **shared) as a,
            Server(database=postgres.url(), play_tick_ms=20, **shared) as b,
        ):
            yield Cluster(postgres, redis, relay, a, b)


@pytest.fixture
def cluster(_cluster):
    """PostgreSQL, Redis and two nodes. Whatever the last test killed or froze is running again."""
    _cluster.relay.mend()
    _cluster.postgres.signal_all(signal.SIGCONT)
    for part in (_cluster.postgres, _cluster.redis, _cluster.a, _cluster.b):
        part.process.send_signal(signal.SIGCONT)
        if part.process.poll() is not None:
            part.kill()
            part.start()
    for node in (_cluster.a, _cluster.b):
        eventually(lambda node=node: node.http.get("/healthz").is_success)
    yield _cluster
    assert "Traceback" not in _cluster.a.log() + _cluster.b.log()
