import gzip
import subprocess

import numpy as np
import pytest
from anyio.from_thread import start_blocking_portal

from multilife.life.rules import RULES
from multilife.patterns.export import write_rle
from multilife.patterns.formats import rle
from multilife.web.routes.patterns import _read_off_loop
from tests.reference import picture, random_grid


def load(server, room, data, token=None):
    headers = {"Authorization": f"Bearer {token or room['host_token']}"}
    return server.http.put(f"/api/rooms/{room['id']}/board", content=data, headers=headers)


def export(server, room):
    return server.http.get(f"/api/rooms/{room['id']}/board.rle").text


def test_a_parsed_pattern_has_its_name_size_and_species(server):
    text = "#N Pair\nx = 9, y = 9, rule = Multilife-fair:T9,9\n2$3.D$5.A!"
    assert server.http.post("/api/patterns/parse", content=text).json() == {
        "name": "Pair",
        "rule": "fair",
        "rulestring": "B3/S23",
        "torus": [9, 9],
        "width": 3,
        "height": 2,
        "note": None,
        "notes": [],
        "cells": [[0, 0, 4], [2, 1, 1]],
    }


def test_a_large_file_is_parsed_whole(server):
    grid = random_grid(400, 300, seed=1)
    parsed = server.http.post("/api/patterns/parse", content=write_rle(grid, "classic")).json()
    assert parsed["cells"] == [[x, y, grid[y, x]] for x, y in np.argwhere(grid.T)]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        ("Dear all,", 400, "not a Life pattern"),
        ("x = 1, y = 1\n" + "b" * 50_000 + "?", 400, "Line 2, character 50,001"),
        ("x = 0, y = 0, rule = Multilife-fair:T16,16\n!", 400, "no live cells"),
        ("2000o!", 413, "2000×1"),
        ("#" * (2**21 + 1), 413, "2 MB"),
        (gzip.compress(b"#" * (2**21 + 1)), 413, "Unpacked, the file is over the limit of 2 MB"),
        (gzip.compress(b"bo$2bo$3o!")[:-9], 400, "cut short"),
        ("x = 16, y = 16, rule = B3/S23:T16,16\n!", 400, "no live cells"),
        ("x = 16, y = 16, rule = Multilife-fair\n!", 400, "no live cells"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_with_its_cause(server, data, status, cause):
    response = server.http.post("/api/patterns/parse", content=data)
    assert response.status_code == status
    assert cause in response.json()["message"]


def test_a_small_gzip_file_of_a_large_pattern_is_read_in_another_process(monkeypatch):
    monkeypatch.delattr(rle, "read")  # from this process alone
    data = gzip.compress(b"x = 0, y = 0\n" + (b"ob" * 150 + b"$") * 200)
    assert len(data) < 1000
    with start_blocking_portal() as portal:
        assert portal.call(_read_off_loop, data, 2**21, None).grid.sum() == 30_000


def test_a_loaded_board_has_a_note_unless_the_room_is_its_torus(server):
    room = server.create_room(width=20, height=16)
    notes = {
        grid: load(server, room, f"x = 3, y = 1, rule = B3/S23{grid}\n3o!").json()["note"]
        for grid in ("", ":T20,16", ":T16,20", ":K20*,16")
    }
    assert notes[""] is notes[":T20,16"] is None
    assert "a 16×20 torus" in notes[":T16,20"]
    assert "another kind of grid" in notes[":K20*,16"]


def test_each_note_on_a_pattern_has_its_template(server):
    text = "x = 0, y = 0, rule = B3/S23:T16,20\n3o"
    parsed = server.http.post("/api/patterns/parse", content=text).json()
    assert [note["figures"] for note in parsed["notes"]] == [{}, {"size": "16×20"}]
    worded = [note["template"].format_map(note["figures"]) for note in parsed["notes"]]
    assert parsed["note"] == " ".join(worded)


def test_a_board_keeps_its_generation_through_a_file_and_a_restart(storage, start_server, connect):
    server = start_server(**storage)
    room, twin = server.create_room(), server.create_room()
    load(server, room, "#CXRLE Pos=0,0 Gen=3480106827776\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!")
    host = connect(room, on=server)
    host.control("step", count=4)
    saved = export(server, room)
    assert saved.startswith("#CXRLE Gen=3480106827780\nx = 100, y = 100")
    assert server.http.post("/api/patterns/parse", content=saved).json()["note"] is None
    assert load(server, twin, saved).json()["note"] is None
    server.kill()
    server.start()
    again = connect(twin, on=server)
    assert (again.generation, again.live()) == (3_480_106_827_780, host.live())
    assert export(server, twin) == saved


def test_an_exported_empty_board_loads_back_into_any_sandbox(server):
    room, larger = server.create_room(width=20, height=16), server.create_room()
    empty = export(server, room)
    parsed = server.http.post("/api/patterns/parse", content=empty).json()
    assert (parsed["width"], parsed["height"], parsed["cells"]) == (0, 0, [])
    for target in (room, larger):
        before = export(server, target)
        assert load(server, target, "3o!").status_code == 200
        assert "no live cells" in load(server, target, "x = 3, y = 3\n!").json()["message"]
        assert load(server, target, empty).status_code == 200
        assert export(server, target) == before


def test_only_a_sandboxs_host_loads_a_board_and_a_refusal_changes_nothing(server, connect):
    room = server.create_room(width=17, height=17)
    viewer = connect(room)
    assert load(server, room, "bo$2bo$3o!").status_code == 200
    assert load(server, room, "3o!", token="guess").json()["code"] == "not_host"
    assert "18×1, and this board is 17×17" in load(server, room, "18o!").json()["message"]
    assert load(server, server.create_room(mode="match"), "3o!").json()["code"] == "wrong_phase"
    viewer.do("resync")
    assert viewer.live() == picture(".1. ..1 111", 7, 7)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("width", "height", "generation"), [(64, 48, 0), (37, 23, 3)])
