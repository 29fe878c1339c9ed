"""What any server must answer once it has opened the data in `format-2/` or `format-2/redis/`.

Release d6d339b wrote that data, and the `expected.json` beside it has what that release answered.
Its clock was set to March 2025, so whatever lapses has lapsed, and the server needs a `keep_days`
of 1e6. Only the party was played in 2100, so that its seats, running score and short code last.
"""

import csv
import hashlib
import io
import json
from operator import itemgetter
from pathlib import Path

from tests.servers import eventually

FORMAT_2 = Path(__file__).parent / "format-2"

# Who is connected is not stored data, and a replay is served in the newest format.
NEVER_COMPARED = {"away", "paused", "spectators", "format"}
BY_PUZZLE = {"path", "work"}  # one more key in these is one more puzzle tried, and no new field
FLOOR = 100


def check_format_2(server, connect, expected):
    """It plays on, so it needs a fresh copy of the data, on a server that has just started."""
    for subject in ("profiles", "host_keys", "rooms", "replays", "puzzles", "dailies"):
        check_answers(server, expected, subject)
    # The release kept a class's work at a deleted puzzle, which no table showed. It may go.
    check_answers(server, expected, "classes", but={expected["puzzles"]["deleted"]})
    check_answers(server, expected, "under_the_floor", but={"rating", "rating_change"})
    check_leaderboard(server, expected)
    check_listing(server, expected)
    check_download(server, expected)
    check_codes(server, expected)
    check_verdicts(server, expected)
    check_a_pupil_goes_on(server, expected)
    check_pupils_have_codes(server, expected)

    def enter(room):
        return connect(room, on=server)

    rooms = expected["rooms"]
    for name in ("party", "retry", "rated"):
        check_finished_match(server, enter, rooms[name])
    check_party(enter, rooms["party"])
    check_unused_room(enter, rooms["unused"])
    check_sandbox(server, enter, rooms["sandbox"])
    check_killed_private_match(server, enter, expected)
    check_killed_rated_match(server, enter, expected)
    check_answers(server, expected, "profiles")  # no visit or upload has credited a match again


def check_mended(server, expected):
    """What d6d339b stored wrongly, and a migration puts right. It changes nothing."""
    check_no_rating_is_under_the_floor(server, expected)
    check_answers(server, expected, "orphans")


# Routes


def check_answers(server, expected, subject, but=()):
    for answer in expected["answers"][subject]:
        path, wanted = answer["path"], answer["body"]
        response = get(server, expected, path, answer["as"])
        where = f"{subject}: {path} as {answer['as']}"
        assert_same(response.status_code, answer["status"], f"{where}: status")
        if isinstance(wanted, str):
            assert_same(rows_of(response.text), rows_of(wanted), where)
        else:
            assert_same(response.json(), wanted, where, but)


def check_leaderboard(server, expected):
    """A rating under the floor is left to `check_mended`."""
    [answer] = expected["answers"]["leaderboard"]
    found = server.http.get(answer["path"]).json()
    for kind in ("people", "programs"):
        wanted = [
            {key: value for key, value in leader.items() if key != "rating" or value >= FLOOR}
            for leader in answer["body"][kind]
        ]
        assert_same(found[kind], wanted, f"leaderboard: {kind}")


def check_listing(server, expected):
    """Its order depends on who is connected."""
    [answer] = expected["answers"]["listing"]
    found, wanted = server.http.get(answer["path"]).json(), answer["body"]
    by_id = itemgetter("id")
    assert_same(sorted(found, key=by_id), sorted(wanted, key=by_id), "the list of rooms")


def check_download(server, expected):
    download = (FORMAT_2 / expected["download"]).read_bytes()
    uploaded = server.http.post("/api/replays", content=download).json()
    served = server.http.get(f"/api/replays/{uploaded['id']}").json()
    assert_same(served, json.loads(download), "the downloaded replay")


def check_codes(server, expected):
    check_answers(server, expected, "codes")
    renewed = server.http.post(f"/api/rooms/{expected['rooms']['party']['id']}/code").json()
    assert_same(renewed, {"code": expected["codes"]["live"]}, "the party's code")


