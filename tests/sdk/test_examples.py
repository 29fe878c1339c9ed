import json
import subprocess
from pathlib import Path

import numpy as np

from tests.cli.command import forked, multilife

EXAMPLES = Path(__file__).parents[2] / "examples"
STARTER = EXAMPLES / "starter_bot.py"


def test_the_starter_bot_beats_easy_and_its_matches_open_as_replays(server, tmp_path):
    options = "--matches=8", "--seed=1", "--json", "--replays", tmp_path / "saved"
    result = multilife("tournament", STARTER, "easy", "easy", "easy", *options)
    assert (json.loads(result.stdout)["wins_by_entry"][0] >= 7, result.stderr) == (True, "")
    saved = (tmp_path / "saved" / "match-1-8-won-by-starter_bot.json").read_bytes()
    replay = server.http.post("/api/replays", content=saved).json()
    assert server.http.get(f"/api/replays/{replay['id']}").json() == json.loads(saved)
    assert "starter_bot" in [seat["name"] for seat in json.loads(saved)["seats"]]


def test_the_same_file_plays_live_as_a_bot_and_through_a_restart(start_server, connect):
    server = start_server()
    room = server.create_room(mode="match", bots="none", generations=150, tick_ms=20)
    host = connect(room, on=server)
    page = f"{server.url}/r/{room['id']}"
    with forked("bot", page, "--strategy", STARTER, "--once") as (bot, errors):
        host.until(lambda _: host.status["seats"][0]["name"] == "starter_bot")
        assert host.status["seats"][0]["kind"] == "bot"
        host.control("start")
        server.kill()
        server.start()
        assert bot.wait(timeout=30) == 0
        log = errors.read()
    assert log.count("Playing species 1.") == 2
    assert "Won" in log
    assert server.http.get(f"/api/rooms/{room['id']}").json()["winners"] == [1]


def test_the_javascript_spectator_counts_the_ground(server, connect):
    room = server.create_room()
    host = connect(room)
    host.control("random")
    # Node 20 has the standard WebSocket behind a flag, and Node 18 has none.
    shim = """import("ws").then((ws) => {
      globalThis.WebSocket ??= ws.WebSocket;
      return import(process.argv[1]);
    })"""
    command = ["node", "-e", shim, EXAMPLES / "spectator.js", f"{server.ws_url}/ws/{room['id']}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=EXAMPLES) as spectator:
        lines = [spectator.stdout.readline()]
        for _ in range(3):
            host.control("step")
            lines.append(spectator.stdout.readline())
        spectator.kill()
    assert lines[-1].split() == ["generation", "3:", *map(str, np.bincount(host.ground.flat)[1:])]


def test_the_javascript_bot_beats_the_first_level():
    options = "--bots=level1", "--matches=2", "--seed=1", "--generations=600", "--json"
    result = multilife("tournament", EXAMPLES / "starter_bot.mjs", *options)
    assert (json.loads(result.stdout)["wins_by_entry"], result.stderr) == ([2, 0, 0, 0], "")
