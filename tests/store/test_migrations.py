"""What can go wrong in an upgrade: damage, a kill, and older servers that are still there."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing, suppress

import orjson
import pytest
from redis import ResponseError

from multilife.settings import Settings
from multilife.store.base import Unusable
from multilife.store.migrations.rooms_2 import upgrade_room
from multilife.store.opening import open_store
from multilife.store.sqlite import FILE
from tests.cli.command import multilife, running
from tests.servers import eventually
from tests.store.released import FORMAT_1, DumpedRedis

# Enough damaged rooms for their lines to fill the log's pipe, which holds a migration part-way.
COPIES = 3000
RUNNING = json.loads((FORMAT_1 / "redis/expected.json").read_text())["running"]["id"]


@pytest.fixture
def old_sqlite(tmp_path):
    shutil.copy(FORMAT_1 / "killed" / FILE, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE, isolation_level=None)) as db:
        yield db


@pytest.fixture
def old_redis():
    with DumpedRedis() as redis:
        yield redis


def load(room_ids, **settings):
    async def main():
        store = await open_store(Settings(**settings))
        try:
            return [await store.load(room_id) for room_id in room_ids]
        finally:
            await store.close()

    return asyncio.run(main())


def kill_part_way(*place):
    with running("data", "list", "rooms", *place) as process:
        assert "Migrating" in process.stderr.readline()
        assert all("is damaged" in process.stderr.readline() for _ in range(200))


def check_copies(original, old_header, old_journal, **settings):
    """The even copies have been migrated exactly once, and the odd ones, which are damaged, not."""
    sound, *copies = load([original, *map(str, range(COPIES))], **settings)
    assert orjson.loads(sound.header)["match"]["participants"][0]["name"] == "Quiet Otter"
    assert all(len(edit) == 4 for entry in sound.journal for edit in orjson.loads(entry)[2])
    assert all(copy == sound for copy in copies[::2])
    assert all((c.header, c.journal) == (old_header, [*old_journal, b"["]) for c in copies[1::2])


def test_sqlite_is_migrated_after_a_kill_part_way(old_sqlite, tmp_path):
    [(original, header)] = old_sqlite.execute("SELECT id, header FROM rooms")
    journal = [entry for (entry,) in old_sqlite.execute("SELECT entry FROM journal ORDER BY n")]
    old_sqlite.execute("BEGIN")
    for n in range(COPIES):
        columns = "progress, used_at, header, summary, shelf, awake"
        old_sqlite.execute(f"INSERT INTO rooms SELECT ?, {columns} FROM rooms LIMIT 1", [str(n)])
        old_sqlite.execute("INSERT INTO checkpoints SELECT ?, data FROM checkpoints LIMIT 1", [n])
        entries = [(str(n), entry) for entry in journal + [b"["] * (n % 2)]
        old_sqlite.executemany("INSERT INTO journal (room, entry) VALUES (?, ?)", entries)
    old_sqlite.execute("COMMIT")
    before = list(old_sqlite.iterdump())

    kill_part_way("--data-dir", tmp_path)
    assert list(old_sqlite.iterdump()) == before
    check_copies(original, header, journal, data_dir=tmp_path)


def test_redis_is_migrated_after_a_kill_part_way_by_several_nodes_at_once(old_redis):
    redis, copying = old_redis.client, old_redis.client.pipeline()
    header = redis.hget(f"multilife:rooms:{RUNNING}", "header")
    journal = redis.lrange(f"multilife:journal:{RUNNING}", 0, -1)
    for n in range(COPIES):
        copying.copy(f"multilife:rooms:{RUNNING}", f"multilife:rooms:{n}")
        copying.rpush(f"multilife:journal:{n}", *journal, *[b"["] * (n % 2))
        copying.zadd("multilife:rooms", {n: 1})
    copying.execute()

    kill_part_way("--redis", old_redis.url)
    assert 0 < redis.zcard("multilife:migrating:rooms") < COPIES

    async def start_nodes():
        settings = Settings(redis=old_redis.url)
        for store in await asyncio.gather(*(open_store(settings) for _ in range(3))):
            await store.close()

    asyncio.run(start_nodes())
    assert redis.keys("multilife:migrating*") == []
    check_copies(RUNNING, header, journal, redis=old_redis.url)


def test_a_folder_is_not_migrated_under_an_older_server(old_sqlite, tmp_path):
    with closing(sqlite3.connect(tmp_path / "lock", isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        refused = multilife("data", "list", "rooms", "--data-dir", tmp_path)
    assert (refused.returncode, "Stop it first" in refused.stderr) == (1, True)
    assert old_sqlite.execute("PRAGMA user_version").fetchone() == (1,)


def contents(redis, pattern="*"):
    return {key: redis.dump(key) for key in redis.keys(pattern)}


def test_redis_is_not_migrated_under_an_older_node_but_soon_after_it_dies(old_redis):
    redis, lease = old_redis.client, f"multilife:lease:{RUNNING}"
    redis.hset(lease, mapping={"node": "old", "lease": "lease"})
    before = contents(redis)
    with pytest.raises(Unusable, match="stop all the older nodes first"):
        load([], redis=old_redis.url)
    assert contents(redis) == before
    redis.pexpire(lease, 500)
    assert load([RUNNING], redis=old_redis.url)[0]


def test_an_older_node_that_was_idle_or_frozen_can_write_nothing(old_redis):
    """These are its calls, with its own script."""
    redis, script = old_redis.client, (FORMAT_1 / "redis/commit.lua").read_text()
    load([], redis=old_redis.url)
    before = contents(redis, "multilife:v2:*")
    redis.hset(f"multilife:lease:{RUNNING}", mapping={"node": "old", "lease": "lease"})
    change = "progress", 1, "header", "summary", "listed", "checkpoint", "replay", "data", "news"
    for call in (
        ("EVAL", script, 0, RUNNING, "lease", 3000, "channel", *change, "entry"),
        ("EVAL", script, 0, "new", "", 3000, "channel", *change),
        ("HMGET", f"multilife:rooms:{RUNNING}", "progress"),  # not "no such room", which is final
        ("ZCARD", "multilife:rooms"),  # it counts before it adds
        ("ZCARD", "multilife:replays"),
        ("ZRANGEBYSCORE", "multilife:rooms", "-inf", "inf"),  # and lists before it sweeps
        ("ZREVRANGE", "multilife:shelf:public", 0, 9),
    ):
        with pytest.raises(ResponseError, match="WRONGTYPE"):
            redis.execute_command(*call)
    assert contents(redis, "multilife:v2:*") == before
    assert redis.get("multilife:format") == b"2", "one that starts later refuses this"


@pytest.mark.parametrize(
    ("phase", "credited"),
    [("lobby", []), ("finished", [("Quiet Otter", 2), ("Hopper", 1), ("Player 4", 2)])],
)
def test_with_no_bots_an_empty_seat_is_credited_only_if_it_placed(old_sqlite, phase, credited):
    [(header, summary)] = old_sqlite.execute("SELECT header, summary FROM rooms")
    old = orjson.loads(header) | {"phase": phase}
    old["settings"]["bots"] = "none"
    journal = [entry for (entry,) in old_sqlite.execute("SELECT entry FROM journal") if credited]
    header, _ = upgrade_room("room", orjson.dumps(old), summary, journal)
    participants = orjson.loads(header)["match"]["participants"]
    assert [(p["name"], p["placements"]) for p in participants] == credited


def test_a_node_waits_while_another_nodes_script_keeps_redis_busy(old_redis):
    redis = old_redis.client
    redis.config_set("lua-time-limit", 1)
    busy = redis.connection_pool.get_connection()
    busy.send_command("EVAL", "while true do end", 0)

    def is_busy():
        with suppress(ResponseError):
            return not redis.ping()
        return True

    async def start_node():
        opening = asyncio.create_task(open_store(Settings(redis=old_redis.url)))
        done, _ = await asyncio.wait([opening], timeout=0.3)
        assert not done
        redis.script_kill()
        await (await opening).close()

    eventually(is_busy)
    asyncio.run(start_node())
    busy.disconnect()
    assert redis.get("multilife:format") == b"2"
