"""Presses Play under a player's key, as the home page's button does.

urllib finds the same proxy and certificates as the socket does. httpx would refuse to start under
settings that the socket takes, such as a SOCKS `all_proxy` or an IPv6 range in `no_proxy`.
"""

import json
import logging
import re
import time
import urllib.request
from http.client import HTTPException
from urllib.error import HTTPError

from multilife.bots.view import Strategy
from multilife.game.tokens import player_id
from multilife.printable import printable
from multilife.sdk.backoff import retry_delays
from multilife.sdk.client import CLOSED, Message, RoomError, passphrase_header, proxy_for
from multilife.sdk.player import NoSeat, play

logger = logging.getLogger("multilife.sdk")

TIMEOUT_SECONDS = 20
PASSING_STATUSES = 429, 502, 503, 504

_SERVER_URL = re.compile(r"(?:http(s?)://)?([^/\s?#]+)/?")


class Server:
    def __init__(self, url: str) -> None:
        if not (parts := _SERVER_URL.fullmatch(url.strip())):
            raise RoomError(f"{url!r} is not a server's address, such as http://HOST.")
        self._url = "http{}://{}".format(*parts.groups(""))
        proxies = urllib.request.ProxyHandler(None if proxy_for(self._url) else {})
        self._opener = urllib.request.build_opener(proxies)
        self._has_answered = False

    def new_player(self, name: str) -> str:
        """Its key."""
        return str(self._ask("POST", "/api/players", None, {"name": name})["key"])

    def rename(self, key: str, name: str) -> None:
        self._ask("PATCH", f"/api/players/{player_id(key)}", key, {"name": name})

    def play_rated(self, strategy: Strategy, key: str, *, once: bool, maps: bool = False) -> None:
        name = self._ask("GET", f"/api/players/{player_id(key)}", key)["name"]
        logger.info("Playing as %s: %s/p/%s", printable(name), self._url, player_id(key))
        while True:
            found = self._ask("POST", "/api/play", key, {"maps": maps})
            room_url = f"{self._url}/r/{found['id']}"
            logger.info("Watch at %s?watch", printable(room_url))
            try:
                play(room_url, strategy, name, once=True, key=key)
            except NoSeat:  # so it presses Play again
                continue
            if once:
                return

    def _ask(self, method: str, path: str, key: str | None, body: Message | None = None) -> Message:
        """Waits out a server that is busy, or that has gone away since it first answered."""
        if key and not (key.isascii() and key.isalnum()):
            raise RoomError("That is not a player's key, which has only letters and digits.")
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key or ''}"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self._url + path, data, headers | passphrase_header(), method=method
        )
        delays, said = retry_delays(), ""
        while True:
            try:
                with self._opener.open(request, timeout=TIMEOUT_SECONDS) as response:
                    answer: Message = json.load(response)
                self._has_answered = True
                return answer
            except HTTPError as error:
                cause = _cause(error)
                if error.code not in PASSING_STATUSES:
                    raise RoomError(cause) from None
            except (OSError, HTTPException, ValueError) as error:
                cause = f"No Multilife server answers at {self._url}: {printable(str(error))}"
                if not self._has_answered:
                    raise RoomError(cause) from None
            if cause != said:
                logger.warning("%s Trying again.", said := cause)
            time.sleep(next(delays))


def _cause(error: HTTPError) -> str:
    with error:
        if error.code == 401:
            return CLOSED
        try:
            return printable(json.load(error)["message"])
        except (ValueError, LookupError, TypeError):
            return f"{error.url} answered with status {error.code}."
