import signal

import pytest

from tests.servers import Redis, Server


class Cluster:
    def __init__(self, redis, a, b):
        self.redis, self.a, self.b = redis, a, b


@pytest.fixture(scope="session")
def _cluster():
    with (
        Redis() as redis,
        Server(redis=redis.url, rooms_per_minute=10_000) as a,
        Server(redis=redis.url, rooms_per_minute=10_000) as b,
    ):
        yield Cluster(redis, a, b)


@pytest.fixture
def cluster(_cluster):
    """Redis and two nodes. Whatever the last test killed or froze is running again."""
    for part in (_cluster.redis, _cluster.a, _cluster.b):
        part.process.send_signal(signal.SIGCONT)
        if part.process.poll() is not None:
            part.kill()
            part.start()
    yield _cluster
    assert "Traceback" not in _cluster.a.log() + _cluster.b.log()
