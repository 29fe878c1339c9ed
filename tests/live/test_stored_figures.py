"""A match keeps the figures that it began with, whatever the server's are by now."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from multilife.sdk import play
from tests.live import tuned_server
from tests.servers import eventually

TUNED = tuned_server.__file__
FIGURES = "homes", "reach", "energy", "prices"
R_PENTOMINO = [(31, 30), (32, 30), (30, 31), (31, 31), (31, 32)]
FORMAT_1_REPLAY = Path(__file__).parents[1] / "store/format-1/replay.json"


def test_a_running_match_and_old_replays_survive_a_change_of_every_figure(
    storage, start_server, connect
):
    server = start_server(play_generations=330, play_tick_ms=20, **storage)
    room = server.http.post("/api/play", json={"first_time": True}).json()
    player = connect(room, on=server)
    token = player.do("join", name="one")["token"]
    player.do("place", cells=[(30, 30), (31, 30), (30, 31), (31, 31)])
    player.until(lambda _: player.generation >= 170)
    # More cells than the new cap on energy could pay for, and beyond the new reach.
    paid = player.do("place", cells=[(16 + 2 * (n % 14), 16 + 2 * (n // 14)) for n in range(42)])
    paid_at = player.generation
    server.process.terminate()
    server.process.wait()
    server.kill()
    server.command = TUNED
    server.start()

    back = connect(room, on=server)
    assert [back.room[name] for name in FIGURES] == [player.room[name] for name in FIGURES]
    earned = 0.25 * (back.status["generation"] - paid_at)
    assert back.status["seats"][0]["energy"] == paid["energy"] + earned
    back.do("join", token=token)
    assert back.do("quote", cells=R_PENTOMINO)["price"] == 15
    back.until(lambda _: back.status["phase"] == "finished")
    replay = server.http.get(f"/api/replays/{back.status['replay']}")
    assert replay.json()["figures"] == {name: player.room[name] for name in FIGURES}
    assert max(len(placed["cells"]) for placed in replay.json()["placements"]) > 40
    for download in (replay.content, FORMAT_1_REPLAY.read_bytes()):
        opened = server.http.post("/api/replays", content=download).json()
        assert server.http.get(f"/api/replays/{opened['id']}").json()["figures"]["reach"] == 4

    back.do("control", action="rematch")
    old, new = player.room, back.room
    assert all(new[name] != old[name] for name in FIGURES)
    for group in ("energy", "prices"):
        assert all(new[group][name] != old[group][name] for name in old[group])


def test_the_sdk_prices_by_the_servers_figures(start_server, connect):
    server = start_server(command=TUNED, play_generations=150, play_tick_ms=20)
    room = server.http.post("/api/play", json={"first_time": True}).json()
    starter, views = connect(room, on=server), []
    starter.do("join", name="starter")
    home = starter.room["homes"][1]
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play, f"{server.url}/r/{room['id']}", views.append, once=True)
        starter.until(lambda _: starter.status["seats"][1]["held"])
        starter.do("place", cells=R_PENTOMINO)  # which starts the clock
        playing.result()

    view = eventually(lambda: views)[0]
    assert view.prices == {stamp["id"]: stamp["price"] for stamp in starter.room["stamps"]}
    assert view.prices["block"] == 7  # under the usual minimum
    assert view.can_reach([(home["x"] - 2, home["y"])])
    assert not view.can_reach([(home["x"] - 3, home["y"])])


def test_seats_are_free_once_their_grace_has_passed_after_a_kill(storage, start_server, connect):
    server = start_server(command=TUNED, **storage)
    room = server.create_room(listed=True)
    for _ in range(4):
        connect(room, on=server).do("join", name="gone")
    server.kill()
    server.start()

    def listed_seats():
        return server.http.get("/api/rooms").json()[0]["seats"]

    assert not any(seat["open"] for seat in listed_seats())
    eventually(lambda: all(seat["open"] for seat in listed_seats()))
    assert connect(room, on=server).do("join", name="new")["species"] == 1
