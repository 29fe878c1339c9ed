import asyncio

import pytest

from multilife.settings import Settings
from multilife.store.opening import open_store
from tests.store.rooms import whole


@pytest.fixture
def run(storage):
    """Run a test's coroutine on a fresh store that holds the room "a"."""

    async def main(test):
        store = await open_store(Settings(**storage))
        try:
            await store.add("a", whole())
            await test(store)
        finally:
            await store.close()

    return lambda test: asyncio.run(main(test))
