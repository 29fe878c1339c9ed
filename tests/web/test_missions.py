"""Missions through the routes and the socket."""

from multilife.game.campaign.missions import MISSIONS, Move
from tests.clients import Client
from tests.web.test_players import Player, refusal


def begin(server, player, mission):
    headers = {"Authorization": f"Bearer {player.key}"}
    return server.http.post(f"/api/missions/{mission}", headers=headers).json()


def result(client):
    return client.until(lambda message: message.get("phase") == "finished")["mission"]


def test_the_missions_are_listed_in_order(server):
    listed = server.http.get("/api/missions").json()
    assert [(each["id"], each["title"], each["map"]) for each in listed] == [
        (mission.id, mission.title, mission.map) for mission in MISSIONS.values()
    ]
    assert (len(listed) >= 16, listed[-1]["rival"]) == (True, "level6")
    assert refusal(server.http.post("/api/missions/none")) == (404, "no_such_mission")


def test_a_mission_outlasts_a_crash_and_its_medal_is_the_players(start_server):
    server = start_server(play_tick_ms=20)
    player = Player(server)
    late, first = begin(server, player, "comeback"), begin(server, player, "first-sparks")
    with Client(server, late) as before, Client(server, first) as client:
        assert client.do("join", token=first["token"])["player"] == player.id
        client.do("place", cells=Move(0, 0, "r-pentomino", 0, 30, 30).place.cells)
        server.kill()
    server.start()
    player._http = server.http

    with Client(server, late) as after, Client(server, first) as client:
        assert after.generation == MISSIONS["comeback"].start
        assert before.ground.any()
        assert (after.ground == before.ground).all()
        client.do("join", player_key=player.key)
        assert result(client)["figure"] == (client.ground == 1).sum()
    assert player.ask("GET", "/medals").json() == {"first-sparks": 1}
    assert refusal(player.ask("GET", "/medals", key="")) == (403, "forbidden")
    assert player.ask("GET", "/data").json()["medals"] == [
        {"player": player.id, "mission": "first-sparks", "rank": 1}
    ]
    player.ask("DELETE")
    assert server.sql("SELECT * FROM medals") == []