def test_golly_runs_an_exported_board_to_our_board(
    server, connect, tmp_path, rule, width, height, generation
):
    room, twin = (server.create_room(rule=rule, width=width, height=height) for _ in range(2))
    grid = random_grid(width, height, seed=5)
    grid[:2] = grid[:, :3] = 0  # so that a lost position would show
    load(server, room, write_rle(grid, rule))
    host = connect(room)
    assert np.array_equal(host.cells, grid)
    if generation:
        host.control("step", count=generation)

    rule_file = server.http.get(f"/api/rules/{rule}.rule").text
    (tmp_path / f"{rule_file.split()[1]}.rule").write_text(rule_file)
    (tmp_path / "board.rle").write_text(export(server, room))
    command = "bgolly -a RuleLoader -s ./ -m 200 -q -q -o out.mc board.rle"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)

    host.control("step", count=200 - generation)
    assert load(server, twin, (tmp_path / "out.mc").read_bytes()).status_code == 200
    assert host.cells.any()
    loaded = connect(twin)
    assert (loaded.generation, loaded.live()) == (200, host.live())


def test_anyone_can_copy_a_room_into_a_sandbox_of_their_own(server, connect):
    room = server.create_room(rule="predator", width=30, listed=True)
    teacher = connect(room)
    teacher.control("random")
    copy = server.http.post(f"/api/rooms/{room['id']}/copy").json()
    assert (copy["rule"], copy["listed"]) == ("predator", False)
    pupil = connect(copy)
    assert pupil.live() == teacher.live()
    pupil.control("step", count=5)
    assert export(server, room) != export(server, copy)
    pupil.control("reset")
    assert export(server, room) == export(server, copy)


def test_the_library_has_prices_for_a_match(server, connect):
    match = server.create_room(mode="match")
    library = server.http.get("/api/library", params={"room": match["id"]}).json()
    assert all(entry["price"] >= len(entry["cells"]) for entry in library)
    assert connect(match).do("quote", cells=library[-1]["cells"])["price"] == library[-1]["price"]
    assert "price" not in server.http.get("/api/library").json()[0]
