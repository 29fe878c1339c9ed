"""A client written from docs/protocol.md alone, sharing no code with the server."""

import collections
import itertools
import json
import socket
import time

import numpy as np
from websockets.sync.client import connect

from tests import reference


def varints(data):
    number = shift = 0
    for byte in data:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            yield number
            number = shift = 0


def decode(data, width):
    """A binary frame as the message that `json` would have sent."""
    stream = iter(data)
    kind, seq, generation = itertools.islice(varints(stream), 3)
    message = {"type": "diff", "seq": seq, "generation": generation}
    if kind == 3:
        message["checksum"] = int.from_bytes(bytes(itertools.islice(stream, 4)), "little")
    values = list(varints(stream))
    if kind == 1:
        width, height, count, *values = values
        values, runs = values[:count], values[count:]
        digits = "".join(str(run % 5) * (run // 5 + 1) for run in runs)
        ground = [digits[y * width : (y + 1) * width] for y in range(height)]
        message |= {"type": "snapshot", "width": width, "height": height, "ground": ground}
    index, cells = -1, []
    for value in values:
        index += value // 5 + 1
        cells.append([index % width, index // width, value % 5])
    return message | {"cells": cells}


GOLDEN = 0x9E3779B1


def fold(number):
    return number % 2**32 ^ number % 2**32 >> 16


def checksum(cells, ground):
    words = collections.Counter()
    for first_plane, grid in ((0, cells), (4, ground)):
        for (x, y), species in reference.to_world(grid).items():
            words[((first_plane + species - 1) * 32 + x // 32) * 1024 + y] += 1 << x % 32
    total = 0
    for i, word in words.items():
        total += fold(GOLDEN * fold(GOLDEN * fold(word + GOLDEN * i)))
    return total % 2**32


class Mirror:
    """A viewer's own copy of the board."""

    def __init__(self, rule="classic"):
        self.rule = rule
        self.cells = self.ground = self.seq = self.generation = None

    def take(self, data):
        if isinstance(data, str):
            message = json.loads(data)
        else:
            message = decode(data, None if self.cells is None else self.cells.shape[1])
        if message["type"] == "snapshot":
            self.cells = np.zeros((message["height"], message["width"]), np.uint8)
            self.ground = np.array([list(map(int, row)) for row in message["ground"]], np.uint8)
        elif message["type"] == "diff":
            assert message["seq"] == self.seq + 1
            assert message["generation"] - self.generation in (0, 1)
            if "checksum" in message and message["generation"] > self.generation:
                size = self.cells.shape[::-1]
                stepped = reference.step(self.live(), *size, self.rule)
                self.cells = reference.to_grid(stepped, *size)
        else:
            self.rule = message.get("rule", self.rule)
            return message
        self.seq, self.generation = message["seq"], message["generation"]
        for x, y, state in message["cells"]:
            self.cells[y, x] = state
            if state and message["type"] == "diff":
                self.ground[y, x] = state
        if "checksum" in message:
            self.ground = np.where(self.cells, self.cells, self.ground)
            assert message["checksum"] == checksum(self.cells, self.ground)
        return message

    def live(self):
        return reference.to_world(self.cells)


class Client(Mirror):
    def __init__(self, server, room, encoding="json", greeted=True, **options):
        super().__init__()
        self.host_token = room.get("host_token")
        self.seen = []
        self._ids = itertools.count(1)
        self._connection = connect(
            f"{server.ws_url}/ws/{room['id']}?encoding={encoding}",
            **{"proxy": None, "max_size": None, "max_queue": None, "close_timeout": 0.2, **options},
        )
        self.socket = self._connection.__enter__()
        if greeted:
            self.until("status")

    def receive(self):
        message = self.take(self.socket.recv(timeout=20))
        self.seen.append(message)
        if message["type"] in ("room", "status"):
            setattr(self, message["type"], message)
        return message

    def until(self, wanted):
        """Read up to a message of this type, or one that passes this test."""
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            message = self.receive()
            if wanted(message) if callable(wanted) else message["type"] == wanted:
                return message
        raise TimeoutError(f"the last message was {str(message)[:500]}")

    def send(self, kind, **fields):
        number = next(self._ids)
        self.socket.send(json.dumps({"type": kind, "id": number, **fields}))
        return number

    def answer(self, number):
        return self.until(lambda m: m["type"] in ("ok", "error") and m.get("id") == number)

    def ask(self, kind, **fields):
        return self.answer(self.send(kind, **fields))

    def do(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def control(self, action, **fields):
        return self.do("control", action=action, host_token=self.host_token, **fields)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._connection.__exit__(None, None, None)


def deaf_socket(server, room, encoding="json"):
    """A viewer that shakes hands and then reads nothing."""
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf.connect(("127.0.0.1", server.port))
    deaf.sendall(
        f"GET /ws/{room['id']}?encoding={encoding} HTTP/1.1\r\nHost: localhost\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    return deaf
