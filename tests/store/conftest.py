import asyncio
import re
import sqlite3
from functools import partial

import pytest

from multilife.settings import Settings
from multilife.store.opening import open_store
from tests.store.rooms import whole

AFTER_3_34 = re.compile(
    r"\b(RETURNING|DROP\s+COLUMN|ON\s+CONFLICT\s+DO\s+UPDATE|MATERIALIZED|STRICT|unixepoch"
    r"|(RIGHT|FULL)(\s+OUTER)?\s+JOIN|DISTINCT\s+FROM)\b|->",
    re.IGNORECASE,
)


class OldSqlite(sqlite3.Connection):
    def execute(self, sql, *parameters):
        if found := AFTER_3_34.search(sql):
            raise sqlite3.OperationalError(f"SQLite 3.34 has no {found[0]}")
        return super().execute(sql, *parameters)


@pytest.fixture(autouse=True)
def _sqlite_3_34(monkeypatch):
    """RHEL 9 has that version, so every store that these tests open refuses later syntax."""
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=OldSqlite))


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
