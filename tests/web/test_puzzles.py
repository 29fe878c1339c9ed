import csv

import pytest

from multilife.puzzles.daily import make_daily
from multilife.puzzles.path import PATH
from tests.servers import eventually

FIRST, SECOND = list(PATH)[:2]
BLOCK = [{"cells": [[1, 1], [2, 1], [1, 2], [2, 2]]}]
STILL = {
    "title": "=Keep still",
    "text": "Make something that never changes.",
    "width": 16,
    "height": 16,
    "area": [{"x": 0, "y": 0, "width": 5, "height": 5}],
    "budget": 9,
    "generations": 4,
    "goals": [{"kind": "period", "at_most": 1}],
}


class Someone:
    def __init__(self, server, name):
        self.http, player = (
            server.http,
            server.http.post("/api/players", json={"name": name}).json(),
        )
        self.id, self.headers = player["id"], {"Authorization": f"Bearer {player['key']}"}

    def ask(self, method, path, **body):
        return self.http.request(method, f"/api{path}", headers=self.headers, json=body or None)

    def tries(self, puzzle, placements, **more):
        return self.ask("POST", f"/puzzles/{puzzle}/attempts", placements=placements, **more).json()


def answer_to(solved):
    return [placed.model_dump() for placed in solved.answer]


def test_the_path_is_listed_sent_without_answers_and_checked(server):
    listed = server.http.get("/api/puzzles").json()
    assert [sorted(entry) for entry in listed] == [["chapter", "id", "title"]] * len(PATH)
    puzzle = server.http.get(f"/api/puzzles/{FIRST}").json()
    assert puzzle["goals"]
    assert not {"answer", "placements"} & set(puzzle)
    attempts = f"/api/puzzles/{FIRST}/attempts"
    verdict = server.http.post(attempts, json={"placements": answer_to(PATH[FIRST])}).json()
    assert (verdict["solved"], verdict["score"], "progress" in verdict) == (True, 3, False)
    flood = server.http.post(attempts, json={"placements": [{"cells": [[0, 0]] * 600}]})
    assert (flood.status_code, "placements.0.cells" in flood.json()["message"]) == (400, True)
    assert server.http.get("/api/puzzles/daily-2999-01-01").json()["code"] == "no_such_puzzle"


def test_progress_keeps_the_best_answer_and_goes_with_its_player(server):
    ada = Someone(server, "Ada")
    tallies = [ada.tries(FIRST, each)["progress"] for each in ([], answer_to(PATH[FIRST]), [])]
    assert [(t["tries"], t["stars"]) for t in tallies] == [(1, 0), (2, 3), (3, 3)]
    assert ada.ask("GET", f"/puzzles/{FIRST}/progress").json()["placements"] != []
    assert list(ada.ask("GET", f"/players/{ada.id}/puzzles").json()["path"]) == [FIRST]
    assert Someone(server, "Bo").ask("GET", f"/players/{ada.id}/puzzles").status_code == 403


def test_the_daily_is_the_same_everywhere_and_ranks_todays_players(server):
    puzzle = server.http.get("/api/puzzles/daily").json()
    daily = make_daily(puzzle["id"].removeprefix("daily-"))
    assert puzzle == daily.puzzle.model_dump(mode="json")
    ada, bo = Someone(server, "Ada"), Someone(server, "Bo")
    assert bo.tries("daily", [])["standing"]["streak"] == 0
    standing = ada.tries(puzzle["id"], answer_to(daily))["standing"]
    assert (standing["place"], standing["best"], standing["streak"]) == (1, puzzle["engine"], 1)
    before = bo.ask("GET", "/puzzles/daily/standing").json()
    ada.ask("DELETE", f"/players/{ada.id}")
    after = bo.ask("GET", "/puzzles/daily/standing").json()
    assert (after["place"], after["players"]) == (before["place"] - 1, before["players"] - 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"placements": []}, "does not solve"),
        ({"cells": [[9, 9, 1], [10, 9, 1], [9, 10, 1], [10, 10, 1]]}, "solves itself"),
        ({"cells": [[16, 0, 1]]}, "off the board"),
        ({"goals": [{"kind": "reach"}]}, "needs a region"),
    ],
)
def test_a_puzzle_is_published_only_if_it_is_one(sqlite_node, change, cause):
    refusal = Someone(sqlite_node, "Ada").ask(
        "POST", "/puzzles", **STILL | {"placements": BLOCK} | change
    )
    assert (refusal.status_code, cause in refusal.json()["message"]) == (400, True)


