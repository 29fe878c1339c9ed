import json
import re

import numpy as np
import pytest

from multilife.bots.strategies import normal
from multilife.bots.tournament import play
from multilife.game.settings import RoomSettings
from multilife.patterns.reader import read_pattern
from multilife.store.formats.replays import pack_replay


def board_at(server, replay_id, generation):
    response = server.http.get(f"/api/replays/{replay_id}/board.rle?generation={generation}")
    pattern = read_pattern(response.content)
    assert pattern.generation == generation
    return pattern.on_board(128, 128)


@pytest.fixture(scope="module")
def default_match():
    return play([normal] * 4, RoomSettings(seed=3)).replay(now=0)


def test_a_finished_match_replays_exactly_at_every_generation(storage, start_server, connect):
    server = start_server(play_generations=60, play_tick_ms=20, **storage)
    player = connect(server.http.post("/api/play", json={"first_time": True}).json(), on=server)
    token = player.do("join", name="<b>one")["token"]
    player.do("place", cells=[(31, 30), (32, 30), (30, 31), (31, 31), (31, 32)])
    seen = {}
    while player.status["phase"] != "finished":
        seen[player.generation] = player.cells.copy(), player.ground.copy()
        player.receive()
    replay_id, winners = player.status["replay"], player.status["winners"]
    player.do("control", action="rematch")

    assert list(seen) == list(range(61))
    for generation, (cells, _) in seen.items():
        assert np.array_equal(board_at(server, replay_id, generation), cells)
    download = server.http.get(f"/api/replays/{replay_id}")
    assert (download.json()["winners"], download.json()["seats"][0]["name"]) == (winners, "<b>one")
    assert token not in download.text

    sandbox = server.http.post(f"/api/replays/{replay_id}/copy?generation=40").json()
    host = connect(sandbox, on=server)
    assert (host.room["mode"], host.room["rule"]) == ("sandbox", "fair")
    assert np.array_equal((host.cells, host.ground), seen[40])
    assert server.http.get(f"/api/replays/{replay_id}/board.rle").text.startswith("#CXRLE Gen=60\n")
    past_the_end = server.http.get(f"/api/replays/{replay_id}/board.rle?generation=61")
    assert "ended at generation 60" in past_the_end.json()["message"]


def test_a_default_match_stores_in_under_30_kb(default_match):
    assert len(default_match.placements) > 100
    assert len(pack_replay(default_match)) < len(default_match.model_dump_json()) < 30_000


def test_a_download_opens_again_however_it_was_saved_and_cannot_lie(server, default_match):
    true = default_match.model_dump(mode="json")
    saved = json.dumps(true | {"winners": [9], "ground": []}, indent=1).replace("\n", "\r\n")
    opened = server.http.post("/api/replays", content=saved.encode("utf-8-sig")).json()
    assert server.http.get(f"/api/replays/{opened['id']}").json() == true


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 4, "seats": "new"}, "format 4, from a newer Multilife"),
        ({"settings": {"mode": "sandbox"}}, "of a match"),
        ({"settings": {"width": 64}}, "off the board"),
        ({"settings": {"generations": 50}}, "in the match"),
        ({"placements": [{"generation": 1, "species": 5}]}, "list of placements is damaged"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(server, default_match, change, cause):
    response = server.http.post("/api/replays", json=default_match.model_dump() | change)
    assert (response.status_code, cause in response.json()["message"]) == (400, True)


def test_an_unknown_replay(server):
    assert server.http.get("/api/replays/nothing/board.rle").json()["code"] == "no_such_replay"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:500], "The file is cut short. Download the replay again."),
        (lambda text: "", "The file is empty. Download the replay again."),
        (
            lambda text: "x = 3, y = 3\nbo$2bo$3o!",
            "This is not a replay. Use the file that Download saves on a replay's page.",
        ),
        (
            lambda text: '{"name": "a package"}',
            "This is not a replay. Use the file that Download saves on a replay's page.",
        ),
        (
            lambda text: text.replace("Normal bot", "x" * 99, 1),
            "The replay's list of players is damaged. Download it again.",
        ),
        (
            lambda text: '{"format": 1}',
            "The replay's settings are damaged. Download it again.",
        ),
    ],
)
def test_a_damaged_file_is_refused_in_a_players_words(server, default_match, damage, message):
    response = server.http.post("/api/replays", content=damage(default_match.model_dump_json()))
    assert (response.json()["code"], response.json()["message"]) == ("bad_request", message)


@pytest.mark.parametrize("field", ["start", "gain", "max", "reach", "generations", "cost"])
@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_a_number_that_is_no_number_is_refused_by_name(server, default_match, field, number):
    text = re.sub(rf'"{field}":[\d.]+', f'"{field}":{number}', default_match.model_dump_json())
    response = server.http.post("/api/replays", content=text)
    assert response.status_code == 400
    name = "NaN" if number == "NaN" else "Infinity"
    assert f"damaged: {name} stands in place of a number." in response.json()["message"]


def test_a_review_is_of_one_row_of_the_result(server, default_match):
    opened = server.http.post("/api/replays", content=default_match.model_dump_json()).json()
    path = f"/api/replays/{opened['id']}"
    found = server.http.get(f"{path}/review?row=2").json()
    own = [index for index, placed in enumerate(default_match.placements) if placed.by == 2]
    assert [placed["index"] for placed in found["placements"]] == own
    assert "has 4 rows" in server.http.get(f"{path}/review?row=4").json()["message"]
    assert "ended at" in server.http.post(f"{path}/retry?row=0&generation=1800").json()["message"]
    nobody = {"Authorization": "Bearer nobody"}
    refused = server.http.post(f"{path}/retry?row=0&generation=9", headers=nobody)
    assert refused.json()["code"] == "no_such_player"


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_a_retry_outlives_its_server_and_has_its_own_replay(start_server, connect, default_match):
    server, document = start_server(), default_match.model_dump(mode="json")
    document["settings"]["tick_ms"] = 20
    opened = server.http.post("/api/replays", json=document).json()
    me = server.http.post("/api/players", json={"name": "Again"}).json()
    placed = default_match.placements[-1]
    path = f"/api/replays/{opened['id']}/retry?row={placed.by}&generation={placed.generation}"
    key = {"Authorization": f"Bearer {me['key']}"}
    room = server.http.post(path, headers=key).json()
    server.kill()
    server.start()

    player = connect(room, on=server)
    assert player.do("join", player_key=me["key"])["species"] == placed.species
    assert (player.status["waiting"], player.generation) == (True, placed.generation)
    player.do("place", cells=placed.cells)
    player.until(lambda _: player.status["phase"] == "finished")
    assert np.array_equal(board_at(server, player.status["replay"], 1800), player.cells)
    (listed,) = server.http.get(f"/api/players/{me['id']}", headers=key).json()["matches"]
    assert (listed["placements"], listed["rating_change"]) == (1, None)
