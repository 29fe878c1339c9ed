import json

import numpy as np
import pytest

from multilife.bots.strategies import normal
from multilife.bots.tournament import play
from multilife.game.settings import RoomSettings
from multilife.patterns.reader import read_pattern
from multilife.store.replays import NOT_A_REPLAY, pack_replay


def board_at(server, replay_id, generation):
    response = server.http.get(f"/api/replays/{replay_id}/board.rle?generation={generation}")
    return read_pattern(response.content).on_board(128, 128)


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
    past_the_end = server.http.get(f"/api/replays/{replay_id}/board.rle?generation=61")
    assert "ended at 60" in past_the_end.json()["message"]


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
        ({"format": 3, "seats": "new"}, "format 3, from a newer Multilife"),
        ({"settings": {"mode": "sandbox"}}, "of a match"),
        ({"settings": {"width": 64}}, "off the board"),
        ({"settings": {"generations": 50}}, "in the match"),
        ({"placements": [{"generation": 1, "species": 5}]}, "placements.0.species"),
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
        (lambda text: "x = 3, y = 3\nbo$2bo$3o!", NOT_A_REPLAY),
        (lambda text: '{"name": "a package"}', NOT_A_REPLAY),
        (
            lambda text: text.replace("Normal bot", "x" * 99, 1),
            "The replay is damaged: seats.0.name is missing or wrong.",
        ),
    ],
)
def test_a_damaged_file_is_refused_in_a_players_words(server, default_match, damage, message):
    response = server.http.post("/api/replays", content=damage(default_match.model_dump_json()))
    assert response.json() == {"code": "bad_request", "message": message}