def check_verdicts(server, expected):
    """The stored puzzles have the boards and the goals that they had."""
    for tried in expected["tries"]:
        path = f"/api/puzzles/{tried['puzzle']}/attempts"
        verdict = server.http.post(path, json={"placements": tried["placements"]}).json()
        assert_same(verdict, tried["verdict"], path)


def check_a_pupil_goes_on(server, expected):
    """A miss is one more try, for the pupil and for the class, and their best answer stands."""
    puzzle, class_id = expected["puzzles"]["own"], expected["classes"]["whole"]
    pupil = expected["players"]["pupil_1"]
    views = {
        "pupil_1": f"/api/puzzles/{puzzle}/progress",
        "teacher": f"/api/classes/{class_id}/pupils/{pupil['id']}/{puzzle}",
    }
    before = {who: get(server, expected, path, who).json() for who, path in views.items()}
    miss = {"placements": [{"cells": [[1, 1]]}], "class_id": class_id}
    server.http.post(f"/api/puzzles/{puzzle}/attempts", json=miss, headers=bearer(pupil))
    for who, path in views.items():
        wanted = {key: before[who][key] for key in ("solved", "stars", "placements")}
        wanted["tries"] = before[who]["tries"] + 1
        assert_same(get(server, expected, path, who).json(), wanted, f"one more try: {path}")


def check_pupils_have_codes(server, expected):
    """Each opens its own row, and a browser that holds a pupil's player can carry on as them."""
    path = f"/api/classes/{expected['classes']['whole']}"
    pupils = get(server, expected, f"{path}/pupils", "teacher").json()["pupils"]
    player = expected["players"]["pupil_1"]
    carried = server.http.post(f"{path}/sittings", headers=bearer(player)).json()
    assert [each["code"] for each in pupils if each["player"] == player["id"]] == [carried["code"]]
    for pupil in pupils:
        sitting = server.http.post("/api/sittings", json={"code": pupil["code"]}).json()
        page = server.http.get(path, headers=bearer(sitting)).json()
        assert (page["name"], page["work"]) == (pupil["name"], pupil["work"])


# Rooms


def check_greeting(enter, room):
    client = enter(room)
    found = {"room": client.room, "status": client.status, **moment(client)}
    assert_same(found, room["greeting"], f"entering {room['id']}")
    return client


def check_seats(enter, room):
    for seat in room["seats"]:
        assert_same(enter(room).ask("join", **seat["join"]), seat["ok"], f"seat in {room['id']}")


def check_finished_match(server, enter, room):
    client = check_greeting(enter, room)
    ending = server.http.post(f"/api/replays/{client.status['replay']}/copy").json()
    assert_same(fingerprint(enter(ending)), fingerprint(client), f"replay of {room['id']}")


def check_party(enter, party):
    """Its host leads everyone back to the lobby, with their teams and their score."""
    check_seats(enter, party)
    host, before = enter(party), party["greeting"]["status"]
    host.control("lobby")
    teams = [{key: seat[key] for key in ("player", "species")} for seat in before["players"]]
    wanted = {"series": before["series"], "players": teams}
    assert_same(status_in(host, "lobby"), wanted, "the party's lobby")


def check_unused_room(enter, room):
    host = check_greeting(enter, room)
    host.do("join", name="First")
    host.control("start")
    status_in(host, "countdown")


def check_sandbox(server, enter, sandbox):
    """The walk goes through every board of redo and undo, and ends with a reset."""
    host = check_greeting(enter, sandbox)
    check_seats(enter, sandbox)
    for number, step in enumerate(sandbox["walk"]):
        host.control(step["action"])
        start = server.http.post(f"/api/rooms/{sandbox['id']}/copy?board=start").json()
        found = {**moment(host), "start": fingerprint(enter(start))}
        assert_same(found, step, f"the sandbox's step {number}", but={"action"})


def check_killed_private_match(server, enter, expected):
    """It has no bots, so it can only end as it did in the release."""
    match = expected["rooms"]["killed_private"]
    viewer = check_greeting(enter, match)
    check_seats(enter, match)
    ending = status_in(viewer, "finished")
    assert_same({**ending, **moment(viewer)}, match["ending"], "the killed private match")
    check_acknowledged(server, enter, match, ending["replay"])
    played = [{"room": match["id"], "replay": ending["replay"], "rating_change": None}]
    assert_same(profile(server, expected, "killed_private")["matches"], played, "its player")


