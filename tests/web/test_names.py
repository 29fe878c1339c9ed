"""Where a name may show, who may change it, and how it is forgotten. On both stores."""

import gzip
import json

from multilife.names import NAMELESS
from tests.cli.command import multilife
from tests.servers import eventually
from tests.web.test_players import Player, refusal

SHORT = {"mode": "match", "bots": "none", "tick_ms": 20, "generations": 50}


def play(server, connect, *players):
    """A finished match, in which each has placed a block. Its sockets are still open."""
    room = server.create_room(**SHORT)
    clients = [connect(room) for _ in players]
    homes = [
        client.do("join", player_key=player.key, name=name)["home"]
        for client, (player, name) in zip(clients, players, strict=True)
    ]
    clients[0].control("start")
    for client, home in zip(clients, homes, strict=True):
        client.until(lambda message: message.get("phase") == "running")
        x, y = home["x"], home["y"]
        client.do("place", cells=[[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]])
    ending = clients[0].until(lambda message: message.get("phase") == "finished")
    return room, ending["replay"], clients


def everything(server):
    texts = [gzip.decompress(data) for (data,) in server.sql("SELECT data FROM replays")]
    return str(
        [texts, *(server.sql(f"SELECT * FROM {t}") for t in ("rooms", "results", "players"))]
    )


def test_a_rude_name_is_refused_wherever_it_is_typed(server, connect):
    player, client = Player(server), connect(server.create_room())
    for answer in (
        server.http.post("/api/players", json={"name": "sh1t"}),
        player.ask("PATCH", name="sh1t"),
    ):
        assert refusal(answer) == (400, "bad_request")
        assert "rude" in answer.json()["message"]
    assert "rude" in client.ask("join", name="sh1t")["message"]
    client.do("join", name="Ada")
    assert "rude" in client.ask("rename", name="sh1t")["message"]


def test_a_host_renames_someone_who_cannot_then_change_it_back(server, connect):
    room, player = server.create_room(mode="match", party=True), Player(server)
    host, guest = connect(room), connect(room)
    guest.do("join", player_key=player.key, name="Teacher smells")
    assert guest.ask("control", action="rename", player=player.id, name="X")["code"] == "not_host"
    nobody = host.ask("control", action="rename", species=2, name="X", host_token=host.host_token)
    assert nobody["code"] == "not_seated"
    host.control("rename", player=player.id, name="Sam")
    assert guest.ask("rename", name="Teacher smells")["code"] == "not_host"
    again = connect(room)
    again.do("join", player_key=player.key, name="Teacher smells")
    assert again.status["players"][0]["name"] == "Sam"
    assert player.ask("GET").json()["name"] == "Quiet Otter"


def test_forgetting_takes_a_name_from_rooms_and_replays_and_leaves_others_whole(server, connect):
    ada, ben = Player(server, "Ada Public"), Player(server)
    asleep, _, clients = play(server, connect, (ada, "Ada Asleep"), (ben, "Ben"))
    for client in clients:
        client.socket.close()
    eventually(
        lambda: server.sql("SELECT owner FROM rooms WHERE id = ?", asleep["id"]) == [(None,)]
    )
    used_at = server.sql("SELECT used_at FROM rooms WHERE id = ?", asleep["id"])
    awake, replay, _ = play(server, connect, (ada, "Ada Awake"), (ben, "Ben"))
    before, bens = server.http.get(f"/api/replays/{replay}").json(), ben.ask("GET").json()
    upload = server.http.post("/api/replays", json=before).json()["id"]
    row = [each["name"] for each in before["result"]].index("Ben")
    assert server.http.post(f"/api/replays/{replay}/retry?row={row}&generation=49").is_success
    assert all(f"Ada {word}" in everything(server) for word in ("Public", "Asleep", "Awake"))

    assert ada.ask("DELETE").status_code == 204
    assert not any(f"Ada {word}" in everything(server) for word in ("Public", "Asleep", "Awake"))
    after = json.loads(json.dumps(before).replace("Ada Awake", NAMELESS))
    assert [server.http.get(f"/api/replays/{each}").json() for each in (replay, upload)] == [
        after
    ] * 2
    assert ben.ask("GET").json() == bens
    assert server.sql("SELECT used_at FROM rooms WHERE id = ?", asleep["id"]) == used_at
    for room in asleep, awake:
        status = connect(room).status
        for rows in status["result"], status["series"]:
            assert sorted(row["name"] for row in rows) == [NAMELESS, "Ben"]
    assert server.sql("SELECT * FROM forgotten WHERE player = ?", ada.id) == []


def test_a_player_who_was_deleted_while_the_server_was_down_is_erased_too(start_server, connect):
    server = start_server()
    ada, room = Player(server, "Ada Lovelace"), server.create_room()
    connect(room, on=server).do("join", player_key=ada.key)
    server.kill()
    multilife("data", "delete", "players", ada.id, "--data-dir", server.settings["data_dir"])
    assert "Lovelace" in everything(server)
    server.start()
    eventually(lambda: "Lovelace" not in everything(server))


def test_an_uploaded_replay_loses_its_rude_names(server, connect):
    _, replay, _ = play(server, connect, (Player(server), "Ada"))
    text = server.http.get(f"/api/replays/{replay}").text
    upload = server.http.post("/api/replays", content=text.replace("Ada", "sh1t")).json()["id"]
    assert server.http.get(f"/api/replays/{upload}").text == text.replace("Ada", NAMELESS)


def test_a_player_downloads_all_of_theirs_and_nothing_of_anyone_elses(server, connect):
    ada, ben = Player(server, "Ada"), Player(server, "Ben")
    room, replay, _ = play(server, connect, (ada, "Ada"), (ben, "Ben"))
    ada.ask("PUT", f"/rooms/{room['id']}", host_token=room["host_token"])
    assert refusal(ada.ask("GET", "/data", ben.key)) == (403, "forbidden")
    answer = ada.ask("GET", "/data")
    data = answer.json()
    assert [row["name"] for row in data["players"]] == ["Ada"]
    assert [row["replay"] for row in data["results"]] == [replay]
    assert [row["room"] for row in data["visits"]] == [room["id"]]
    assert {"devices", "ratings", "puzzles", "player_tries", "classes", "pupils"} <= set(data)
    assert not any(word in answer.text for word in (ben.id, "digest", "sealed"))


def test_a_name_given_in_a_room_stays_there_and_outlasts_a_change_of_device(server, connect):
    player, party, other = Player(server), server.create_room(), server.create_room()
    connect(party).do("join", player_key=player.key, name="Sam Smith")
    clients = [connect(room) for room in (party, other)]
    for client in clients:
        client.do("join", player_key=player.key)
    assert [each.status["seats"][0]["name"] for each in clients] == ["Sam Smith", "Quiet Otter"]
    assert player.ask("GET").json()["name"] == "Quiet Otter"
