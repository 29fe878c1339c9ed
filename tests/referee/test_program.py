import json
import shutil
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
from multilife.referee.entries import BadEntry, UnknownEntry, loaded, short_names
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


def test_an_answer_may_start_with_a_byte_order_mark():
    code = r"""import os; input(); os.write(1, b'\xef\xbb\xbf{"cells": [[1, 2]]}\r\n')"""
    with running(code) as entry:
        assert entry(view_at(1)) == [[1, 2]]


def test_a_program_that_holds_its_answers_back_is_told_to_flush(monkeypatch):
    monkeypatch.setattr(program, "START_SECONDS", 0.2)
    monkeypatch.setattr(program, "SLOW_SECONDS", 0.1)
    with closing(program.Program(["sed", "s/.*/{}/"])) as entry:
        guard = Guard(entry, "it")
        for generation in (1, 2):
            guard(view_at(generation))
    [(_, message)] = {(each.kind, each.message) for each in guard.complaints}
    assert (guard.legal_answers, "flush" in message) == (0, True)


@pytest.mark.parametrize(
    ("text", "mode", "cause"),
    [
        ("#!/usr/bin/env python3\r\nprint()\r\n", 0o755, "Windows line ends"),
        ("\ufeff#!/bin/sh\n", 0o755, "byte-order mark"),
        ("#!/no/ruby -w\n", 0o755, "/no/ruby, which does not exist"),
        ("#!/bin/sh\nwhile read -r line; do echo '{}'; done\n", 0o644, "Make it executable"),
        ("#!/usr/bin/env python3\nwhile input():\n    print({})\n", 0o644, "Make it executable"),
    ],
)
def test_a_script_that_cannot_start_is_refused_with_the_remedy(tmp_path, text, mode, cause):
    file = tmp_path / "bot"
    file.write_bytes(text.encode())
    file.chmod(mode)
    with pytest.raises(BadEntry, match=cause), loaded(str(file)):
        pass


def test_a_python_bot_needs_no_suffix(tmp_path):
    (tmp_path / "bot").write_text("def play(view):\n    return [(1, 2)]")
    with loaded(str(tmp_path / "bot")) as entry:
        assert entry(view_at(1)) == [(1, 2)]


@pytest.mark.parametrize("entry", ["runner bot", "bot.js"])
def test_a_program_behind_a_shim_is_started_by_the_shims_path(tmp_path, monkeypatch, entry):
    """As on Windows, where a search of the PATH adds .cmd to a name and starting one does not."""
    for name in ("runner.cmd", "node.cmd", "bot.js"):
        (tmp_path / name).write_text("#!/bin/sh\nread turn; echo '{\"cells\": [[1, 2]]}'")
        (tmp_path / name).chmod(0o755)
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: which(f"{name}.cmd"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    with loaded(entry) as strategy:
        assert strategy(view_at(1)) == [[1, 2]]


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


def test_a_program_is_told_of_rock_and_hills():
    match = play([normal] * 4, RoomSettings(map="the-pass"), until=300)
    view = view_of(match, match.seats[0], np.random.default_rng(0))
    turn = json.loads(program._line(view))
    assert "".join(turn["rock"]).count("1") == view.rock.sum() > 0
    assert [each["holder"] for each in turn["hills"]] == match.world.holders(match.board)
    assert any(each["holder"] for each in turn["hills"])
    assert turn["settings"]["map"] == "the-pass"