def test_a_teacher_sees_the_class_and_a_pupil_only_their_own_work(server):
    teacher, ada, bo = (Someone(server, name) for name in ("Teacher", "Ada", "Bo"))
    own = teacher.ask("POST", "/puzzles", **STILL, placements=BLOCK).json()["id"]
    class_id = teacher.ask("POST", "/classes", title="7B", puzzles=[FIRST, own]).json()["id"]
    page = f"/classes/{class_id}"
    code = teacher.ask("POST", f"{page}/code").json()["code"]
    assert server.http.get(f"/api/codes/{code}").json() == {"path": f"/class/{class_id}"}
    assert bo.ask("POST", f"{page}/pupils", name='=1+1,"é').status_code == 204
    ada.tries(own, [], class_id=class_id)
    ada.tries(own, BLOCK, class_id=class_id)
    ada.tries(FIRST, [])
    assert ada.tries(SECOND, [], class_id=class_id)["code"] == "bad_request"

    pupils = teacher.ask("GET", f"{page}/pupils").json()["pupils"]
    assert [(p["name"], list(p["work"])) for p in pupils] == [('=1+1,"é', []), ("Ada", [own])]
    assert teacher.ask("GET", f"{page}/pupils/{ada.id}/{own}").json()["placements"] == BLOCK
    table = teacher.ask("GET", f"{page}/pupils.csv").content.decode("utf-8-sig").splitlines()
    head, *rows = csv.reader(table)
    assert head[4] == "'=Keep still: stars"
    assert rows == [["'=1+1,\"é", *"00000"], ["Ada", *"10032"]]
    for path in ("/pupils", "/pupils.csv", f"/pupils/{ada.id}/{own}"):
        assert bo.ask("GET", page + path).status_code == 403
    assert (
        bo.ask("GET", page).json()["work"],
        bo.ask("DELETE", f"/puzzles/{own}").status_code,
    ) == ({}, 403)

    teacher.ask("DELETE", f"{page}/pupils/{bo.id}")
    teacher.ask("DELETE", f"/puzzles/{own}")
    assert [puzzle["id"] for puzzle in ada.ask("GET", page).json()["puzzles"]] == [FIRST]
    assert teacher.ask("GET", f"{page}/pupils").json()["count"] == 1
    teacher.ask("DELETE", page)
    assert ada.ask("GET", page).json()["code"] == "no_such_class"
    assert teacher.ask("GET", f"/players/{teacher.id}/puzzles").json()["classes"] == []


def test_a_pupils_name_is_the_classs_own_and_its_teacher_is_no_pupil(server):
    teacher, ada = Someone(server, "Teacher"), Someone(server, "Keen Fox")
    class_id = teacher.ask("POST", "/classes", title="7B", puzzles=[FIRST]).json()["id"]
    page = f"/classes/{class_id}"
    ada.ask("POST", f"{page}/pupils", name="Adda")
    ada.tries(FIRST, [], class_id=class_id)
    assert ada.ask("GET", page).json()["name"] == "Adda"
    ada.ask("POST", f"{page}/pupils", name="Ada")
    assert teacher.tries(FIRST, answer_to(PATH[FIRST]), class_id=class_id)["solved"]
    assert teacher.ask("POST", f"{page}/pupils", name="Miss").status_code == 400
    [pupil] = teacher.ask("GET", f"{page}/pupils").json()["pupils"]
    assert (pupil["name"], pupil["work"][FIRST]["tries"]) == ("Ada", 1)
    assert server.http.get(f"/api/players/{ada.id}").json()["name"] == "Keen Fox"


def test_a_teacher_can_ask_for_only_what_has_changed(server):
    teacher, ada, bo = (Someone(server, name) for name in ("Teacher", "Ada", "Bo"))
    class_id = teacher.ask("POST", "/classes", title="7B", puzzles=[FIRST]).json()["id"]

    def register(since):
        return teacher.ask("GET", f"/classes/{class_id}/pupils?since={since}").json()

    def quiet_since():
        since = register(0)["since"]
        return None if register(since)["pupils"] else since

    for pupil in (ada, bo):
        pupil.tries(FIRST, [], class_id=class_id)
    since = eventually(quiet_since)
    bo.tries(FIRST, [], class_id=class_id)
    news = register(since)
    assert ([pupil["name"] for pupil in news["pupils"]], news["count"]) == (["Bo"], 2)


def test_a_forgotten_teacher_leaves_no_class_and_no_puzzle(server):
    teacher = Someone(server, "Teacher")
    own = teacher.ask("POST", "/puzzles", **STILL, placements=BLOCK).json()["id"]
    class_id = teacher.ask("POST", "/classes", title="7B", puzzles=[own]).json()["id"]
    teacher.ask("DELETE", f"/players/{teacher.id}")
    for path in (f"/api/puzzles/{own}", f"/api/classes/{class_id}"):
        assert server.http.get(path).status_code == 404
