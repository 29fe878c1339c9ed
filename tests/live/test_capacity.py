import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.live.load import line
from multilife.live.load.capacity import RESERVE_SECONDS, Capacity, Usage
from multilife.refusals import Refusal
from tests.servers import eventually

QUIET = Usage(seconds=1, cpu_seconds=0.01, work=0, late_share=0)


def busy(matches, cpu_seconds, late_share=0.0):
    return Usage(1, cpu_seconds, matches * 10, late_share)


def settled(capacity, usage, rooms):
    for _ in range(20):
        capacity.review(usage, rooms, [], now=0)
    return capacity.limit


def test_the_limit_follows_what_a_match_really_costs():
    assert settled(Capacity(0.6), busy(100, 0.2), 100) == pytest.approx(300, abs=1)
    assert settled(Capacity(0.6), busy(100, 0.5), 100) == pytest.approx(120, abs=1)


def test_late_ticks_close_the_door_even_when_the_node_itself_is_idle():
    assert settled(Capacity(0.6), busy(100, 0.2, late_share=0.1), 100) == pytest.approx(100, abs=1)


def test_space_that_was_kept_for_a_match_that_never_began_is_given_back():
    capacity = Capacity(0.002)
    capacity.admit("first", 1, now=0)
    with pytest.raises(Refusal, match="busy"):
        capacity.admit("second", 1, now=1)
    capacity.review(QUIET, 0, [], now=RESERVE_SECONDS + 1)
    capacity.admit("second", 1, now=RESERVE_SECONDS + 1)
    assert capacity.match_load == 1


def test_the_heaviest_sandboxes_are_slowed_and_the_light_ones_are_not():
    capacity = Capacity(0.6)
    capacity.review(QUIET, 5, [2, 2, 400, 400, 400], now=0)
    assert 2 < capacity.sandbox_limit < 400
    assert capacity.sandbox_load == pytest.approx(capacity.limit / 2)


def test_a_full_node_refuses_new_matches_and_tells_its_host(start_server, connect):
    server = start_server(max_load=0.002)
    first, second = (server.create_room(mode="match") for _ in range(2))
    sandbox = connect(
        server.create_room(width=1024, height=1024, tick_ms=20), server, encoding="binary"
    )
    sandbox.control("start")
    with connect(first, on=server) as host:
        host.control("start")
        for refused in (server.http.post("/api/rooms"), server.http.post("/api/play")):
            assert (refused.status_code, refused.json()["code"]) == (503, "server_full")
        with pytest.raises(ConnectionClosedError, match=r"1013.*busy"):
            connect(second, on=server)
        assert "This node is full" in server.log()
        assert server.metric('multilife_refusals_total{code="server_full"}') == 3
        eventually(lambda: server.metric("multilife_rooms_slowed") == 1)
    eventually(lambda: server.http.post("/api/rooms").status_code == 201)
    connect(second, on=server).control("start")


def test_a_crowds_arrival_leaves_space_for_a_school_and_no_more():
    capacity = Capacity(0.6)
    settled(capacity, busy(100, 0.2), 100)
    for _ in range(9):
        capacity.review(busy(100, 0.9, late_share=0.2), 100, [], now=0)
    assert capacity.limit == pytest.approx(150, abs=1)


def test_visitors_keep_their_places_in_line_and_nobody_gets_in_before_them(start_server, connect):
    server = start_server(max_load=0.002)

    def ask(visitor):
        answer = server.http.post("/api/rooms", headers={"Multilife-Visitor": visitor}).json()
        return "in" if "id" in answer else answer["figures"].get("place")

    with connect(server.create_room(mode="match"), on=server):
        assert [ask(visitor) for visitor in ("a", "b", "", "b", "a")] == [1, 2, None, 2, 1]
    eventually(lambda: ask("a") == "in")
    assert ask("b") == "in"


def test_a_line_lets_in_only_as_many_as_fit_and_forgets_those_who_go(monkeypatch):
    capacity, now = Capacity(0.004), 0
    monkeypatch.setattr(line.time, "monotonic", lambda: now)
    waiting = line.Line(lambda load: capacity.require_space(load, now))
    for room in "xy":
        capacity.admit(room, 1, now)
    for visitor in "ab":
        with pytest.raises(Refusal):
            waiting.require_turn(visitor)
    capacity.release("x")
    now += line.GONE_SECONDS - 1
    with pytest.raises(Refusal, match="number 2"):
        waiting.require_turn("b")
    now += 2
    waiting.require_turn("b")
