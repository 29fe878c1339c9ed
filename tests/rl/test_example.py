import runpy
import sys
from pathlib import Path

import numpy as np

from tests.cli.command import forked

TRAIN = Path(__file__).parents[2] / "examples" / "train.py"


def test_it_trains_and_its_policy_places_in_a_live_match(
    server, connect, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["train.py", "--updates=1", "--tests=1"])
    runpy.run_path(str(TRAIN), run_name="__main__")
    _, curve, untrained, trained, _ = capsys.readouterr().out.splitlines()
    assert curve.split()[0] == "8"
    assert (untrained[:14], trained[:12]) == ("Untrained: won", "Trained: won")
    _, block, glider, r_pentomino, _ = np.load("weights.npy")[:5]
    assert r_pentomino > 0 > min(block, glider), "it has begun to favour explosions"

    room = server.create_room(mode="match", bots="none", generations=150, tick_ms=20)
    host = connect(room)
    page = f"{server.url}/r/{room['id']}"
    with forked("bot", page, "--strategy", TRAIN, "--once") as (bot, errors):
        host.until(lambda _: host.status["seats"][0]["name"] == "train")
        host.control("start")
        assert bot.wait(timeout=60) == 0
        assert "refused" not in errors.read()
    host.until(lambda _: host.status["phase"] == "finished")
    assert host.status["result"][0]["placements"] > 0
