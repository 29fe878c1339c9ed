"""No read delays a commit, and none costs more as the data grows."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from multilife.live.sweeper import sweep
from multilife.settings import Settings
from multilife.store.base import Saved, SavedPlayer
from multilife.store.sqlite import FILE
from tests.heavy import multiply_room
from tests.store.rooms import commit, whole

pytestmark = pytest.mark.parametrize("storage", ["sqlite"], indirect=True)


async def read_everything(store):
    await store.in_listing("listed", 10)
    await store.load("b")
    await store.load_headers(["a", "b"])
    await store.load_replay("r")
    await store.stored_replays(["r"])
    await store.size("rooms")
    await store.players.load("p")
    await sweep(store, Settings(), now=0)


def test_a_commit_lands_while_a_read_is_under_way(run):
    async def test(store):
        reading, committed = threading.Event(), threading.Event()

        def stall():
            reading.set()
            return not committed.wait(20)

        store._db._reader.set_progress_handler(stall, 1)
        reads = asyncio.create_task(read_everything(store))
        assert await asyncio.to_thread(reading.wait, 20)
        await commit(store, Saved(b"p2", 200.0))
        assert not reads.done()
        committed.set()
        await reads
        assert (await store.load("a")).progress == b"p2"

    run(test)


def test_reads_and_the_sweep_take_as_many_steps_with_a_hundred_times_the_rooms(run, storage):
    async def test(store):
        async def steps():
            counted = []
            await read_everything(store)  # the first also prepares its statements
            for db in (store._db._reader, store._db._writer):
                db.set_progress_handler(lambda: counted.append(1), 1)
            await read_everything(store)
            before = len(counted)
            await read_everything(store)
            return len(counted) - before

        await store.add("b", whole(listing="listed"))
        await store.add("c", whole(listing="listed"))
        await store.players.add("p", SavedPlayer(b"record", 1.0))
        multiply_room(storage["data_dir"], "b", 20)
        few = await steps()
        multiply_room(storage["data_dir"], "c", 2000)
        assert 0 < await steps() == few

    run(test)


def test_the_tests_refuse_what_sqlite_3_34_would(storage):
    storage["data_dir"].mkdir()
    with closing(sqlite3.connect(storage["data_dir"] / FILE)) as db:
        db.execute("CREATE TABLE t (a PRIMARY KEY, b)")
        for sql in (
            "DELETE FROM t RETURNING a",
            "ALTER TABLE t DROP COLUMN b",
            "INSERT INTO t VALUES (1, 2) ON CONFLICT DO UPDATE SET b = 3",
        ):
            with pytest.raises(sqlite3.OperationalError):
                db.execute(sql)
