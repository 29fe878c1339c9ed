"""Rated matches on real servers."""

from multilife.game.ratings.rating import LOWEST, Game, Rating, after_match, anchor, suited_levels
from tests.servers import eventually


def new_player(server, name):
    player = server.http.post("/api/players", json={"name": name}).json()
    return player, {"Authorization": f"Bearer {player['key']}"}


def test_a_deserted_match_plays_out_through_a_crash_and_is_rated_once(
    storage, start_server, connect
):
    server = start_server(**storage, play_generations=100, play_tick_ms=20, leaderboard=False)
    (ada, ada_key), (_, bo_key) = new_player(server, "Ada"), new_player(server, "Bo")
    room = server.http.post("/api/play", headers=ada_key).json()
    assert server.http.post("/api/play", headers=bo_key).json() == room, "both are waiting"
    with connect(room, on=server) as player:
        player.do("join", player_key=ada["key"], rating={"value": 3000, "deviation": 1})
        assert (player.status["rated"], player.status["suits"]) == (True, 1000)
        assert player.status["players"][1]["name"].startswith("Level ")
        player.until(lambda _: player.generation > 1)
        assert server.http.post("/api/play", headers=bo_key).json() != room, "it has started"
    eventually(lambda: server.http.get(f"/api/rooms/{room['id']}").json()["seats"][0]["away"])
    server.kill()
    server.start()

    def profile():
        return server.http.get(f"/api/players/{ada['id']}").json()

    eventually(lambda: profile()["rated_matches"])
    eventually(lambda: server.metric("multilife_rooms") == 0)
    [match] = profile()["matches"]
    assert (match["place"], profile()["rated_matches"]) == (4, 1)
    assert profile()["rating"] == 1000 + match["rating_change"] < 1000
    assert server.http.get("/api/leaderboard").json()["shown"] is False
    wrong = server.http.post("/api/play", headers={"Authorization": "Bearer wrong"})
    assert wrong.json()["code"] == "no_such_player"


def test_matches_that_overlap_are_rated_as_if_played_in_turn(storage, start_server, connect):
    server = start_server(**storage, play_generations=50, play_tick_ms=20)
    ada, key = new_player(server, "Ada")
    rooms = set()
    while len(rooms) < 6:  # once a match's seats are spoken for, Play gives another
        rooms.add(server.http.post("/api/play", headers=key).json()["id"])
    sockets = [connect({"id": room_id}, on=server) for room_id in rooms]
    for socket in sockets:
        socket.do("join", player_key=ada["key"])
    for socket in sockets:
        socket.until(lambda m: m.get("phase") == "running")
        socket.do("leave")
    rows = {}
    for socket in sockets:
        status = socket.until(lambda m: m.get("phase") == "finished")
        replay = server.http.get(f"/api/replays/{status['replay']}").json()
        assert replay["result"] == status["result"]
        rows[status["replay"]] = next(row for row in status["result"] if row["name"] == "Ada")

    profile, rating = server.http.get(f"/api/players/{ada['id']}").json(), Rating()
    for match in reversed(profile["matches"]):
        after = after_match(rating, [Game(anchor(bot), "behind") for bot in suited_levels(1000)])
        row = rows[match["replay"]]
        assert row["rating_change"] == match["rating_change"] == after.value - rating.value
        assert row["rating"] == after.value
        rating = after
    assert (profile["rating"], profile["rated_matches"]) == (rating.value, 6) == (LOWEST, 6)
