"""A teacher's page asks for what is new, so it must know how far the writes have come."""

import asyncio
import threading
import time

from multilife.store import sqlite


def test_a_write_that_is_under_way_holds_back_the_time_that_is_stored(tmp_path):
    async def times():
        database, go = sqlite.database(tmp_path / sqlite.FILE), threading.Event()
        writing = asyncio.create_task(database.write(lambda _: go.wait()))
        await asyncio.sleep(0)
        begun, during = time.time(), database.stored_until()
        go.set()
        await writing
        await database.close()
        return during, begun, database.stored_until()

    during, begun, after = asyncio.run(times())
    assert during < begun < after
