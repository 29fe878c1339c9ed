"""Data that a release wrote. Every later release must open it, so these files never change."""

import hashlib
import json
import shutil

import pytest

from multilife.store.schema import FORMAT
from multilife.store.sqlite import FILE, stored_format
from tests.cli.command import multilife
from tests.servers import eventually
from tests.store.released import FORMAT_1, FORMAT_2, FORMAT_3, DumpedRedis
from tests.store.released_2 import (
    assert_same,
    check_answers,
    check_format_2,
    check_mended,
    fingerprint,
    moment,
    status_in,
)
from tests.web.test_names import everything

KEEP_ALL = {"keep_days": 1e6}  # or the empty rooms and the idle players would be swept


@pytest.fixture
def serve_file(storage, start_server, tmp_path):
    """Serves a released file where it is, or copied into PostgreSQL."""

    def serve_file(folder):
        data = tmp_path / "data"
        data.mkdir()
        shutil.copy(folder / FILE, data)
        if url := storage.get("database"):
            assert multilife("data", "copy", url, "--data-dir", data).stdout.startswith("Copied")
        server = start_server(**storage, **KEEP_ALL)
        if stored_format(folder / FILE) < FORMAT:
            [kept] = data.glob(FILE if url else "multilife.format-?.sqlite3")
            assert kept.read_bytes() == (folder / FILE).read_bytes()
        return server

    return serve_file


def expected_in(folder):
    return json.loads((folder / "expected.json").read_bytes())


def test_format_1_opens_whole_from_sqlite(serve_file, connect):
    server, (sandbox, match) = serve_file(FORMAT_1), expected_in(FORMAT_1).values()
    check_sandbox(server, connect, sandbox)
    check_finished_match(server, connect, match, (FORMAT_1 / "replay.json").read_bytes())


def test_a_match_of_format_1_that_was_killed_goes_on_to_its_result(serve_file, connect):
    killed = FORMAT_1 / "killed"
    check_running_match(serve_file(killed), connect, expected_in(killed)["running"])


def test_format_1_opens_whole_from_redis(start_server, connect, postgres):
    sandbox, match, running = expected_in(FORMAT_1 / "redis").values()
    with DumpedRedis(FORMAT_1) as redis:
        server = start_server(database=postgres.new_database(), redis=redis.url, **KEEP_ALL)
        check_sandbox(server, connect, sandbox)
        download = server.http.get(f"/api/replays/{match['replay']}").content
        result = check_finished_match(server, connect, match, download)
        assert [(row["name"], row["place"], row["ground"]) for row in result] == [
            ("Brave Maple", 1, 561),
            ("Easy bot", 2, 39),
            ("Easy bot", 3, 0),
            ("Easy bot", 3, 0),
        ]
        check_running_match(server, connect, running)
        assert "ERROR" not in server.log()


def test_format_2_opens_whole_from_sqlite(serve_file, connect):
    server = serve_file(FORMAT_2)
    check_mended(server, expected_in(FORMAT_2))
    check_format_2(server, connect, expected_in(FORMAT_2))


def test_format_2_opens_whole_from_redis_which_stays_as_it_was(start_server, connect, postgres):
    with DumpedRedis(FORMAT_2) as redis:
        before = redis.contents()
        server = start_server(database=postgres.new_database(), redis=redis.url, **KEEP_ALL)
        check_mended(server, expected_in(FORMAT_2 / "redis"))
        check_format_2(server, connect, expected_in(FORMAT_2 / "redis"))
        assert redis.contents() == before
        assert "ERROR" not in server.log()


def test_format_3_opens_whole(serve_file, connect):
    server, expected = serve_file(FORMAT_3), expected_in(FORMAT_3)
    check_answers(server, expected, "all")
    host = connect(expected["sandbox"], on=server)
    for step in expected["sandbox"]["walk"]:
        host.control(step["action"])
        assert_same(moment(host), step, "the sandbox", but={"action"})
    host = connect(expected["paused"], on=server)
    host.control("resume")
    ending = status_in(host, "finished") | moment(host)
    assert_same(ending, expected["paused"]["ending"], "the paused match")


