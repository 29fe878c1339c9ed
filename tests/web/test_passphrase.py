"""A private server. test_access.py walks all of its routes."""

import asyncio
import unicodedata
from contextlib import aclosing
from urllib.parse import quote

import pytest

from multilife.sdk.client import Client, RoomError
from multilife.sdk.rated import Server as SdkServer
from multilife.web.http.limits import ADDRESS_GUESSES
from multilife.wire.passphrase import HEADER
from tests.servers import Server

PASSPHRASE = "école 学校 100%41"
RIGHT = {HEADER: PASSPHRASE.encode()}


@pytest.fixture(scope="module")
def private():
    with Server(passphrase=PASSPHRASE, trusted_proxies="127.0.0.1") as server:
        yield server
        assert server.log() == ""


def status(server, headers):
    return server.http.get("/api/keeping", headers=headers).status_code


def cookie_from(server):
    response = server.http.post("/api/passphrase", headers=RIGHT)
    server.http.cookies.clear()
    return {"Cookie": response.headers["set-cookie"].partition(";")[0]}


def test_it_is_known_however_it_is_typed_and_sent(private):
    loosely = unicodedata.normalize("NFD", PASSPHRASE).replace(" ", "\u3000") + " "
    for spelling in PASSPHRASE.encode(), quote(PASSPHRASE), quote(loosely):
        assert status(private, {HEADER: spelling}) == 200
    for wrong in PASSPHRASE.upper().encode(), b"\xff%ff", "":
        assert status(private, {HEADER: wrong}) == 401
    assert status(private, {"Cookie": b"multilife-pass=\xff"}) == 401


def test_guessing_stops_one_address_but_not_those_who_are_in(private):
    school, inside = {"X-Forwarded-For": "192.0.2.7"}, cookie_from(private)
    assert {status(private, school | {HEADER: "typo"}) for _ in range(ADDRESS_GUESSES + 1)} == {401}
    guesses = (status(private, school | {HEADER: str(n)}) for n in range(2 * ADDRESS_GUESSES + 1))
    assert 429 in guesses  # a new minute may begin on the way
    assert [status(private, each) for each in (school | RIGHT, school | inside, RIGHT)] == [
        429,
        200,
        200,
    ]


def test_the_sdk_reads_the_same_variable(private, monkeypatch):
    async def first_message():
        async with aclosing(aiter(Client(f"{private.url}/r/{room['id']}"))) as messages:
            return await anext(messages)

    room = private.http.post("/api/rooms", headers=RIGHT).json()
    for ask in (
        lambda: asyncio.run(first_message()),
        lambda: SdkServer(private.url).new_player("Bo"),
    ):
        monkeypatch.setenv("MULTILIFE_PASSPHRASE", "last term's")
        with pytest.raises(RoomError, match="Set MULTILIFE_PASSPHRASE"):
            ask()
        monkeypatch.setenv("MULTILIFE_PASSPHRASE", PASSPHRASE)
        assert ask()


def test_a_cookie_outlasts_its_node_but_not_its_passphrase(storage, start_server):
    server = start_server(passphrase=PASSPHRASE, **storage)
    cookie = cookie_from(server)
    for passphrase, expected in (PASSPHRASE, 200), ("another", 401):
        server.kill()
        server.settings["passphrase"] = passphrase
        server.start()
        assert status(server, cookie) == expected
