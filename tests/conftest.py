import gc
import subprocess
from contextlib import ExitStack
from pathlib import Path

import hypothesis
import pytest

from tests.clients import Client
from tests.servers import Postgres, Redis, Server

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50)
hypothesis.settings.load_profile("seeded")

TESTS = Path(__file__).parent
# Those that mostly wait each stay on one worker, from the start, while the browsers use the cores.
# The quick ones go last, so that the workers finish together.
LANES = {"cluster": "a", "cli": "a", "live": "b", "sdk": "b", "hosts": "b", "store": "c"}
FIRST = *LANES, "engines", "test_install.py", "browser", "web"


def pytest_sessionstart(session):
    """So that no test meets a client that is older than its source."""
    if not hasattr(session.config, "workerinput"):
        subprocess.run([TESTS.parent / "scripts/build"], check=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    ranks = {name: rank for rank, name in enumerate(FIRST)}
    folders = {item: item.path.relative_to(TESTS).parts[0] for item in items}
    items.sort(key=lambda item: ranks.get(folders[item], len(FIRST)))
    for item in items:
        if lane := LANES.get(folders[item]):
            item.add_marker(pytest.mark.xdist_group(lane))
    gc.freeze()  # or each full collection walks all that has been imported


@pytest.fixture(scope="session")
def sqlite_node():
    with Server(connections_per_address=0, rooms_per_minute=0) as server:
        yield server
        assert server.log() == "", "the server should be quiet when all is well"


@pytest.fixture(scope="session")
def server(sqlite_node):
    """A second name: pytest restarts a fixture for each parameter of one that overrides it."""
    return sqlite_node


@pytest.fixture(scope="session")
def redis_server():
    with Redis() as redis:
        yield redis


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def storage(request, tmp_path):
    """The settings for an empty database of each kind."""
    if request.param == "sqlite":
        return {"data_dir": tmp_path / "data"}
    return {"database": request.getfixturevalue("postgres").new_database()}


@pytest.fixture
def start_server():
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Server(**settings))


@pytest.fixture
def connect(server):
    """Open a socket to a room, on the shared server unless `on` names another."""
    with ExitStack() as stack:
        yield lambda room, on=server, **options: stack.enter_context(Client(on, room, **options))