def check_sandbox(server, connect, sandbox):
    assert [room["id"] for room in server.http.get("/api/rooms").json()] == [sandbox["id"]]
    host = connect(sandbox, on=server)
    assert (host.generation, fingerprint(host)) == (sandbox["generation"], sandbox["board"])
    assert (host.status["locked"], host.status["seats"][1]["name"]) == (True, "Quiet Otter")
    assert host.do("join", token=sandbox["token"])["species"] == 2
    host.control("reset")
    assert fingerprint(host) == sandbox["start"]


def check_finished_match(server, connect, match, download):
    player = connect(match, on=server)
    assert (fingerprint(player), player.status["winners"]) == (match["board"], match["winners"])
    assert [seat["energy"] for seat in player.status["seats"]] == match["energy"]

    for replay in (
        match["replay"],
        server.http.post("/api/replays", content=download).json()["id"],
    ):
        ending = server.http.post(f"/api/replays/{replay}/copy").json()
        assert fingerprint(connect(ending, on=server)) == match["board"]
    return player.status["result"]


def check_running_match(server, connect, match):
    """Species 1 is a person's and 2 a program's. Someone has left 4, and bots play it and 3."""
    described = server.http.get(f"/api/rooms/{match['id']}").json()
    player = connect(match, on=server)
    assert (player.generation, fingerprint(player)) == (match["generation"], match["board"])
    for status in (described, player.status):
        assert [seat["energy"] for seat in status["seats"]] == match["energy"]
        assert [seat["last_growth"] for seat in status["seats"]] == match["last_growth"]
    assert player.room["homes"][2] == {"species": 3, "x": 63, "y": 42, "width": 18, "height": 12}

    leaver = connect(match, on=server)
    assert leaver.ask("join", token=match["leaver_token"], species=3)["code"] == "seat_taken"
    assert leaver.do("join", token=match["leaver_token"], name="Back")["species"] == 4
    joined = player.do("join", token=match["tokens"][0])
    assert joined["player"] == "guest-" + hashlib.sha256(joined["token"].encode()).hexdigest()[:12]
    assert connect(match, on=server).do("join", token=match["tokens"][1], bot=True)["species"] == 2

    ending = player.until(lambda message: message.get("phase") == "finished")
    rows = {row["name"]: row for row in ending["result"]}
    for name, kind, species in (("Quiet Otter", "player", 1), ("Hopper", "bot", 2)):
        row, before = rows[name], (match["placements"][species - 1], match["spent"][species - 1])
        assert (row["kind"], row["species"], row["held"]) == (kind, species, [[0, 420]])
        assert (row["placements"], row["spent"]) == before
    assert (rows["Back"]["species"], rows["Back"]["left"]) == (4, False)
    replay = server.http.get(f"/api/replays/{ending['replay']}").json()
    makers = [replay["result"][placed["by"]]["species"] for placed in replay["placements"]]
    assert makers == [placed["species"] for placed in replay["placements"]]
    last = server.http.post(f"/api/replays/{ending['replay']}/copy").json()
    assert fingerprint(connect(last, on=server)) == fingerprint(player)


def test_a_player_of_format_2_is_forgotten_in_its_rooms_and_replays(serve_file, storage):
    server = serve_file(FORMAT_2)
    assert len(server.sql("SELECT * FROM devices")) == len(server.sql("SELECT * FROM players"))
    [(player, name)] = server.sql("SELECT player, name FROM results ORDER BY player LIMIT 1")
    assert name in everything(server)
    server.kill()
    [(option, place)] = storage.items()
    multilife("data", "delete", "players", player, f"--{option.replace('_', '-')}={place}")
    server.start()
    eventually(lambda: not server.sql("SELECT * FROM forgotten"))
    assert f'"name":"{name}"' not in everything(server)