def check_killed_rated_match(server, enter, expected):
    """The server must play it out unasked, and a visit afterwards must not rate it again."""
    match = expected["rooms"]["killed_rated"]
    before = match["profile"]
    eventually(lambda: server.http.get(f"/api/rooms/{match['id']}").json()["phase"] == "finished")
    ending = enter(match).status
    check_seats(enter, match)
    check_acknowledged(server, enter, match, ending["replay"])

    [row] = [row for row in ending["result"] if row["player"] == before["id"]]
    change = row["rating_change"]
    assert change, f"the killed rated match changed no rating: {row}"
    played = {"room": match["id"], "replay": ending["replay"], "rating_change": change}
    wanted = {
        "rating": before["rating"] + change,
        "rated_matches": before["rated_matches"] + 1,
        "matches": [played, *before["matches"]],
    }
    assert_same(profile(server, expected, "killed_rated"), wanted, "the killed rated match")
    assert_same(row["rating"], wanted["rating"], "the rating in its result")


def check_acknowledged(server, enter, match, replay_id):
    """Each placement that got an `ok` is in the replay, on the board that its player then saw."""
    replay = server.http.get(f"/api/replays/{replay_id}").json()
    placed = [
        {**each, "player": player, "cells": sorted(each["cells"])}
        for each in replay["placements"]
        if (player := replay["result"][each["by"]]["player"])
    ]
    for each in placed:
        path = f"/api/replays/{replay_id}/copy?generation={each['generation']}"
        each["board"] = fingerprint(enter(server.http.post(path).json()))
    assert_same(placed, match["acknowledged"], f"placements in {match['id']}")


# What a migration mends


def check_no_rating_is_under_the_floor(server, expected):
    for name in ("sunk", "recovered"):
        found = profile(server, expected, name)
        ratings = [found["rating"]]
        for match in found["matches"]:
            ratings.append(ratings[-1] - match["rating_change"])
        assert min(ratings) >= FLOOR, f"the ratings of {name}, the latest first, are {ratings}"
    leaders = server.http.get("/api/leaderboard").json()["people"]
    assert min(leader["rating"] for leader in leaders) >= FLOOR, leaders


# Asking and comparing


def bearer(player):
    return {"Authorization": f"Bearer {player['key']}"}


def get(server, expected, path, who):
    return server.http.get(path, headers=bearer(expected["players"][who]) if who else {})


def profile(server, expected, who):
    return get(server, expected, f"/api/players/{expected['players'][who]['id']}", who).json()


def status_in(client, phase):
    if client.status["phase"] != phase:
        client.until(lambda message: message.get("phase") == phase)
    return client.status


def fingerprint(client):
    return hashlib.sha256(client.cells.tobytes() + client.ground.tobytes()).hexdigest()


def moment(client):
    return {"generation": client.generation, "board": fingerprint(client)}


def rows_of(table):
    return list(csv.DictReader(io.StringIO(table)))


def assert_same(found, wanted, where, but=()):
    faults = list(differences(found, wanted, where, NEVER_COMPARED.union(but)))
    assert not faults, "\n".join(faults)


def differences(found, wanted, where, ignored=()):
    """A field that only `found` has is a later release's, and is no difference."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        for key in sorted(wanted.keys() - ignored):
            if key not in found:
                yield f"{where}: {key} is missing"
                continue
            yield from differences(found[key], wanted[key], f"{where}.{key}", ignored)
            if key in BY_PUZZLE and isinstance(found[key], dict):
                for puzzle in found[key].keys() - (wanted[key] or ()):
                    yield f"{where}.{key}: {puzzle} was never tried"
    elif isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        for index, pair in enumerate(zip(found, wanted, strict=True)):
            yield from differences(*pair, f"{where}[{index}]", ignored)
    elif found != wanted or isinstance(found, bool) != isinstance(wanted, bool):
        yield f"{where}: {found!r:.300} should be {wanted!r:.300}"
