import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from multilife.bots.strategies import normal
from multilife.bots.tournament import play
from multilife.bots.turns import view_of
from multilife.game.settings import RoomSettings
from multilife.referee import program
from multilife.referee.entries import UnknownEntry, loaded, short_names
from multilife.referee.guard import MAX_LINES, Guard
from tests.servers import eventually

# It misbehaves on its second turn, and otherwise answers with its process's id.
PROGRAM = """import json, os, sys, time
for line in sys.stdin:
    turn = json.loads(line)
    if turn["generation"] == 2:
        {slip}
    print(json.dumps(dict(cells=[[os.getpid(), 0]])), flush=True)
"""


def view_at(generation):
    match = play([normal] * 4, RoomSettings(), until=generation)
    return view_of(match, match.seats[0], np.random.default_rng(0))


def running(code):
    return closing(program.Program([sys.executable, "-S", "-c", code]))


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("time.sleep(1e6)", "thought for over 2 s"),
        ("sys.exit(3)", "exited, with status 3"),
        ("os.abort()", "exited, with status -6"),
        ("while True: print('x' * 50)", "wrote over 1,048,576 bytes"),
        ("while True: sys.stderr.write('x' * 50)", "wrote over 1,048,576 bytes"),
        ("print('{oops', flush=True); continue", "not JSON"),
        ("print('{\"cells\": 7}', flush=True); continue", "pairs of integers"),
    ],
)
def test_a_program_that_slips_loses_that_turn_and_nothing_else(slip, cause, capsys):
    with running(PROGRAM.format(slip=slip)) as entry:
        guard = Guard(entry, "it")
        before, lost, after = (guard(view_at(generation)) for generation in (1, 2, 3))
    [complaint] = guard.complaints
    assert (lost, complaint.generation, cause in complaint.message) == (None, 2, True)
    assert len(capsys.readouterr().err.splitlines()) <= MAX_LINES + 1
    for [(pid, _)] in before, after:
        eventually(lambda pid=pid: not Path(f"/proc/{pid}").exists())


def test_a_program_sees_the_view_and_its_other_lines_are_prints(capsys):
    view = view_at(300)
    code = """import json; t = json.loads(input()); print("hello")
held = "".join(t["ground"]).count("1")
print(json.dumps({"cells": [[held, t["scores"]["1"]], [int(t["energies"]["2"]), t["species"]]]}))"""
    with running(code) as entry:
        cells = Guard(entry, "it")(view)
    assert cells == [(view.scores[1], view.scores[1]), (int(view.energies[2]), 1)]
    assert capsys.readouterr().err == "it, generation 300: hello\n"


def test_an_entry_may_be_a_command_or_an_executable(tmp_path):
    file = tmp_path / "my bot.sh"
    file.write_text("#!/bin/sh\nread turn; echo '{\"cells\": [[1, 2]]}'")
    file.chmod(0o755)
    names = [str(file), f"sh '{file}'"]
    for name in names:
        with loaded(name) as entry:
            assert entry(view_at(1)) == [[1, 2]]
    assert short_names(names) == ["my bot"] * 2
    with pytest.raises(UnknownEntry), loaded("no-such-program x"):
        pass
