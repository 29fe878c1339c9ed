"""Closes the whole server to those who lack its passphrase.

A browser that has given it gets a cookie, which is the passphrase signed with a stored secret. So
it holds on every node, ends with the passphrase, and is no way to try guesses.
"""

import hmac
import time
from collections import defaultdict

from fastapi import Request, Response, WebSocket
from fastapi.requests import HTTPConnection
from starlette.datastructures import State
from starlette.types import ASGIApp, Receive, Scope, Send

from multilife.refusals import Refusal
from multilife.web.http.assets import Assets
from multilife.web.http.errors import error_response
from multilife.web.http.limits import ADDRESS_GUESSES, address_of
from multilife.web.routes.pages import FOR_PROGRAMS
from multilife.web.services import Services
from multilife.wire.passphrase import HEADER, normalised, readings

ENTRANCE = "/api/passphrase"
COOKIE, COOKIE_SECONDS = "multilife-pass", 400 * 86400
CHALLENGE = {"WWW-Authenticate": HEADER, "Cache-Control": "no-store"}


def gated(app: ASGIApp, state: State) -> ASGIApp:
    """A server with no passphrase has no gate at all."""
    services: Services = state.services
    if not (passphrase := services.settings.passphrase):
        return app
    return Gate(app, passphrase.get_secret_value(), services.gate_secret, state.assets)


class Gate:
    def __init__(self, app: ASGIApp, passphrase: str, secret: str, assets: Assets) -> None:
        self._app, self._secret, self._assets = app, secret, assets
        self._pass = self._signed(normalised(passphrase))
        self._open = {"/healthz", *assets.named_by("gate")}
        self._wrong: defaultdict[str, set[int]] = defaultdict(set)  # this minute's, by address
        self._minute = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        try:
            if scope["path"] not in self._open:
                self._admit(HTTPConnection(scope))
            if scope["path"] == ENTRANCE and scope.get("method") == "POST":
                answer = self._welcome(scope)
        except Refusal as refusal:
            answer = self._refuse(scope, refusal)
            if scope["type"] == "websocket":
                await WebSocket(scope, receive, send).send_denial_response(answer)
                return
        await answer(scope, receive, send)

    def _admit(self, connection: HTTPConnection) -> None:
        if self._is_pass(connection.cookies.get(COOKIE, "")):
            return
        if not (given := connection.headers.get(HEADER)):
            raise Refusal(
                "passphrase_needed",
                "This server needs its passphrase. In a browser, reload the page to give it.",
            )
        # The right one is refused too, or the limit would slow no guesser down.
        wrong = self._wrong_guesses(connection)
        if len(wrong) >= ADDRESS_GUESSES:
            raise Refusal("rate_limited", "Too many wrong passphrases. Wait a minute.")
        if not any(self._is_pass(self._signed(each)) for each in readings(given.encode("latin-1"))):
            wrong.add(hash(given))
            raise Refusal("passphrase_needed", "That is not this server's passphrase.")

    def _wrong_guesses(self, connection: HTTPConnection) -> set[int]:
        """Each counts once, so a class that copies one mistake, or a bot that retries, is one."""
        if (minute := int(time.monotonic() / 60)) != self._minute:
            self._minute = minute
            self._wrong.clear()
        return self._wrong[address_of(connection)]

    def _signed(self, passphrase: str) -> str:
        return hmac.digest(self._secret.encode(), passphrase.encode(), "sha256").hex()

    def _is_pass(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(), self._pass.encode())

    def _welcome(self, scope: Scope) -> Response:
        response, secure = Response(status_code=204), scope["scheme"] == "https"
        response.set_cookie(COOKIE, self._pass, COOKIE_SECONDS, secure=secure, httponly=True)
        return response

    def _refuse(self, scope: Scope, refusal: Refusal) -> Response:
        """A person is asked at the very address that they wanted, which so keeps its fragment."""
        is_page = scope.get("method") in ("GET", "HEAD") and not FOR_PROGRAMS.match(scope["path"])
        if is_page and HEADER not in (request := Request(scope)).headers:
            response = self._assets.page(request, "gate", 401)
        else:
            response = error_response(refusal)
        response.headers.update(CHALLENGE)
        return response
