"""Viewers that are slow for real: sockets with small buffers that nobody reads."""

import select
import socket

import numpy as np

from tests.clients import deaf_socket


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
        host.until(lambda _: host.status["spectators"] == 1)


def test_sigterm_is_not_held_up_by_a_viewer_who_never_reads(start_server, connect):
    server = start_server()
    room = server.create_room(width=256, height=256)
    with deaf_socket(server, room) as deaf:
        assert select.select([deaf], [], [], 10)[0]
        flood(connect(room, on=server, encoding="binary"), 3)
        server.process.terminate()
        server.process.wait(timeout=5)
    assert server.log() == ""
