"""Abuse is refused quickly and clearly, and ordinary crowds are not."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.clients import deaf_socket
from tests.servers import Server, eventually


@pytest.fixture(scope="module")
def strict():
    limits = {"connections_per_address": 2, "rooms_per_minute": 3, "max_cells": 30_000}
    others = {"metrics_token": "hush", "allowed_origins": "https://friend.example/"}
    with Server(trusted_proxies="127.0.0.1", name_length=5, **limits, **others) as server:
        yield server


def via_proxy(address):
    return {"X-Forwarded-For": address}


def create(server, address, **settings):
    return server.http.post("/api/rooms", json=settings, headers=via_proxy(address))


def test_new_rooms_are_limited_for_each_address_or_ipv6_network(strict):
    statuses = [create(strict, f"2001:db8::{n}").status_code for n in range(4)]
    assert statuses == [201, 201, 201, 429]
    assert "3 rooms a minute" in create(strict, "2001:db8::9").json()["message"]
    assert create(strict, "2001:db8:1::1").status_code == 201


def test_connections_are_limited_for_each_address(strict, connect):
    room = create(strict, "192.0.2.1", width=64, height=64).json()
    options = {"on": strict, "additional_headers": via_proxy("192.0.2.1")}
    first, _ = (connect(room, **options) for _ in range(2))
    with pytest.raises(ConnectionClosedError, match=r"1013.*2 connections"):
        connect(room, **options)
    connect(room, on=strict, additional_headers=via_proxy("192.0.2.2"))
    assert "5 characters" in first.ask("join", name="sixsix")["message"]


def test_the_cells_in_memory_are_limited(strict, connect):
    room = create(strict, "192.0.2.3", width=256, height=256).json()
    with pytest.raises(ConnectionClosedError, match="30,000 cells"):
        connect(room, on=strict)


def test_metrics_can_be_kept_private(strict):
    assert strict.http.get("/metrics").status_code == 403
    assert strict.http.get("/metrics", headers={"Authorization": "Bearer hush"}).status_code == 200


@pytest.mark.parametrize("origin", ["https://stranger.example", "null", "http://127.0.0.1:1"])
def test_a_socket_from_another_sites_page_is_refused(strict, connect, origin):
    with pytest.raises(InvalidStatus, match="403"):
        connect({"id": "showcase"}, on=strict, origin=origin)


def test_a_socket_from_our_page_or_an_allowed_one_is_let_in(strict, connect):
    room = create(strict, "192.0.2.4", width=64, height=64).json()
    for origin in (strict.url, "https://friend.example"):
        assert connect(room, on=strict, origin=origin).room["id"] == room["id"]


def test_by_default_a_school_plays_and_a_forwarded_address_counts_for_nothing(start_server):
    server = start_server()
    with ExitStack() as stack:
        for _ in range(200):
            lesson = server.http.post("/api/play", json={"first_time": True}).json()
            stack.enter_context(deaf_socket(server, lesson))
        eventually(lambda: server.metric("multilife_rooms_owned") == 200)
    statuses = [create(server, f"192.0.2.{n % 250}").status_code for n in range(401)]
    assert statuses == [201] * 400 + [429]


def test_a_host_frees_a_seat_and_locks_the_rest(server, connect):
    room = server.create_room()
    host, friend, pest = (connect(room) for _ in range(3))
    friends_token = friend.do("join", name="friend")["token"]
    pests_token = pest.do("join", name="pest")["token"]
    assert pest.ask("control", action="free", species=1)["code"] == "not_host"
    host.control("lock")
    host.control("free", species=2)
    pest.until("unseated")
    assert pest.ask("place", cells=[[0, 0]])["code"] == "not_seated"
    assert "locked" in pest.ask("join", name="pest", token=pests_token)["message"]
    assert not any(seat["open"] for seat in pest.status["seats"])
    assert connect(room).do("join", token=friends_token)["species"] == 1
    host.do("join", name="host", host_token=host.host_token)
    host.control("unlock")
    pest.do("join", name="sorry")


def test_every_response_carries_the_content_security_policy(server):
    for path in ("/", "/r/nowhere", "/api/rooms", "/static/nothing"):
        assert "default-src 'none'" in server.http.get(path).headers["content-security-policy"]


def test_metrics_count_ticks_bytes_and_refusals(server, connect):
    names = "tick_seconds_count", "tick_lateness_seconds_count", "sent_bytes_total"
    samples = [f"multilife_{name}" for name in (*names, 'refusals_total{code="not_seated"}')]
    before = [server.metric(sample) for sample in samples]
    host = connect(server.create_room(tick_ms=20))
    host.control("start")
    host.until("diff")
    host.ask("leave")
    assert all(server.metric(sample) > was for sample, was in zip(samples, before, strict=True))
    assert server.metric("multilife_viewers") >= 1
