"""A client written from docs/protocol.md alone, sharing no code with the server."""

import itertools
import json
import socket
import time

import numpy as np
from websockets.sync.client import connect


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
    kind, seq, generation, *values = varints(data)
    message = {"type": "diff", "seq": seq, "generation": generation}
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


class Mirror:
    """A viewer's own copy of the board."""

    def __init__(self):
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
        else:
            return message
        self.seq, self.generation = message["seq"], message["generation"]
        for x, y, state in message["cells"]:
            self.cells[y, x] = state
            if state and message["type"] == "diff":
                self.ground[y, x] = state
        return message

    def live(self):
        return {(int(x), int(y)): int(self.cells[y, x]) for y, x in np.argwhere(self.cells)}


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
