import json
import os
import re
import stat

import pytest

from tests.cli.command import forked, multilife, running
from tests.servers import eventually

FAULTY = """import time
turns = iter([lambda: 1 / 0, lambda: "here", lambda: [(0, 0)], lambda: time.sleep(1e6)])
def play(view):
    print("thinking aloud")
    return next(turns, lambda: None)()
"""
COMPLAINTS = ["ZeroDivisionError at faulty.py:2", "not 'here'", "refused", "thought for over 2 s"]


@pytest.fixture
def faulty(tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY)
    return tmp_path / "faulty.py"


def test_a_faulty_bot_is_told_and_its_tournament_goes_on(faulty):
    result = multilife("tournament", faulty, "easy", "easy", "easy", "--matches=1", "--json")
    assert sum(json.loads(result.stdout)["wins_by_entry"][1:]) == 1
    assert [complaint for complaint in COMPLAINTS if complaint not in result.stderr] == []


def test_a_faulty_bot_is_told_and_its_live_match_goes_on(server, connect, faulty):
    room = server.create_room(mode="match", tick_ms=20, generations=300)
    host = connect(room)
    page = f"{server.url}/r/{room['id']}"
    with forked("bot", page, "--strategy", faulty, "--once") as (bot, errors):
        host.until(lambda _: host.status["seats"][0]["name"] == "faulty")
        host.control("start")
        assert bot.wait(timeout=40) == 0
        log = errors.read()
    assert [line for line in [*COMPLAINTS, "Lost"] if line not in log] == []


@pytest.mark.parametrize(("code", "cause"), [("x = 1", "play(view)"), ("def (", "SyntaxError")])
def test_a_file_that_is_no_bot_is_explained(tmp_path, code, cause):
    (tmp_path / "b.py").write_text(code)
    result = multilife("bot", "127.0.0.1/r/unused", "--strategy", tmp_path / "b.py")
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_a_bot_follows_its_seat_as_a_party_grows_and_spends_its_own_energy(server, connect):
    room = server.create_room(mode="match", party=True, tick_ms=20, generations=150, bots="none")
    host = connect(room)
    host.do("join", name="host")
    page = f"{server.url}/r/{room['id']}"
    with forked("bot", page, "--once") as (bot, errors):
        host.until(lambda _: host.status["players"][1]["name"] == "normal")
        host.control("gather")
        host.control("start")
        assert bot.wait(timeout=40) == 0
        assert "energy" not in (log := errors.read())
        assert "Won" in log
    host.until(lambda _: host.status["phase"] == "finished")
    rows = {row["name"]: (row["seat"], row["placements"] > 0) for row in host.status["result"]}
    assert rows == {"host": (0, False), "normal": (2, True)}


def test_a_bot_presses_play_keeps_its_key_and_climbs_the_programs_leaderboard(
    start_server, tmp_path
):
    server, file = start_server(play_generations=50, play_tick_ms=20), tmp_path / "bot.key"
    play = "bot", server.url, "--play", "--key-file", file
    first = multilife(*play, "--once", "--name=Climber")
    assert "Its rating is" in first.stderr
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert file.read_text().strip() not in first.stdout + first.stderr
    with forked(*play):
        [program] = eventually(lambda: server.http.get("/api/leaderboard").json()["programs"], 60)
    assert (program["name"], program["rated_matches"]) == ("Climber", 5)


def test_a_new_key_is_saved_and_not_printed_and_works_from_the_environment(start_server, tmp_path):
    server, own = start_server(), os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    with running("bot", server.url, "--play", "--name=Kept", env=own) as first:
        advice = first.stdout.readline()
    [file] = tmp_path.glob("multilife-bots/*.key")
    key = file.read_text().strip()
    assert (str(file) in advice, key in advice) == (True, False)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    environment = os.environ | {"MULTILIFE_KEY": key}
    with running("bot", server.url, "--play", env=environment) as again:
        assert again.stderr.readline().startswith("Playing as Kept")
    for text in advice, multilife("bot", "--help").stdout:
        assert set(re.findall(r"--key[\w-]*", text)) == {"--key-file"}


def test_a_missing_key_file_is_named(tmp_path):
    result = multilife("bot", "127.0.0.1/r/unused", "--key-file", tmp_path / "none")
    assert (result.returncode, "--key-file" in result.stderr) == (2, True)
    assert not (tmp_path / "none").exists()


def test_a_key_that_the_server_does_not_know_is_explained(server):
    result = multilife("bot", server.url, "--play", "--key", "0" * 32)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "player" in result.stderr
