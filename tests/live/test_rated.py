"""Rated matches on real servers."""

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
