import json
import subprocess
import sys

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.wire.frames import ENCODINGS
from tests import reference


def test_connecting_is_spectating(server, connect):
    room = server.create_room(width=37, height=23)
    viewer = connect(room)
    viewer.do("ping")
    settings, snapshot, status, *later = viewer.seen
    assert {message["type"] for message in later} <= {"ok", "status"}
    assert settings | {"type": "room", "protocol": 1, "id": room["id"], "width": 37} == settings
    assert "host_token" not in settings
    assert (snapshot["cells"], snapshot["ground"]) == ([], ["0" * 37] * 23)
    assert (status["phase"], status["spectators"]) == ("stopped", 1)
    assert [seat["kind"] for seat in status["seats"]] == ["empty"] * 4


def test_four_players_and_a_spectator_see_one_board(server, connect):
    room = server.create_room()
    players, spectator = [connect(room) for _ in range(4)], connect(room, encoding="binary")
    for player in players:
        species = player.do("join", name="player")["species"]
        player.do("place", cells=[[10 * species + dx, 5] for dx in (-1, 0, 1)])
        assert player.cells[5, 10 * species] == species, "the frame comes before the ok"
    assert spectator.ask("join", name="fifth")["code"] == "room_full"
    players[0].control("step")
    for viewer in (*players[1:], spectator):
        viewer.until(lambda _, viewer=viewer: viewer.generation == 1)
        assert viewer.live() == {(10 * s, y): s for s in (1, 2, 3, 4) for y in (4, 5, 6)}
    assert spectator.status["spectators"] == 1


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_joiners_of_a_running_room_all_end_on_the_true_board(server, connect, encoding):
    room = server.create_room(width=37, height=23, tick_ms=20)
    host = connect(room)
    host.control("random")
    world = host.live()
    host.control("start")
    viewers = []
    for _ in range(5):
        host.until("diff")
        viewers.append(connect(room, encoding=encoding))
    host.control("stop")
    for _ in range(host.generation):
        world = reference.step(world, 37, 23)
    for viewer in viewers:
        viewer.until(lambda message: message.get("phase") == "stopped")
        assert viewer.live() == world
        assert np.array_equal(viewer.ground, host.ground)


def test_the_websockets_command_line_can_watch(server):
    url = f"{server.ws_url}/ws/{server.create_room()['id']}"
    command = [sys.executable, "-u", "-m", "websockets", url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as watcher:
        assert any(b'"type":"snapshot"' in line for line in watcher.stdout)
        watcher.kill()


def test_a_change_of_speed_reaches_everyone(server, connect):
    room = server.create_room()
    host, viewer = connect(room), connect(room)
    host.control("speed", tick_ms=80)
    assert viewer.until("room")["tick_ms"] == 80


def test_resync_gives_a_snapshot(server, connect):
    viewer = connect(server.create_room())
    viewer.do("resync")
    assert viewer.seen[-2]["type"] == "snapshot"


def test_a_newer_connection_takes_the_seat_and_the_older_is_closed(server, connect):
    room = server.create_room()
    old, new = connect(room), connect(room)
    seat = old.do("join", name="one", species=3)
    assert new.do("join", name="one", token=seat["token"])["species"] == 3
    with pytest.raises(ConnectionClosedError, match="4409"):
        old.until("nothing")
    assert new.do("place", cells=[[0, 0]])["placed"] == 1


def test_others_see_that_a_dropped_seat_is_held(server, connect):
    room = server.create_room()
    viewer = connect(room)
    with connect(room) as player:
        player.do("join", name="one")
    viewer.until(lambda _: viewer.status["seats"][0]["away"])
    assert viewer.ask("join", name="two", species=1)["code"] == "seat_taken"


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("", "Invalid JSON"),
        ("[" * 5000, "Invalid JSON"),
        ("[1]", "object"),
        (b"\x01", "binary"),
        ('{"id": 7}', "type"),
        ('{"type": "fly", "id": 7}', "'fly'"),
        ('{"type": "place", "id": 7}', "cells"),
        ('{"type": "place", "id": 7, "cells": [[1, 2], [3]]}', "cells.1"),
        ('{"type": "place", "id": 7, "cells": [[1, 2.5]]}', "integer"),
        ('{"type": "place", "id": 7, "cells": [[1, true]]}', "integer"),
        ('{"type": "place", "id": 7, "cells": [[1, 100000000000000000000]]}', "cells.0.1"),
        ('{"type": "join", "id": 7, "name": " "}', "1 to 24"),
        ('{"type": "join", "id": 7, "name": "a", "species": 5}', "species"),
        ('{"type": "join", "name": "\\ud800"}', "Invalid JSON"),
        ('{"type": "control", "id": 7, "action": "speed"}', "tick_ms"),
        ('{"type": "control", "id": 7, "action": "step", "count": 1001}', "1000"),
        ('{"type": "ping", "id": {}}', "id"),
    ],
    ids=lambda value: repr(value)[:60],
)
def test_a_bad_message_is_explained_and_changes_nothing(server, connect, message, cause):
    player = connect(server.create_room())
    player.do("join", name="one")
    player.socket.send(message)
    error = player.until("error")
    assert (error["code"], error.get("id")) == ("bad_message", 7 if ": 7" in str(message) else None)
    assert cause in error["message"]
    player.do("resync")
    assert (player.seq, player.live()) == (0, {})


def test_a_message_over_64_kib_is_refused_and_the_socket_stays_open(server, connect):
    viewer = connect(server.create_room())
    assert "65,536" in viewer.ask("ping", padding="x" * 65536)["message"]
    viewer.do("ping", padding="x" * 65000)


def test_a_flood_of_commands_is_refused_after_the_first_sixty_or_more(server, connect):
    viewer = connect(server.create_room())
    for number in range(400):
        viewer.socket.send(json.dumps({"type": "ping", "id": number}))
    codes = [viewer.answer(number).get("code") for number in range(400)]
    assert set(codes[:60]) == {None}
    assert "rate_limited" in codes


@pytest.mark.parametrize(
    ("settings", "encoding", "closed"),
    [
        (None, "json", "4404"),
        ({}, "morse", "4400"),
        ({"width": 257, "height": 256}, "json", "4400"),
    ],
)
def test_a_refused_viewer_is_accepted_and_then_closed(server, connect, settings, encoding, closed):
    room = {"id": "nowhere"} if settings is None else server.create_room(**settings)
    viewer = connect(room, encoding=encoding, greeted=False)
    with pytest.raises(ConnectionClosedError, match=closed):
        viewer.receive()
