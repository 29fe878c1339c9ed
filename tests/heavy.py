"""Large inputs and floods of requests, for the tests and the benchmarks."""

import json
import random
import socket
import sqlite3
from contextlib import ExitStack, closing, contextmanager

from multilife.bots.strategies import easy
from multilife.bots.tournament import play
from multilife.game.settings import RoomSettings
from multilife.store.sqlite import FILE


def long_replay(generations=36_000, placements=10_000):
    """On the largest board. By default it is the longest, and nearly fills an upload."""
    settings = RoomSettings(width=256, height=256, generations=50)
    replay = play([easy] * 4, settings).replay(now=0).model_dump(mode="json")
    replay["settings"]["generations"], chance = generations, random.Random(1)
    replay["placements"] = []
    for n in range(placements):
        x, y = chance.randrange(250), chance.randrange(250)
        replay["placements"].append(
            {
                "generation": n * generations // placements,
                "species": replay["result"][n % 4]["species"],
                "cost": 14,
                "by": n % 4,
                "cells": [(x + at % 6, y + at // 6) for at in chance.sample(range(36), 14)],
            }
        )
    return replay


def compact(document):
    return json.dumps(document, separators=(",", ":")).encode()


def multiply_room(folder, room_id, count):
    """Add sleeping copies of a stored room, last used a day before it."""
    kept = "lease, version, seq, generation, listing, empty, header"
    with closing(sqlite3.connect(folder / FILE)) as db, db:
        db.executemany(
            f"INSERT INTO rooms (id, used_at, {kept})"
            f" SELECT id || ?1, used_at - 86400 - ?1, {kept} FROM rooms WHERE id = ?2",
            ((n, room_id) for n in range(count)),
        )


@contextmanager
def flood(server, paths):
    """A socket for each path, on which it has been asked for. They all hang up at the end."""
    with ExitStack() as stack:
        address = "127.0.0.1", server.port
        sockets = [stack.enter_context(socket.create_connection(address, 60)) for _ in paths]
        for client, path in zip(sockets, paths, strict=True):
            client.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        yield sockets


def status_of(client):
    return int(client.recv(12, socket.MSG_WAITALL)[9:])
