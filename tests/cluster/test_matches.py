"""Matches through a failover: many old ones at once, and one from its middle to its result."""

import signal
from contextlib import ExitStack

import numpy as np
import psycopg
import pytest

from multilife.game.replays.replay import Replay
from tests.clients import Client
from tests.old_matches import TOKENS, store_old_matches
from tests.servers import eventually

GLIDER = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]


def place_glider(client, seat):
    home = seat["home"]
    return client.ask("place", cells=[(home["x"] + x, home["y"] + y) for x, y in GLIDER])


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "stopped"])
def test_old_matches_go_on_and_finish_with_every_placement(cluster, how):
    storage = cluster.storage
    rooms = store_old_matches(storage, 8, 3000, generations=3400, tick_ms=250)
    [short] = store_old_matches(storage, 1, 400, generations=500, tick_ms=40)
    lost_before = cluster.b.metric("multilife_leases_lost_total")
    with ExitStack() as stack:

        def sit(node, room, token):
            client = stack.enter_context(Client(node, room, "binary"))
            return client, client.do("join", token=token)

        for room in rooms:
            sit(cluster.a, room, TOKENS[0])
        others = [sit(cluster.b, room, TOKENS[1])[0] for room in rooms]
        (leaver, left_seat), (stayer, _) = map(sit, (cluster.a, cluster.b), [short] * 2, TOKENS)
        leaver.until(lambda _: leaver.status["seats"][0]["energy"] >= 11)
        paid = place_glider(leaver, left_seat)
        cluster.a.process.send_signal(how)
        cluster.a.process.wait(timeout=5)

        stayer.until(lambda _: stayer.status["phase"] == "finished")
        for other in others:
            other.do("ping")
            reached = other.generation
            other.until(lambda _, other=other, reached=reached: other.generation > reached)
    assert cluster.b.metric("multilife_leases_lost_total") == lost_before

    document = cluster.b.http.get(f"/api/replays/{stayer.status['replay']}").content
    replay = Replay.model_validate_json(document)
    assert np.array_equal(replay.board_at(500).ground_grid(), stayer.ground)
    mine = next(row for row in replay.result if row.player == left_seat["player"])
    assert (mine.placements, mine.spent) == (1, paid["cost"])


@pytest.mark.parametrize("moment", ["in its transaction", "after it, unanswered"])
def test_a_rated_match_whose_owner_dies_in_its_last_commit_is_rated_once(cluster, connect, moment):
    """A trigger holds that commit, at its first write of a result or as it is made final."""
    player = cluster.b.http.post("/api/players", json={"name": "Ada"}).json()
    key = {"Authorization": f"Bearer {player['key']}"}
    room = cluster.a.http.post("/api/play", headers=key).json()
    connect(room, on=cluster.a).do("join", player_key=player["key"])
    viewer = connect(room, on=cluster.b)
    when = "IMMEDIATE" if moment == "in its transaction" else "DEFERRED"
    with psycopg.connect(cluster.postgres.url(), autocommit=True) as db:
        db.execute(
            "CREATE OR REPLACE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS"
            " 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';"
            " DROP TRIGGER IF EXISTS wait ON results;"
            f" CREATE CONSTRAINT TRIGGER wait AFTER INSERT ON results INITIALLY {when}"
            " FOR EACH ROW EXECUTE FUNCTION wait(); SELECT pg_advisory_lock(1)"
        )
        eventually(lambda: db.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        cluster.a.kill()
    status = viewer.until(lambda message: message.get("phase") == "finished")
    [row] = (row for row in status["result"] if row["player"])
    profile = cluster.b.http.get(f"/api/players/{player['id']}").json()
    assert (profile["rated_matches"], profile["rating"]) == (1, row["rating"])
    assert [match["replay"] for match in profile["matches"]] == [status["replay"]]


def test_a_match_on_a_map_is_followed_on_another_node_and_outlives_its_own(cluster, connect):
    room = cluster.a.create_room(mode="match", party=True, tick_ms=20, generations=200)
    connect(room, on=cluster.a)
    viewer = connect(room, on=cluster.b)
    viewer.control("configure", settings={"map": "the-pass"})
    viewer.control("start")
    viewer.until(lambda message: message.get("generation", 0) > 100)
    cluster.a.kill()
    ending = viewer.until(lambda message: message.get("phase") == "finished")
    replay = cluster.b.http.get(f"/api/replays/{ending['replay']}").json()
    recounted = cluster.b.http.post("/api/replays", json=replay).json()["id"]
    assert cluster.b.http.get(f"/api/replays/{recounted}").json()["result"] == ending["result"]
    ground = [int((viewer.ground == species).sum()) for species in (1, 2, 3, 4)]
    assert ground == replay["ground"][-1]
