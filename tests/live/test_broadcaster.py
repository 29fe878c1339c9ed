"""Viewers that are slow for real: sockets with small buffers that nobody reads."""

import select
import socket
import struct
from contextlib import ExitStack

import numpy as np

from multilife.live.visitors.viewers import CROWD
from multilife.wire.census import FIGURES
from multilife.wire.frames import ENCODINGS
from tests.clients import deaf_socket
from tests.live import tuned_server


def flood(host, snapshots):
    """Each snapshot of a 256×256 soup is about 300 kB of JSON."""
    for _ in range(snapshots):
        host.control("random")


def test_a_viewer_who_falls_behind_is_skipped_and_then_gets_a_snapshot(server, connect):
    room = server.create_room(width=256, height=256)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    narrow.connect(("127.0.0.1", server.port))
    slow = connect(room, sock=narrow, max_queue=1)
    slow.do("join", name="slow")
    host = connect(room, encoding="binary")
    flood(host, 12)
    host.control("clear")
    placement = slow.send("place", cells=[[1, 1]])
    host.until(lambda _: host.cells.any())

    assert slow.answer(placement)["placed"] == 1
    assert slow.live() == {(1, 1): 1}, "the ok came after the frame that shows its effect"
    assert len([m for m in slow.seen if m["type"] == "snapshot"]) < 10
    host.control("step")
    slow.until("diff")
    assert np.array_equal(slow.cells, host.cells)


def test_a_viewer_who_never_reads_holds_nothing_up_and_is_cut_off(start_server, connect):
    server = start_server(stall_seconds=1)
    room = server.create_room(width=256, height=256)
    host = connect(room, on=server, encoding="binary")
    with deaf_socket(server, room):
        host.until(lambda _: host.status["spectators"] == 2)
        flood(host, 3)
        while host.status["spectators"] != 1:  # the news may have come during the flood
            host.receive()


def test_viewers_whose_connections_are_reset_disturb_nobody(server, connect):
    room = server.create_room(tick_ms=20)
    host = connect(room, encoding="binary")
    host.control("start")
    for _ in range(50):
        with deaf_socket(server, room) as viewer:
            viewer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            host.until("diff")
    host.until(lambda _: host.status["spectators"] == 1)
    assert host.control("stop")["type"] == "ok"
    assert server.log() == ""


def test_sigterm_is_not_held_up_by_a_viewer_who_never_reads(start_server, connect):
    server = start_server()
    room = server.create_room(width=256, height=256)
    with deaf_socket(server, room) as deaf:
        assert select.select([deaf], [], [], 10)[0]
        flood(connect(room, on=server, encoding="binary"), 3)
        server.process.terminate()
        server.process.wait(timeout=5)
    assert server.log() == ""


def test_a_crowd_gets_every_frame_in_batches_while_a_player_gets_each_at_once(server, connect):
    room = server.create_room(width=16, height=16, tick_ms=20)
    player = connect(room)
    player.do("join", name="one")
    with ExitStack() as stack:
        for _ in range(CROWD):
            stack.enter_context(deaf_socket(server, room, "predicted"))
        player.until(lambda _: player.status["spectators"] == CROWD)
        player.control("glider")
        player.control("start")
        spectators = [connect(room, encoding=encoding) for encoding in ENCODINGS]
        counter = stack.enter_context(deaf_socket(server, room, "predicted"))
        reads = [counter.recv(4096) for _ in range(8)]
        assert reads[-1].count(b"\x82") > 5, "one write holds many frames"
        spectators[0].do("resync")
        player.control("stop")
        for spectator in spectators:
            spectator.until(lambda message: message.get("phase") == "stopped")
            assert spectator.live() == player.live()
            assert [m["type"] for m in spectator.seen].count("snapshot") <= 2


def test_small_diffs_queue_behind_a_large_snapshot_instead_of_forcing_another(server, connect):
    room = server.create_room(width=1024, height=1024)
    host = connect(room, encoding="binary")
    host.send("control", action="random", host_token=host.host_token)
    host.socket.recv()
    with deaf_socket(server, room, "binary") as slow:
        assert slow.recv(4096)
        for _ in range(2):
            host.send("place", cells=[[0, 0]], erase=True, host_token=host.host_token)
            host.send("place", cells=[[0, 0]], species=1, host_token=host.host_token)
            while "placed" not in str(host.socket.recv()):
                pass
        host.send("control", action="speed", tick_ms=77, host_token=host.host_token)
        received = b""
        while b'"tick_ms":77' not in received[-9000:]:
            received += slow.recv(4096)
    assert 500_000 < len(received) < 1_000_000, "one snapshot"


def test_a_lean_viewer_can_work_out_every_status_that_the_others_are_sent(server, connect):
    room = server.create_room(mode="match", map="twin-peaks", tick_ms=20, generations=200)
    plain, lean = connect(room, encoding="binary"), connect(room, encoding="binary&lean=true")
    plain.do("join", name="Ada")
    plain.control("start")
    for client in plain, lean:
        client.until(lambda message: message.get("phase") == "finished")
    statuses = []
    for message in lean.seen:
        if message["type"] == "status":
            statuses.append(message)
        elif message["type"] == "census":
            status = {**statuses[-1], **message, "type": "status"}
            for rows in "seats", "players":
                status[rows] = [
                    row | dict(zip([name for name in FIGURES if name in row], new, strict=True))
                    for row, new in zip(statuses[-1][rows], message[rows], strict=True)
                ]
            statuses.append(status)
    assert sum(message["type"] == "census" for message in lean.seen) >= 3
    assert "census" not in {message["type"] for message in plain.seen}
    theirs = [each for each in plain.seen if each["type"] == "status" and each["phase"] != "lobby"]
    assert statuses[-len(theirs) :] == theirs


def test_a_viewer_who_answers_no_ping_is_dropped(start_server, connect):
    server = start_server(command=tuned_server.__file__, stall_seconds=2)
    room = server.create_room()
    reader = connect(room, on=server)
    with deaf_socket(server, room):
        reader.until(lambda _: reader.status["spectators"] == 2)
        reader.until(lambda _: reader.status["spectators"] == 1)
    assert reader.do("ping")
