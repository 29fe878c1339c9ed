"""A party on two nodes, from its lobby through a failover to its score."""

import numpy as np

from tests.servers import eventually


def test_a_party_grows_across_nodes_and_survives_its_owner(cluster, connect):
    room = cluster.a.create_room(mode="match", party=True, generations=100, tick_ms=20)
    first = connect(room, on=cluster.a)
    first.do("join", name="first")
    others = [connect(room, on=cluster.b, encoding="binary") for _ in range(5)]
    for number, other in enumerate(others):
        other.do("join", name=f"player {number}")
    host, spectator = others[0], connect(room, on=cluster.b)
    host.control("configure", settings={"rule": "predator", "species": 4, "team_size": 8})
    assert others[4].until("seated")["home"]["y"] < 256
    assert (host.room["width"], host.cells.shape) == (512, (256, 512))
    host.control("gather")
    host.control("start")
    others[1].do("react", reaction="hello")
    assert spectator.until("reaction")["name"] == "player 1"
    host.until(lambda _: host.status["phase"] == "running")
    host.do("mark", x=3, y=4)
    assert others[1].until(lambda message: "marks" in message)["marks"][0][1:] == [3, 4]

    cluster.a.kill()
    for viewer in (host, spectator):
        viewer.until(lambda _, viewer=viewer: viewer.status["phase"] == "finished")
    assert np.array_equal(host.ground, spectator.ground)
    assert not any(message["type"] == "team" for message in spectator.seen)
    assert [row["played"] for row in host.status["series"]] == [1] * 6
    replay = cluster.b.http.get(f"/api/replays/{host.status['replay']}")
    assert len({row["seat"] for row in replay.json()["result"]}) == 32
    assert cluster.b.http.post("/api/replays", content=replay.content).status_code == 201


def test_a_paused_cup_outlives_its_node_and_both_give_the_same_table(cluster, connect):
    room = cluster.a.create_room(mode="match", party=True, bots="none", rounds=2)
    connect(room, on=cluster.a)
    ann, ben = connect(room, on=cluster.b), connect(room, on=cluster.b)
    home, path = ann.do("join", name="Ann")["home"], f"/api/rooms/{room['id']}/standings.csv"
    ben.do("join", name="Ben")

    def play_and_pause(action):
        ann.control(action)
        ann.until(lambda message: message.get("phase") == "running")
        ann.do("place", cells=[[home["x"], home["y"]]])
        ann.control("pause")

    play_and_pause("start")
    ann.control("end")
    play_and_pause("rematch")
    paused_at, table = ann.status["generation"], cluster.a.http.get(path).text
    cluster.a.kill()
    attend = {"action": "attend", "host_token": ann.host_token}
    eventually(lambda: ann.ask("control", **attend)["type"] == "ok")
    assert (ann.status["paused"], ann.status["generation"]) == (True, paused_at)
    assert cluster.b.http.get(path).text == table
    ann.control("end")
    cup = ann.status["cup"]
    assert [(row["name"], row["points"]) for row in cup["standings"]] == [("Ann", 8), ("Ben", 2)]
    assert cup["finished"]
