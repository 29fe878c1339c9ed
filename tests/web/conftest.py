import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def redis_node(redis_server):
    with Server(redis=redis_server.url, rooms_per_minute=0) as server:
        yield server
        assert server.log() == "", "the server should be quiet when all is well"


@pytest.fixture(params=["sqlite", "redis"])
def server(request):
    """Every route and message behaves the same on either store."""
    return request.getfixturevalue(f"{request.param}_node")
