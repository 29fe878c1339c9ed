"""The schema, and what only one of the two databases needs."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event, inspect

from multilife.live.sweeper import sweep
from multilife.refusals import Unusable
from multilife.settings import Settings
from multilife.store import postgres as connecting
from multilife.store import schema
from multilife.store.queries import results, rooms, tries
from multilife.store.sqlite import FILE
from multilife.web.services import open_services
from tests.store.rooms import add, commit
from tests.store.test_players import ID, KEY, populate

only_sqlite = pytest.mark.parametrize("storage", ["sqlite"], indirect=True)


@pytest.mark.filterwarnings("ignore:.*expression-based index")
def test_the_revisions_build_exactly_the_schema_and_no_deletion_scans_for_what_it_takes(run):
    def check(db):
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        found = inspect(db)
        for name in schema.metadata.tables:
            leading = {index["column_names"][0] for index in found.get_indexes(name)}
            leading.add(found.get_pk_constraint(name)["constrained_columns"][0])
            assert {
                key["constrained_columns"][0] for key in found.get_foreign_keys(name)
            } <= leading

    run(lambda services: services.database.read(check))


@only_sqlite
def test_sqlite_waits_for_the_disk_and_no_read_delays_a_commit(run):
    async def test(services):
        reading, committed = threading.Event(), threading.Event()

        def stall(db):
            rooms.load(db, "a")
            reading.set()
            assert committed.wait(20)
            return rooms.load(db, "a").header

        full = await services.database.write(
            lambda db: db.exec_driver_sql("PRAGMA synchronous").scalar()
        )
        await add(services)
        read = asyncio.create_task(services.database.read(stall))
        assert await asyncio.to_thread(reading.wait, 20)
        await commit(services, header=b"new")
        committed.set()
        assert (full, await read) == (2, b"header")

    run(test)


@only_sqlite
def test_neither_starting_nor_any_common_query_scans_a_table_that_grows(run, storage):
    asked = []

    def note(_db, _cursor, sql, parameters, _context, many):
        asked.append((sql, parameters[0] if many else parameters))

    async def test(services):
        read = services.database.read
        await read(rooms.in_listing, "listed", 9)
        await read(rooms.asleep, "unfinished", 9)
        await read(results.leaders, False, 9)
        await read(tries.count_above, "daily", 0)
        await services.players.profile(ID, KEY)
        await services.players.rooms(await services.players.admit(KEY, "a"))
        await commit(services, journal=[(1, b"x")], checkpoint=b"c")
        for kept in {}, {"keep_days": 1, "keep_player_days": 1}:
            await sweep(services.database, Settings(**kept), now=0)

    run(populate)
    event.listen(Engine, "before_cursor_execute", note)
    run(test)
    event.remove(Engine, "before_cursor_execute", note)
    with closing(sqlite3.connect(storage["data_dir"] / FILE)) as db:
        queries = [(sql, given) for sql, given in asked if "PRAGMA" not in sql]
        plans = [
            row[3]
            for sql, given in queries
            for row in db.execute(f"EXPLAIN QUERY PLAN {sql}", given)
        ]
    scanned = {plan.split()[1] for plan in plans if plan.startswith("SCAN")}
    assert scanned == {"nodes", "alembic_version"}
    for index in "rooms_by_listing", "leaders", "empty_rooms", "player_tries_by_score":
        assert any(index in plan for plan in plans), index


def refusal_of(**settings):
    async def start():
        async with open_services(Settings(**settings)):
            pass

    with pytest.raises(Unusable) as refusal:
        asyncio.run(start())
    return str(refusal.value)


def test_a_database_that_cannot_be_used_is_refused_by_its_cause(postgres):
    assert "no database of that name" in refusal_of(database=postgres.url("typo"))
    assert "no user of that name" in refusal_of(database=postgres.url().replace("life@", "x@"))
    assert "UTF8" in refusal_of(database=postgres.new_database("ENCODING LATIN1"))
    assert refusal_of(database="mysql://127.0.0.1/life") == connecting.BAD_URL
    assert (
        refusal_of(database=postgres.url().replace("life@", "life:s@cret@")) == connecting.BAD_URL
    )


def test_a_redis_user_who_lacks_rights_is_told_which(postgres, redis_server):
    def refusal(*rules, password="a%2Fb"):
        redis_server.client.execute_command("ACL", "SETUSER", "life", *rules)
        url = redis_server.url.replace("//", f"//life:{password}@")
        return refusal_of(database=postgres.url(), redis=url)

    assert "no right to the channels multilife:*" in refusal("on", ">a/b", "+@all", "resetchannels")
    assert "subscribe" in refusal("&multilife:*", "-subscribe")
    assert "user name or password" in refusal(password="wrong")


@pytest.mark.parametrize("password", ["sec/ret", "sec?ret", "sec#ret", "[sec]ret", "s@sec/ret"])
def test_a_password_that_breaks_a_url_is_never_printed(postgres, redis_server, password):
    url = redis_server.url.replace("//", f"//:{password}@")
    message = refusal_of(database=postgres.url(), redis=url)
    assert ("%2F" in message, "sec" in message, "ret" in message) == (True, False, False)
