"""Pupils are rows of a class, each with a code, and the teacher keeps the register."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from multilife.puzzles.path import PATH
from multilife.refusals import Refusal
from multilife.settings import Settings
from multilife.store.queries.boards import STUCK_TRIES
from multilife.web.http import limits
from multilife.web.http.limits import DEVICE_GUESSES, Limits
from tests.servers import eventually

from .test_puzzles import FIRST, SECOND, Someone, answer_to

RIGHT = [placed.model_dump(mode="json") for placed in PATH[FIRST].answer]
DOT = [{"cells": [[1, 1]]}]


class Sitter(Someone):
    def __init__(self, server, sitting, key="key"):
        self.http, self.sitting, self.id = server.http, sitting, sitting["pupil"]
        self.headers = {"Authorization": f"Bearer {sitting[key]}"}


class Classroom:
    def __init__(self, server, names="", puzzles=(FIRST, SECOND), teacher=None):
        self.server, self.teacher = server, teacher or Someone(server, "Teacher")
        self.id = self.teacher.ask("POST", "/classes", title="7B", puzzles=puzzles).json()["id"]
        self.path = f"/classes/{self.id}"
        if names:
            self.paste(names)

    def ask(self, method, path="", **body):
        return self.teacher.ask(method, self.path + path, **body)

    def paste(self, text, query=""):
        path = f"/api{self.path}/list{query}"
        return self.server.http.post(path, content=text, headers=self.teacher.headers).json()

    def register(self, since=0):
        return self.ask("GET", f"/pupils?since={since}").json()

    def rows(self, *fields):
        return [tuple(each[field] for field in fields) for each in self.register()["pupils"]]

    def type_code(self, code, device=""):
        return self.server.http.post("/api/sittings", json={"code": code, "device": device})

    def sit(self):
        return [Sitter(self.server, self.type_code(code).json()) for (code,) in self.rows("code")]

    def join(self, name, **more):
        return self.server.http.post(f"/api{self.path}/sittings", json={"name": name, **more})


def test_two_pupils_of_one_name_have_their_own_work_on_any_computer(server):
    room = Classroom(server, "Sam\nSam")
    first, second = room.sit()
    assert first.tries(FIRST, RIGHT)["progress"]["stars"] == 3
    assert second.tries(FIRST, [])["progress"]["tries"] == 1
    [(code,), _] = room.rows("code")
    again = Sitter(server, room.type_code(f" {code[:3]}-{code[3:].lower()}.").json())
    assert again.ask("GET", f"/puzzles/{FIRST}/progress").json()["placements"] == RIGHT
    page = second.ask("GET", room.path).json()
    assert (page["name"], page["work"][FIRST]["solved"]) == ("Sam", False)
    assert "code" not in again.sitting


def test_a_pupils_key_opens_nothing_else_and_a_drop_key_reads_nothing(server):
    room, other = Classroom(server, "Ada"), Classroom(server)
    [ada] = room.sit()
    drop = Sitter(server, ada.sitting, "drop_key")
    reply = drop.tries(FIRST, RIGHT)
    assert (reply["counted"], "progress" in reply) == (True, False)
    assert drop.ask("PUT", f"/puzzles/{FIRST}/board", placements=DOT).status_code == 204
    assert ada.ask("GET", f"/puzzles/{FIRST}/board").json() == DOT
    for path in room.path, f"/puzzles/{FIRST}/progress", f"/puzzles/{FIRST}/board":
        assert drop.ask("GET", path).status_code == 403
    for path in other.path, f"{room.path}/pupils":
        assert ada.ask("GET", path).status_code == 403
    assert ada.tries(list(PATH)[2], [])["code"] == "bad_request"
    wrong = Sitter(server, ada.sitting | {"key": ada.sitting["key"][:-2]})
    assert wrong.tries(FIRST, [])["code"] == "no_such_pupil"


def test_a_computer_that_guesses_codes_is_stopped_and_its_school_is_not(server):
    room, pest = Classroom(server, "Ada"), secrets.token_hex(4)
    [(code,)] = room.rows("code")
    assert {room.type_code("B" * 9, pest).status_code for _ in range(DEVICE_GUESSES)} == {404}
    assert [room.type_code(code, each).status_code for each in (pest, "next")] == [429, 201]


def test_joining_by_name_gives_a_code_until_the_class_is_closed(server):
    room = Classroom(server, "Ada")
    sam = Sitter(server, room.join("Sma").json())
    assert sam.ask("POST", f"{room.path}/pupils", name="Sam").status_code == 204
    assert room.join("sam").json()["code"] == "name_taken"
    assert room.join("Sam", another=True).status_code == 201
    for refused in room.join("fuck"), sam.ask("POST", f"{room.path}/pupils", name="fuck"):
        assert "cannot be shown" in refused.json()["message"]
    assert room.sit()[0].ask("POST", f"{room.path}/pupils", name="Batman").status_code == 403

    assert room.ask("PATCH", closed=True).json()["closed"]
    program = Someone(server, "Program")
    assert room.join("Bo").json()["code"] == "class_closed"
    assert program.tries(FIRST, [], class_id=room.id)["code"] == "class_closed"
    assert room.type_code(sam.sitting["code"]).json()["pupil"] == sam.id
    assert room.paste("Dick Bo")["added"] == ["Dick Bo"]
    assert room.rows("name") == [("Ada",), ("Dick Bo",), ("Sam",), ("Sam",)]


def test_a_list_that_is_pasted_twice_adds_nobody_twice(server):
    room = Classroom(server, "Sam")
    text = "Name\nSam\nSam\nZoë"
    wanted = {"added": ["Sam", "Zoë"], "known": ["Sam"], "skipped": ["Name"]}
    assert (room.paste(text, "?preview=true"), room.register()["count"]) == (wanted, 1)
    with ThreadPoolExecutor(2) as tabs:
        assert sorted(len(each["added"]) for each in tabs.map(room.paste, [text] * 2)) == [0, 2]
    assert "room for 297" in room.paste("Bo\n" * 298)["message"]
    assert len(room.paste("Bo\n" * 297)["added"]) == 297
    assert room.join("Cy").json()["code"] == "room_full"
    assert Classroom(server, "O'Neil").paste("o\u2019neil")["added"] == []
    assert "UTF-8" in room.paste("Zoë".encode("cp1252"))["message"]


def test_a_merge_keeps_the_best_of_both_and_either_code_works(server):
    room = Classroom(server, "Ada\nAdda")
    ada, twin = room.sit()
    codes = [code for (code,) in room.rows("code")]
    ada.tries(FIRST, [])
    ada.tries(SECOND, answer_to(PATH[SECOND]))
    twin.tries(FIRST, RIGHT, attempt_id="once")
    twin.tries(SECOND, [])
    twin.ask("PUT", f"/puzzles/{SECOND}/board", placements=DOT)
    assert room.ask("POST", f"/pupils/{ada.id}/merge", into=ada.id).status_code == 400
    assert room.ask("POST", f"/pupils/{twin.id}/merge", into=ada.id).status_code == 204
    twin.tries(FIRST, RIGHT, attempt_id="once")
    [(name, code, work)] = room.rows("name", "code", "work")
    assert (name, code) == ("Ada", codes[0])
    assert [(each["stars"], each["tries"]) for each in work.values()] == [(3, 2), (3, 2)]
    assert ada.ask("GET", f"/puzzles/{SECOND}/board").json() == DOT
    assert {room.type_code(code).json()["pupil"] for code in codes} == {ada.id}


def test_a_removed_pupil_does_not_come_back_with_a_try(server):
    room, program = Classroom(server, "Ada"), Someone(server, "Program")
    [ada], [(code,)] = room.sit(), room.rows("code")
    program.tries(FIRST, [], class_id=room.id)
    for pupil in ada, program:
        room.ask("DELETE", f"/pupils/{pupil.id}")
        assert pupil.tries(FIRST, [], class_id=room.id)["code"] == "no_such_pupil"
    assert (room.type_code(code).status_code, room.register()["count"]) == (404, 0)


def test_a_new_code_shuts_the_old_one_out_and_waiting_work_still_arrives(server):
    room = Classroom(server, "Ada")
    [ada], [(old,)] = room.sit(), room.rows("code")
    room.ask("POST", f"/pupils/{ada.id}/code")
    room.ask("PATCH", f"/pupils/{ada.id}", name="Ada L.")
    assert (room.type_code(old).status_code, ada.ask("GET", room.path).status_code) == (404, 404)
    Sitter(server, ada.sitting, "drop_key").tries(FIRST, RIGHT)
    page = room.sit()[0].ask("GET", room.path).json()
    assert (page["name"], page["work"][FIRST]["stars"]) == ("Ada L.", 3)


def test_a_player_carries_on_as_their_row_once_and_it_then_outlasts_them(server):
    room, ada, bo = Classroom(server), Someone(server, "Ada"), Someone(server, "Bo")
    for player in ada, bo:
        player.tries(FIRST, RIGHT, class_id=room.id)
    assert ada.ask("GET", room.path).json()["unclaimed"]
    sitting = ada.ask("POST", f"{room.path}/sittings").json()
    assert ada.ask("POST", f"{room.path}/sittings").status_code == 403
    assert not ada.ask("GET", room.path).json()["unclaimed"]
    ada.tries(FIRST, [], class_id=room.id)
    for player in ada, bo:
        player.ask("DELETE", f"/players/{player.id}")
    [(code, work)] = room.rows("code", "work")
    assert (code, work[FIRST]["tries"]) == (sitting["code"], 2)


def test_work_stays_when_a_puzzle_is_taken_out_and_put_back(server):
    room = Classroom(server, "Ada")
    [ada] = room.sit()
    ada.tries(FIRST, RIGHT)
    page = room.ask("PATCH", title="8B", puzzles=[SECOND]).json()
    assert (page["title"], [each["id"] for each in page["puzzles"]]) == ("8B", [SECOND])
    assert (room.rows("work"), ada.tries(FIRST, [])["counted"]) == ([({},)], True)
    assert room.ask("PATCH", title="9B", puzzles=["no-such"]).status_code == 404
    assert ada.ask("PATCH", room.path, title="Mine").status_code == 403
    page = room.ask("PATCH", puzzles=[SECOND, FIRST]).json()
    assert (page["title"], [each["id"] for each in page["puzzles"]]) == ("8B", [SECOND, FIRST])
    assert [(w[FIRST]["stars"], w[FIRST]["tries"]) for (w,) in room.rows("work")] == [(3, 2)]


@pytest.mark.parametrize("ages", [[0], [400, 200, 0], [400, 0]])
def test_five_minutes_at_a_puzzle_without_a_break_is_stuck(sqlite_node, ages):
    room = Classroom(sqlite_node, "Ada")
    [ada] = room.sit()
    for age in ages:
        ada.ask("PUT", f"/puzzles/{FIRST}/board", age=age)
    assert [each["stuck"] for each in room.register()["boards"]] == [len(ages) == 3]


def test_a_board_that_waited_is_kept_though_its_pupil_has_since_opened_the_puzzle(server):
    room, board = Classroom(server, "Ada"), f"/puzzles/{FIRST}/board"
    [ada] = room.sit()
    ada.tries(FIRST, RIGHT)
    ada.ask("PUT", board)
    assert (ada.ask("GET", board).json(), room.register()["boards"][0]["placements"]) == (
        None,
        RIGHT,
    )
    ada.ask("PUT", board, placements=DOT, age=3600)
    ada.ask("PUT", board)
    assert ada.ask("GET", board).json() == DOT


def test_an_address_that_floods_boards_is_stopped_for_the_rest_of_the_minute(monkeypatch):
    now, boards = [0], Limits(None, Settings(), None).new_board
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(limits, "BOARDS_PER_MINUTE", 1)
    school, other = (SimpleNamespace(client=SimpleNamespace(host=host)) for host in "ab")
    boards(school)
    with pytest.raises(Refusal, match="1 boards a minute"):
        boards(school)
    boards(other)
    now[0] = 60
    boards(school)


def test_the_wall_has_each_pupils_latest_board_and_sends_only_news(server):
    room = Classroom(server, "Ada\nBo\nCy")
    ada, bo, _ = room.sit()

    def wall(since=0):
        boards = room.register(since)["boards"]
        return {b["pupil"]: (b["puzzle"], b["placements"], b["stuck"]) for b in boards}

    def quiet_since():
        since = room.register()["since"]
        return None if wall(since) else since

    for pupil in ada, bo:
        pupil.ask("PUT", f"/puzzles/{SECOND}/board", placements=[])
        pupil.ask("PUT", f"/puzzles/{FIRST}/board", placements=DOT)
    ada.ask("PUT", f"/puzzles/{FIRST}/board", placements=[], age=60)
    for _ in range(STUCK_TRIES):
        bo.tries(FIRST, [])
    assert wall() == {ada.id: (FIRST, DOT, False), bo.id: (FIRST, DOT, True)}
    since = eventually(quiet_since)
    bo.tries(FIRST, RIGHT)
    assert wall(since) == {bo.id: (FIRST, DOT, False)}
    ada.ask("PUT", f"/puzzles/{SECOND}/board", placements=DOT)
    assert wall(since)[ada.id] == (SECOND, DOT, False)
    assert [each["id"] for each in room.register(since)["pupils"]] == [bo.id]


def test_no_browser_is_to_keep_a_pupils_page_for_back(sqlite_node):
    room = Classroom(sqlite_node)
    for path in f"/class/{room.id}", f"/puzzle/{FIRST}?class={room.id}":
        assert sqlite_node.http.get(path).headers["cache-control"] == "no-store"
