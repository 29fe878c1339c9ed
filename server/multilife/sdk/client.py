"""A connection to one room that decodes its frames, reconnects, and keeps to the rate limit."""

import asyncio
import ipaddress
import json
import logging
import os
import re
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal
from urllib.parse import quote, urlsplit

import numpy as np
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus, InvalidURI

from multilife.game.settings import RoomSettings
from multilife.game.updates import Frame
from multilife.life.planes import Grid
from multilife.printable import printable
from multilife.sdk.backoff import retry_delays
from multilife.wire import messages
from multilife.wire.frames import decode_frame
from multilife.wire.passphrase import HEADER

Message = dict[str, Any]  # not the server's own types, since this may meet a later server

logger = logging.getLogger("multilife.sdk")

FINAL_CLOSE_CODES = messages.NO_SUCH_ENCODING, messages.NO_SUCH_ROOM, messages.SEAT_REPLACED
CLOSED = "This server is private. Set MULTILIFE_PASSPHRASE to its passphrase."
SEND_GAP = 1 / 50  # seconds; the server allows 60 commands a second

_ROOM_URL = re.compile(r"(?:(?:http|ws)(s?)://)?([^/\s?#]+)/(?:r|ws)/([\w-]+)/?(?:[?#]\S*)?")


class RoomError(Exception):
    """The room cannot be had, and trying again would not help."""


class Client:
    """`async for message in Client(url)` watches a room, for as long as it is there.

    A frame comes as its `type`, `seq` and `generation`, once `board` and `ground` show it. Each
    new connection starts with a `room` message.
    """

    room: Message  # the last of each
    status: Message
    _settings: RoomSettings
    _frame: Frame

    def __init__(self, room_url: str) -> None:
        parts = _ROOM_URL.fullmatch(room_url.strip())
        if parts is None:
            raise RoomError(f"{room_url!r} is not a room's address, such as http://HOST/r/ROOM.")
        secure, self._host, room_id = parts.groups("")
        self._url = f"ws{secure}://{self._host}/ws/{room_id}?encoding=predicted"
        self._socket: ClientConnection | None = None
        self._connections = 0
        self._in_step = False
        self._sending = asyncio.Lock()
        self._sent_at = 0.0

    @property
    def board(self) -> Grid:
        return self._frame.board.cell_grid()

    @property
    def ground(self) -> Grid:
        return self._frame.board.ground_grid()

    @property
    def generation(self) -> int:
        return self._frame.generation

    async def send(self, command: Message) -> None:
        """Its answer comes among the messages. While the link is down, a command is dropped."""
        async with self._sending:
            loop = asyncio.get_running_loop()
            await asyncio.sleep(self._sent_at + SEND_GAP - loop.time())
            self._sent_at = loop.time()
            if self._socket:
                with suppress(ConnectionClosed):
                    await self._socket.send(json.dumps(command))

    async def __aiter__(self) -> AsyncGenerator[Message]:
        delays = retry_delays()
        while True:
            try:
                opening = connect(
                    self._url,
                    additional_headers=passphrase_header(),
                    proxy=proxy_for(self._url),
                    max_size=None,
                    close_timeout=1,
                )
                async with opening as self._socket:
                    self._connections += 1
                    while True:
                        if message := await self._read(await self._socket.recv()):
                            delays = retry_delays()
                            yield message
            except ConnectionClosed as closed:
                reason = printable(closed.rcvd.reason) if closed.rcvd else ""
                if closed.rcvd and closed.rcvd.code in FINAL_CLOSE_CODES:
                    raise RoomError(reason) from None
                logger.warning("The connection closed. %s", reason or "Connecting again.")
            except (OSError, InvalidHandshake, InvalidURI, ValueError) as error:
                if isinstance(error, InvalidStatus) and error.response.status_code == 401:
                    raise RoomError(CLOSED) from None
                if not self._connections:
                    cause = printable(str(error))
                    raise RoomError(
                        f"No Multilife server answers at {self._host}: {cause}"
                    ) from None
            finally:
                self._socket = None
            await asyncio.sleep(next(delays))

    async def _read(self, data: str | bytes) -> Message | None:
        if isinstance(data, str):
            message: Message = json.loads(data)
            if message["type"] == "room":
                self.room, self._settings = message, RoomSettings.restore(message)
            elif message["type"] == "status":
                self.status = message
                if "paid" in message and self._in_step:
                    self._frame = _with_paid(self._frame, message["paid"])
            return message
        frame = decode_frame(data, self._frame if self._in_step else None, self._settings.world)
        if frame is None:
            if self._in_step:
                self._in_step = False
                await self.send({"type": "resync"})
            return None
        self._frame, self._in_step = frame, True
        kind = "diff" if frame.before else "snapshot"
        return {"type": kind, "seq": frame.seq, "generation": frame.generation}


def _with_paid(frame: Frame, paid: list[list[int]]) -> Frame:
    """A snapshot does not say what the hills have paid, and each status does."""
    return replace(frame, board=replace(frame.board, paid=np.array(paid, np.int64)))


def passphrase_header() -> dict[str, str]:
    passphrase = os.environ.get("MULTILIFE_PASSPHRASE")
    return {HEADER: quote(passphrase, errors="replace")} if passphrase else {}


def proxy_for(url: str) -> Literal[True] | None:
    """The system's proxy, unless the server is on this machine, which a proxy cannot reach."""
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None if host.rstrip(".").rpartition(".")[2] == "localhost" else True
    return None if address.is_loopback or address.is_unspecified else True
