import pytest

from tests.servers import Server


@pytest.fixture(scope="package")
def cluster_node(postgres, redis_server):
    place = {"database": postgres.new_database(), "redis": redis_server.url}
    with Server(**place, rooms_per_minute=0) as server:
        yield server
        assert server.log() == "", "the server should be quiet when all is well"


@pytest.fixture(params=["sqlite", "cluster"])
def server(request):
    """Every route and message behaves the same on either database."""
    return request.getfixturevalue(f"{request.param}_node")
