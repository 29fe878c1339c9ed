"""Nothing is lost: crashes, restarts, a full disk and damaged data, on real servers."""

import random
import resource
import sqlite3
from contextlib import closing

import numpy as np
import orjson
import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.bots import tournament
from multilife.bots.strategies import normal
from multilife.game.settings import RoomSettings
from multilife.store.formats.changes import ChangeTracker
from multilife.store.formats.rooms import decode_checkpoint
from multilife.store.sqlite import FILE
from tests.cli.command import multilife
from tests.crashes import block, crash_and_check
from tests.old_matches import TOKENS, store_old_matches
from tests.servers import eventually


def test_kill_9_at_random_moments_loses_no_acknowledged_placement(start_server):
    server, moments = start_server(play_tick_ms=50), random.Random(1)
    assert sum(crash_and_check(server, moments)[0] for _ in range(3)) > 20


def test_kill_9_loses_at_most_a_second_of_plain_steps(start_server, connect):
    server = start_server()
    room = server.create_room(tick_ms=50)
    host = connect(room, on=server)
    host.control("random")
    host.control("start")
    host.until(lambda _: host.generation >= 30)
    server.kill()
    server.start()
    assert server.http.get(f"/api/rooms/{room['id']}").json()["generation"] >= 30 - 20


def test_sigterm_saves_to_the_last_frame(storage, start_server, connect):
    server = start_server(**storage)
    room = server.create_room(tick_ms=20, listed=True)
    host = connect(room, on=server)
    token = host.do("join", name="one")["token"]
    host.control("random")
    host.control("start")
    host.until(lambda _: host.generation > 5)
    server.process.terminate()
    with pytest.raises(ConnectionClosedError, match="1012"):
        host.until("nothing")
    server.process.wait(timeout=5)
    server.kill()
    server.start()

    [listed] = server.http.get("/api/rooms").json()
    assert (listed["generation"], listed["spectators"]) == (host.generation, 0)
    assert [seat["ground"] for seat in listed["seats"]] == list(np.bincount(host.ground.flat)[1:])
    back = connect(room, on=server)
    assert back.do("join", token=token)["species"] == 1
    back.until("diff")
    assert server.log() == ""


def test_old_matches_come_back_with_their_whole_history(tmp_path, start_server, connect):
    rooms = store_old_matches({"data_dir": tmp_path}, 10, 1500)
    server = start_server(data_dir=tmp_path)
    for room in rooms:
        assert (
            connect(room, on=server, encoding="binary").do("join", token=TOKENS[1])["species"] == 2
        )
    history = server.http.get(f"/api/rooms/{rooms[0]['id']}/history").json()
    assert len(history["ground"]) > 150
    assert history["placements"][0]["generation"] < 50


def test_a_full_disk_refuses_commands_and_recovers(start_server, connect):
    server = start_server()
    room = server.create_room(tick_ms=20)
    player = connect(room, on=server)
    player.do("join", name="one")
    player.control("start")
    player.do("place", cells=block(0))

    def limit_files(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files(1000)  # room for a line of log, and for no more data
    for n in (1, 2):
        refusal = player.ask("place", cells=block(n))
        assert (refusal["code"], "cannot save" in refusal["message"]) == ("unavailable", True)
    assert player.status["paused"]
    assert server.http.post("/api/rooms").status_code == 503
    assert server.http.get("/healthz").status_code == 503
    assert connect(room, on=server).live() == player.live()

    limit_files(resource.RLIM_INFINITY)
    player.until(lambda _: not player.status["paused"])
    player.do("place", cells=block(3))
    assert set(player.live()) == {*block(0), *block(3)}
    assert server.http.get("/healthz").status_code == 200
    assert [line.split()[2] for line in server.log().splitlines()] == ["ERROR", "WARNING"]


def test_one_damaged_room_stops_no_other(start_server, connect):
    server = start_server()
    damages = [
        "UPDATE checkpoints SET data = x'00' WHERE room = ?",
        "UPDATE rooms SET header = x'7b' WHERE id = ?",
        "INSERT INTO journal VALUES (?, 1, cast('[0, false, [[1, 0, [99999999], null]]]' AS BLOB))",
    ]
    sound, *damaged = (server.create_room(listed=True) for _ in range(4))
    for room, damage in zip(damaged, damages, strict=True):
        server.sql(damage, room["id"])
        with pytest.raises(ConnectionClosedError, match="damaged"):
            connect(room, on=server, greeted=False).receive()
        assert server.http.get(f"/api/rooms/{room['id']}/board.rle").json()["code"] == "damaged"
    assert sound["id"] in server.http.get("/api/rooms").text
    connect(sound, on=server).control("glider")


def test_an_idle_room_leaves_memory_and_comes_back_for_as_long_as_it_is_kept(start_server, connect):
    server = start_server(keep_days=90)
    kept, old = server.create_room(), server.create_room()
    with connect(kept, on=server) as host:
        host.control("random")
        host.control("step", count=7)
        host.do("join", name="gone")
        assert server.metric("multilife_rooms") == 1
    eventually(lambda: server.metric("multilife_rooms") == 0)
    server.kill()
    for room, days in ((kept, 89), (old, 91)):
        [(header,)] = server.sql("SELECT header FROM rooms WHERE id = ?", room["id"])
        stored = orjson.loads(header)
        stored["seats"][0]["dropped_at"] -= days * 86400
        ageing = "UPDATE rooms SET used_at = used_at - ?, header = ? WHERE id = ?"
        server.sql(ageing, days * 86400, orjson.dumps(stored), room["id"])
    server.start()
    eventually(lambda: server.http.get(f"/r/{old['id']}").status_code == 404)
    assert server.http.get(f"/api/rooms/{kept['id']}").json()["seats"][0]["open"], "it has lapsed"
    server.http.post(f"/api/rooms/{kept['id']}/copy")
    assert server.sql("SELECT max(used_at) - min(used_at) FROM rooms")[0][0] < 60, "a copy is a use"
    back = connect(kept, on=server)
    assert np.array_equal(back.ground, host.ground)
    assert server.sql("SELECT room FROM checkpoints WHERE room = ?", old["id"]) == []


def test_a_second_server_on_the_same_folder_is_refused(server):
    second = multilife("serve", "--port=0", "--data-dir", server.settings["data_dir"])
    assert (second.returncode, second.stderr.split()[:3]) == (1, ["Another", "Multilife", "server"])


def test_data_from_a_newer_version_is_refused_by_name_and_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.execute("PRAGMA user_version = 4")
    before = (tmp_path / FILE).read_bytes()
    result = multilife("serve", "--port=0", "--data-dir", tmp_path)
    assert (result.returncode, "format 4, from a newer Multilife" in result.stderr) == (1, True)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {FILE: before}


def test_so_is_a_newer_revision(storage, start_server):
    server = start_server(**storage)
    server.kill()
    server.sql("UPDATE alembic_version SET version_num = '9'")
    [(name, place)] = storage.items()
    refused = multilife("serve", f"--{name.replace('_', '-')}", place)
    assert "format 9, from a newer Multilife" in refused.stderr


def test_a_restore_steps_no_further_for_an_old_match_than_for_a_young_one():
    match = tournament.play([normal] * 4, RoomSettings(generations=3000), until=1)
    changes, ages = ChangeTracker("id", match, ""), []
    while match.generation < 2000:
        match.tick()
        if (saved := changes.change(match.take_update().frames, 0, 0)).checkpoint:
            checkpoint = decode_checkpoint(saved.checkpoint, match.settings)
        ages.append(match.generation - checkpoint.generation)
    assert max(ages) < 256
