"""Several nodes are one service."""

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.wire.frames import ENCODINGS
from tests.cli.command import multilife
from tests.cluster import slow_owner
from tests.servers import Redis, eventually
from tests.web.test_patterns import export, load
from tests.web.test_players import Player


def test_any_node_serves_any_room(cluster, connect):
    a, b = cluster.a, cluster.b
    room = b.create_room(width=37, height=23, tick_ms=20, listed=True)
    host = connect(room, on=a)
    guests = [connect(room, on=b, encoding=encoding) for encoding in ENCODINGS]
    assert guests[0].do("join", name="guest")["species"] == 1
    assert load(b, room, "b2o$2o$bo!").status_code == 200
    guests[1].control("start")
    assert guests[0].do("place", cells=[(0, 0), (1, 0), (2, 0)])["placed"] == 3
    assert guests[0].cells[0, 1] == 1, "the frame comes before the ok"
    host.until(lambda _: host.generation > 10 and host.status["spectators"] == 3)
    host.control("stop")
    for guest in guests:
        guest.until(lambda _, guest=guest: guest.seq == host.seq)
        assert np.array_equal((guest.cells, guest.ground), (host.cells, host.ground))
    assert export(a, room) == export(b, room)
    [listed] = (r for r in b.http.get("/api/rooms").json() if r["id"] == room["id"])
    assert (listed["spectators"], listed["seats"][0]["name"]) == (3, "guest")


def test_a_seat_follows_its_token_from_node_to_node(cluster, connect):
    room = cluster.a.create_room()
    viewer, old = connect(room, on=cluster.a), connect(room, on=cluster.b)
    token = old.do("join", name="one")["token"]
    with connect(room, on=cluster.a) as new:
        new.do("join", token=token)
        with pytest.raises(ConnectionClosedError, match="4409"):
            old.until("nothing")
    with connect(room, on=cluster.b) as newest:
        newest.do("join", token=token)
        viewer.do("control", action="clear", host_token=room["host_token"])
    viewer.until(lambda _: viewer.status["seats"][0]["away"])


def test_play_and_the_limit_on_new_rooms_span_the_nodes(cluster):
    nodes = [cluster.a, cluster.b] * 2
    assert len({node.http.post("/api/play").json()["id"] for node in nodes}) == 1
    cluster.b.sql("UPDATE counters SET taken = 9999, until = 1e12 WHERE key = 'rooms:127.0.0.1'")
    assert [node.http.post("/api/rooms").status_code for node in nodes[:2]] == [201, 429]
    cluster.b.sql("DELETE FROM counters")


def test_rooms_spread_as_their_first_visitors_do_with_one_owner_each(cluster, connect):
    nodes = cluster.a, cluster.b
    eventually(lambda: not any(node.metric("multilife_rooms") for node in nodes))
    for first, second in [nodes, nodes[::-1]] * 2:
        room = cluster.a.create_room()
        connect(room, on=first).control("glider")
        connect(room, on=second).control("step")
    assert [node.metric("multilife_rooms_owned") for node in nodes] == [2, 2]


def test_two_nodes_that_claim_at_once_agree_on_one_owner(cluster, connect):
    nodes = cluster.a, cluster.b
    eventually(lambda: not any(node.metric("multilife_rooms") for node in nodes))
    for _ in range(10):
        room = cluster.a.create_room()
        pair = [connect(room, on=node, greeted=False) for node in nodes]
        assert {player.do("join", name="one")["species"] for player in pair} == {1, 2}
    assert sum(node.metric("multilife_rooms_owned") for node in nodes) == 10


def test_a_crowd_costs_redis_one_subscriber_a_node(cluster, connect):
    room = cluster.a.create_room()
    for node in [cluster.a] + [cluster.b] * 20:
        connect(room, on=node)
    channel = f"multilife:v3:0:followers:{room['id']}"
    assert cluster.redis.client.pubsub_numsub(channel)[0][1] == 1


def test_an_owner_does_not_restore_a_room_that_an_operator_deleted(cluster, connect):
    room = cluster.a.create_room()
    viewer = connect(room, on=cluster.a)
    multilife("data", "delete", "rooms", room["id"], "--database", cluster.postgres.url())
    viewer.send("join", name="late")
    with pytest.raises(ConnectionClosedError, match="4404"):
        viewer.until("nothing")
    assert cluster.b.http.get(f"/api/rooms/{room['id']}").status_code == 404


def test_redis_holds_nothing(cluster, connect):
    room = cluster.a.create_room()
    connect(room, on=cluster.a).control("glider")
    connect(room, on=cluster.b).do("join", name="one")
    assert cluster.redis.client.dbsize() == 0


def test_a_player_is_forgotten_and_a_key_replaced_through_another_node(cluster, connect):
    room, player, new = cluster.a.create_room(), Player(cluster.b, "Ada"), "f" * 32
    client = connect(room, on=cluster.a)
    client.do("join", player_key=player.key)
    player.ask("DELETE")
    client.until("unseated")
    headers = {"Authorization": f"Bearer {room['host_token']}"}
    cluster.b.http.put(f"/api/rooms/{room['id']}/host", json={"host_token": new}, headers=headers)
    client.do("control", action="lock", host_token=new)


def test_a_command_waits_for_a_new_owner_that_does_not_listen_yet(
    postgres, start_server, connect, tmp_path
):
    with Redis() as redis:
        shared = {"database": postgres.new_database(), "redis": redis.url, "gate": tmp_path / "go"}
        owner, other = (start_server(command=slow_owner.__file__, **shared) for _ in range(2))
        room = owner.create_room()
        connect(room, on=owner, greeted=False)
        eventually(lambda: owner.sql("SELECT id FROM rooms WHERE owner IS NOT NULL"))
        guest = connect(room, on=other)
        with redis.client.monitor() as monitor:
            join = guest.send("join", name="early")
            assert any("early" in heard["command"] for heard in monitor.listen())
        shared["gate"].touch()
        assert guest.answer(join)["type"] == "ok"
