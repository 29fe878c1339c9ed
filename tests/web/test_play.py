import pytest


@pytest.fixture
def quick(start_server):
    return start_server(play_generations=150, play_tick_ms=20)


def play(server, **body):
    return server.http.post("/api/play", json=body).json()


def test_a_new_room_is_a_match_that_waits_in_its_lobby(server, connect):
    viewer = connect(server.http.post("/api/rooms").json())
    defaults = {"mode": "match", "rule": "fair", "width": 128, "tick_ms": 100, "generations": 1800}
    assert viewer.room | defaults | {"bots": "normal", "reach": 4} == viewer.room
    assert all(stamp["price"] >= len(stamp["cells"]) for stamp in viewer.room["stamps"])
    assert viewer.status["phase"] == "lobby"


@pytest.mark.parametrize("size", [{"width": 65}, {"height": 62}, {"width": 258}])
def test_a_match_needs_an_even_size_from_64_to_256(server, size):
    message = server.http.post("/api/rooms", json=size).json()["message"]
    assert f"{next(iter(size))} must be even and 64 to 256" in message


def test_play_fills_a_public_match_that_starts_itself_and_whose_bots_play(quick, connect):
    first, *others = [play(quick) for _ in range(5)]
    assert [room == first for room in others] == [True, True, True, False]
    assert play(quick, first_time=True) not in [first, *others]

    player = connect(first, on=quick)
    player.do("join", name="one")
    player.until(lambda message: message.get("phase") == "finished")
    seats = player.status["seats"]
    assert [seat["kind"] for seat in seats] == ["player", "bot", "bot", "bot"]
    assert [seat["ground"] for seat in seats] == [(player.ground == s).sum() for s in (1, 2, 3, 4)]
    assert player.status["winners"] == [max(seats, key=lambda seat: seat["ground"])["species"]]

    history = quick.http.get(f"/api/rooms/{first['id']}/history").json()
    assert history["ground"][-1] == [seat["ground"] for seat in seats]
    assert {placement["species"] for placement in history["placements"]} == {2, 3, 4}
    assert play(quick) != first
    player.do("control", action="rematch")
    assert (player.status["phase"], player.ground.any()) == ("countdown", False)


def test_a_first_time_visitor_meets_easy_bots_and_a_clock_that_waits(server, connect):
    player = connect(play(server, first_time=True))
    player.do("join", name="one")
    assert (player.room["bots"], player.status["waiting"]) == ("easy", True)
    player.do("place", cells=[[30, 30], [31, 30], [32, 30]])
    assert (player.generation, player.until("diff")["generation"]) == (0, 1)


def test_the_showcase_is_one_match_between_bots(server, connect):
    room = server.http.get("/api/showcase").json()
    assert server.http.get("/api/showcase").json() == room
    viewer = connect(room)
    viewer.until(lambda _: len(set(viewer.live().values())) == 4)


def test_bots_can_keep_a_sandbox_company(server, connect):
    host = connect(server.create_room(bots="normal", tick_ms=20))
    host.control("start")
    host.until(lambda _: host.cells.any())


def test_newcomers_who_press_play_together_share_matches(start_server):
    server = start_server()

    def play(**headers):
        return server.http.post("/api/play", json={"first_time": True}, headers=headers).json()[
            "id"
        ]

    first, *others = [play(**{"Multilife-Visitor": f"pupil {n}"}) for n in range(9)]
    assert sorted(map(others.count, {*others})) == [4, 4]
    assert first not in others
    assert len({play() for _ in range(3)} - {*others}) == 3, "a program gets the lesson it asks for"
