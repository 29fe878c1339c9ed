"""A party on two nodes, from its lobby through a failover to its score."""

import numpy as np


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
