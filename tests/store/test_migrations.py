"""What can go wrong in an upgrade: damage, a kill, and older servers that are still there."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing

import orjson
import pytest

from multilife.refusals import Unusable
from multilife.settings import Settings
from multilife.store.opening import MIGRATED
from multilife.store.queries import rooms
from multilife.store.released import redis as old_redis_format
from multilife.store.released.rooms_2 import upgrade_room
from multilife.store.sqlite import FILE
from multilife.web.services import open_services
from tests.cli.command import multilife, running
from tests.store.released import FORMAT_1, DumpedRedis

# Enough damaged rooms for their lines to fill the log's pipe, which holds a migration part-way.
COPIES = 2400
RUNNING = json.loads((FORMAT_1 / "redis/expected.json").read_text())["running"]["id"]


@pytest.fixture
def old_sqlite(tmp_path):
    shutil.copy(FORMAT_1 / "killed" / FILE, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE, isolation_level=None)) as db:
        yield db


@pytest.fixture
def old_redis():
    with DumpedRedis(FORMAT_1) as redis:
        yield redis


async def load(room_ids, **settings):
    async with open_services(Settings(**settings)) as services:
        return [await services.database.read(rooms.load, key) for key in room_ids]


def kill_part_way(*place):
    with running("serve", "--port=0", *place) as process:
        assert "Migrating" in process.stderr.readline()
        assert all("is damaged" in process.stderr.readline() for _ in range(200))


def check_copies(loaded, old_header, old_journal):
    """The even copies have been migrated exactly once, and the odd ones, which are damaged, not."""
    sound, *copies = loaded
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
    old_sqlite.close()
    before = (tmp_path / FILE).read_bytes()

    kill_part_way("--data-dir", tmp_path)
    assert (tmp_path / FILE).read_bytes() == before
    wanted = [original, *map(str, range(COPIES))]
    check_copies(asyncio.run(load(wanted, data_dir=tmp_path)), header, journal)
    assert {file.name for file in tmp_path.iterdir()} == {
        FILE,
        "lock",
        "multilife.format-1.sqlite3",
    }

    (tmp_path / FILE).rename(tmp_path / MIGRATED)  # as a kill between the two renames leaves it
    assert all(asyncio.run(load([original], data_dir=tmp_path)))


def test_redis_is_copied_after_a_kill_part_way_by_nodes_that_start_together(old_redis, postgres):
    redis, copying = old_redis.client, old_redis.client.pipeline()
    header = redis.hget(f"multilife:rooms:{RUNNING}", "header")
    journal = redis.lrange(f"multilife:journal:{RUNNING}", 0, -1)
    for n in range(COPIES):
        copying.copy(f"multilife:rooms:{RUNNING}", f"multilife:rooms:{n}")
        copying.rpush(f"multilife:journal:{n}", *journal, *[b"["] * (n % 2))
        copying.zadd("multilife:rooms", {n: 1})
    copying.execute()
    place = {"database": postgres.new_database(), "redis": old_redis.url}
    kill_part_way("--database", place["database"], "--redis", old_redis.url)

    async def start_nodes():
        wanted = [RUNNING, *map(str, range(COPIES))]
        return await asyncio.gather(load(wanted, **place), load([], **place), load([], **place))

    check_copies(asyncio.run(start_nodes())[0], header, journal)


def test_a_folder_is_not_migrated_under_an_older_server(old_sqlite, tmp_path):
    with closing(sqlite3.connect(tmp_path / "lock", isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        refused = multilife("data", "delete", "rooms", "any", "--data-dir", tmp_path)
    assert (refused.returncode, "Stop it first" in refused.stderr) == (1, True)
    assert old_sqlite.execute("PRAGMA user_version").fetchone() == (1,)


def test_redis_is_not_copied_under_an_older_node_but_once_it_dies(old_redis, postgres, monkeypatch):
    monkeypatch.setattr(old_redis_format, "LEASE_SECONDS", 1)
    place = {"database": postgres.new_database(), "redis": old_redis.url}
    lease = f"multilife:lease:{RUNNING}"
    old_redis.client.hset(lease, mapping={"node": "old", "lease": "lease"})
    with pytest.raises(Unusable, match="stop all the older nodes first"):
        asyncio.run(load([], **place))
    old_redis.client.pexpire(lease, 300)
    assert all(asyncio.run(load([RUNNING], **place)))


def test_redis_with_no_database_is_refused_with_the_upgrade_step(redis_server):
    refused = multilife("serve", "--redis", redis_server.url)
    assert (refused.returncode, "start them with --database" in refused.stderr) == (1, True)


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
