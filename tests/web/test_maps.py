"""Maps through the routes and the socket, on both stores."""

import numpy as np
import pytest

from multilife.game.placing.playable import require_playable
from multilife.maps.catalogue import MAPS
from multilife.sdk import view_at
from tests.servers import eventually
from tests.web.test_players import Player, refusal

HILL = {"x": 44, "y": 28, "width": 8, "height": 8, "points": 3}
QUIET = {"mode": "match", "bots": "none", "tick_ms": 50}


def drawing(*rocks, hills=(HILL,), title="Mine"):
    grid = np.zeros((64, 64), int)
    for x, y, width, height in rocks:
        grid[y : y + height, x : x + width] = 1
    return {"title": title, "rock": ["".join(map(str, row)) for row in grid], "hills": [*hills]}


def send(server, player, method="POST", path="", **body):
    headers = {"Authorization": f"Bearer {player.key}"}
    return server.http.request(method, f"/api/maps{path}", json=body or None, headers=headers)


def ring(thickness):
    inner, side = 19 - thickness, 26 + 2 * thickness
    across = [(inner, y, side, thickness) for y in (inner, 45)]
    return *across, *((y, x, height, width) for x, y, width, height in across)


def test_each_of_the_games_maps_is_listed_playable_and_the_same_after_a_quarter_turn(server):
    listed = server.http.get("/api/maps").json()
    assert [each["id"] for each in listed] == list(MAPS)
    assert server.http.get("/api/maps/open").json()["rock"] == ["0" * 64] * 64
    for known in (each for each in MAPS.values() if each.terrain):
        require_playable(known.terrain)
        drawn = server.http.get(f"/api/maps/{known.id}").json()
        tile = -np.array([list(map(int, row)) for row in drawn["rock"]])
        for hill in drawn["hills"]:
            rows, columns = np.ogrid[: hill["height"], : hill["width"]]
            tile[(rows + hill["y"]) % 64, (columns + hill["x"]) % 64] = hill["points"]
        assert np.array_equal(np.rot90(tile), tile), known.id


def test_a_room_needs_a_map_that_exists_and_a_board_that_fits_it(server):
    def create(**settings):
        return server.http.post("/api/rooms", json=settings)

    assert refusal(create(map="nowhere")) == (404, "no_such_map")
    assert "128 by 128" in create(map="gates", width=64).json()["message"]
    assert refusal(create(terrain=drawing())) == (400, "bad_request")
    assert create(map="gates", species=2).json()["map"] == "gates"


@pytest.mark.parametrize(
    ("drawn", "cause"),
    [
        (drawing((30, 30, 1, 1)), "rock in the home"),
        (drawing(*ring(4), hills=()), "home is walled in"),
        (drawing((44, 28, 8, 8)), "hill is walled in"),
        (drawing(hills=(HILL, HILL | {"x": 50})), "overlap"),
        (drawing(hills=(HILL | {"points": 9},)), "points"),
        (drawing(title="sh1t"), "rude"),
        (drawing() | {"rock": ["0" * 64] * 63}, "rock"),
    ],
)
def test_a_map_that_cannot_be_played_is_refused_with_the_cause(server, drawn, cause):
    answer = send(server, Player(server), **drawn)
    assert refusal(answer) == (400, "bad_request")
    assert cause in answer.json()["message"]


def test_only_its_author_changes_a_map_and_it_goes_when_they_are_forgotten(server):
    author, other = Player(server), Player(server)
    path = "/" + send(server, author, **drawing(*ring(3))).json()["id"]
    assert refusal(send(server, other, "PUT", path, **drawing())) == (403, "forbidden")
    assert refusal(send(server, other, "DELETE", path)) == (403, "forbidden")
    assert send(server, author, "PUT", path, **drawing(title="New")).status_code == 204
    assert author.ask("GET", "/maps").json() == [{"id": path[1:], "title": "New", "in_play": False}]
    author.ask("DELETE")
    assert refusal(server.http.get(f"/api/maps{path}")) == (404, "no_such_map")


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_a_match_on_a_map_outlives_a_crash_and_the_map_and_its_replay_opens_elsewhere(
    storage, start_server, sqlite_node, connect, tmp_path
):
    server = start_server(**storage)
    author, drawn = Player(server), drawing((44, 20, 4, 4))
    map_id = send(server, author, **drawn).json()["id"]
    room = server.create_room(**QUIET, party=True)
    client = connect(room, on=server)
    token = client.do("join", name="Ada")["token"]
    client.control("configure", settings={"map": map_id})
    assert (client.room["map"], client.room["terrain"]) == (map_id, drawn)
    send(server, author, "DELETE", f"/{map_id}")
    client.control("configure", settings={"rule": "classic"})
    client.control("start")
    client.until(lambda message: message.get("phase") == "running")
    assert client.do("place", cells=[[43, 21], [44, 21]])["placed"] == 1
    client.do("place", cells=[[45, 30], [46, 30], [45, 31], [46, 31]])
    server.kill()
    server.start()
    client = connect(room, on=server)
    eventually(lambda: client.ask("join", token=token)["type"] == "ok")
    for _ in range(3):
        client.until("diff")
    client.control("end")
    ending, last = client.status, client.status["generation"]

    replay = server.http.get(f"/api/replays/{ending['replay']}").json()
    landed = max(each["generation"] for each in replay["placements"] if each["species"] == 1)
    [own] = [row for row in ending["result"] if row["name"] == "Ada"]
    assert own["score"] - own["ground"] == ending["paid"][0][0] == 3 * (last + 1 - landed)
    assert (replay["format"], len(replay["scores"])) == (3, len(replay["ground"]))
    summary = server.http.get(f"/api/rooms/{room['id']}").json()
    assert summary["seats"][0]["score"] == own["score"]

    path = "/api/replays/" + sqlite_node.http.post("/api/replays", json=replay).json()["id"]
    assert sqlite_node.http.get(path).json() == replay
    row = replay["result"].index(own)
    assert sqlite_node.http.get(f"{path}/review?row={row}").json()["placements"][-1]["gain"] == (
        4 + 3 * (1 + min(150, last - landed))
    )
    retry = sqlite_node.http.post(f"{path}/retry?row={row}&generation={last - 1}").json()
    assert connect(retry, on=sqlite_node).status["paid"][0][0] == 3 * (last - landed)
    sandbox = connect(sqlite_node.http.post(f"{path}/copy").json(), on=sqlite_node)
    assert sandbox.room["terrain"] == drawn | {"hills": []}
    (file := tmp_path / "replay.json").write_text(sqlite_node.http.get(path).text)
    view = view_at(file, last - 1, "Ada")
    assert (view.hills[0].holder, view.rock[21, 44], view.reach[21, 44]) == (1, True, False)


def test_play_sends_only_those_who_ask_to_a_map(start_server):
    server = start_server(rooms_per_minute=0)

    def maps_drawn(**body):
        ids = {server.http.post("/api/play", json=body).json()["id"] for _ in range(120)}
        return {server.http.get(f"/api/rooms/{each}").json()["map"] for each in ids}

    in_play = {each.id for each in MAPS.values() if each.in_play}
    drawn = maps_drawn(maps=True)
    assert drawn <= in_play
    assert len(drawn) >= 4
    assert maps_drawn() == {"open"}


def test_a_sandbox_keeps_its_rock_empty(server, connect):
    client = connect(server.create_room(map="gates", width=70, height=40))
    client.control("random")
    client.control("step", count=5)
    assert client.live()
    assert not [cell for cell in client.live() if cell[0] % 64 in (62, 63, 0, 1) and cell[1] < 27]
