"""The server's host finds, renames, hides and deletes things, and reads what is reported."""

import asyncio
import time

import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.live.sweeper import sweep
from multilife.settings import Settings
from multilife.store import schema
from multilife.store.opening import open_database
from multilife.store.queries import entries
from multilife.web.http.limits import REPORTS_PER_MINUTE
from tests.web.belongings import PUZZLE, Admin, admin_link, bearing, furnish, post

# What changes by itself, or is about the deletions
UNSTEADY = {"nodes", "counters", "admin_keys", "deletions", "deleted_rows", "reports", "sizes"}


@pytest.fixture
def admin(server):
    return Admin(server)


def rows_about(server, *ids):
    """Every row that holds one of these ids, in every table."""
    return {
        name: sorted(
            row
            for row in map(str, server.sql(f"SELECT * FROM {name}"))
            if any(i in row for i in ids)
        )
        for name in schema.metadata.tables.keys() - UNSTEADY
    }


def status(server, path):
    return server.http.get(f"/api/{path}").status_code


def names_in(server, room_id):
    return [seat["name"] for seat in server.http.get(f"/api/rooms/{room_id}").json()["seats"]]


def test_a_link_works_once_and_is_no_key_itself(server):
    page, _, token = admin_link(server).partition("#")
    assert page == f"{server.url}/admin"
    assert server.http.get("/api/admin", headers=bearing(token)).status_code == 403
    key = bearing(post(server, "admin/session", token=token)["key"])
    assert server.http.post("/api/admin/session", json={"token": token}).status_code == 403
    seen = server.http.get("/api/admin", headers=key).json()
    assert seen["nodes"] >= 1
    assert seen["storage"]["bytes"] > 0
    server.http.delete("/api/admin/session", headers=key)
    assert server.http.get("/api/admin", headers=key).status_code == 403

    token = admin_link(server).partition("#")[2]
    server.sql("UPDATE admin_keys SET until = until - 3600")
    assert server.http.post("/api/admin/session", json={"token": token}).status_code == 403


def test_it_finds_by_id_and_by_name_however_long_ago_that_was_used(server, admin):
    own = furnish(server, "Zoë Überall")
    for kind, text, key in (
        ("players", "UBER", own["player_id"]),
        ("players", own["player_id"], own["player_id"]),
        ("rooms", own["room_id"][6:], own["room_id"]),
        ("puzzles", "waters", own["puzzle_id"]),
        ("maps", "", own["map_id"]),
    ):
        assert key in [each["id"] for each in admin.find(kind, text)]
    assert admin.find("players", "%\0") == admin.find("puzzles", "first-birth") == []

    async def find_old():
        async with open_database(settings_of(server), is_server=False) as database:
            return await database.read(entries.search, "players", "zoe ub")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(entries, "RECENT", 0)
        assert [each["id"] for each in asyncio.run(find_old())] == [own["player_id"]]


def settings_of(server):
    return Settings(data_dir=server.settings["data_dir"], database=server.settings.get("database"))


def test_hiding_and_retitling(server, admin):
    own = furnish(server)
    for kind, key in ("puzzles", own["puzzle_id"]), ("maps", own["map_id"]):
        admin.do("PUT", f"{kind}/{key}/name", name="Plain <b>")
        assert admin.ask("PUT", f"{kind}/{key}/name", name="x" * 99).status_code == 400
        admin.do("PUT", f"{kind}/{key}/hidden", hidden=True)
        assert (status(server, f"{kind}/{key}"), admin.find(kind, "plain <")[0]["hidden"]) == (
            404,
            True,
        )
        admin.do("PUT", f"{kind}/{key}/hidden", hidden=False)
        assert server.http.get(f"/api/{kind}/{key}").json()["title"] == "Plain <b>"
    for hidden in True, False:
        admin.do("PUT", f"rooms/{own['room_id']}/hidden", hidden=hidden)
        assert (own["room_id"] in server.http.get("/api/rooms").text) != hidden
    admin.do("PUT", f"players/{own['player_id']}/hidden", hidden=True)
    assert admin.find("players", own["player_id"])[0]["hidden"]
    assert server.http.get(f"/api/players/{own['player_id']}").json()["rating"] is None


def test_a_live_room_is_told_of_a_new_name_a_deleted_player_and_its_own_end(server, admin, connect):
    room, player = server.create_room(mode="match"), post(server, "players", name="Rude")
    seated, guest = connect(room), connect(room)
    seated.do("join", player_key=player["key"])
    guests_id = guest.do("join", name="Ruder")["player"]
    admin.do("PUT", f"players/{player['id']}/name", name="Polite")
    admin.do("PUT", f"rooms/{room['id']}/name", name="Kind", player=guests_id)
    guest.until(lambda _: [s["name"] for s in guest.status["seats"][:2]] == ["Polite", "Kind"])
    admin.do("DELETE", f"players/{player['id']}")
    seated.until("unseated")
    admin.do("DELETE", f"rooms/{room['id']}")
    with pytest.raises(ConnectionClosedError, match="4404"):
        guest.until("nothing")
    admin.do("POST", f"rooms/{room['id']}/undo")
    assert connect(room).status["seats"][1]["name"] == "Kind"


def test_deletes_that_overlap_are_undone_whole_in_any_order(server, admin):
    own, other = furnish(server), post(server, "players", name="Bo")
    post(server, f"classes/{own['class_id']}/pupils", other["key"], name="Bo")
    post(
        server,
        f"puzzles/{own['puzzle_id']}/attempts",
        other["key"],
        placements=PUZZLE["placements"],
    )
    ids = *own.values(), other["id"]
    paths = [f"{kind}s/{own[f'{kind}_id']}" for kind in ("puzzle", "map", "room", "player")]
    puzzle, drawn, room, author = paths
    paths.append(solver := f"players/{other['id']}")
    before, counts = rows_about(server, *ids), admin.overview()["storage"]["counts"]
    for deleted, undone in (
        (paths, [room, author, puzzle, drawn, solver]),
        ([solver, author, room], [solver, author, room]),
    ):
        for path in deleted:
            admin.do("DELETE", path)
        assert {status(server, path) for path in paths} == {404}
        assert admin.ask("POST", f"{puzzle}/undo").is_client_error
        for path in undone:
            admin.do("POST", f"{path}/undo")
        assert rows_about(server, *ids) == before
    assert admin.overview()["storage"]["counts"] == counts


def test_a_name_is_erased_only_once_the_undo_has_lapsed(server, admin):
    async def sweep_now():
        async with open_database(settings_of(server), is_server=False) as database:
            await sweep(database, settings_of(server), time.time())

    own = furnish(server)
    admin.do("DELETE", f"players/{own['player_id']}")
    server.sql("UPDATE deletions SET until = until - 6.9 * 86400")
    waits = "SELECT 1 FROM forgotten WHERE player = ?", own["player_id"]
    mentioned = "SELECT 1 FROM room_mentions WHERE player = ?", own["player_id"]
    asyncio.run(sweep_now())
    assert (server.sql(*waits), server.sql(*mentioned)) == ([], [(1,)])
    server.sql("UPDATE deletions SET until = until - 0.2 * 86400")
    assert admin.ask("POST", f"players/{own['player_id']}/undo").status_code == 404
    asyncio.run(sweep_now())
    assert server.sql(*waits) or not server.sql(*mentioned)
    assert server.sql("SELECT 1 FROM deleted_rows WHERE player = ?", own["player_id"]) == []


@pytest.mark.parametrize("also_deleted", [False, True])
def test_no_undo_brings_back_a_player_who_asked_to_be_forgotten(
    server, admin, connect, also_deleted
):
    own = furnish(server, "Shy")
    player, puzzle, room = (f"{kind}s/{own[f'{kind}_id']}" for kind in ("player", "puzzle", "room"))
    connect({"id": own["room_id"]}).do("join", player_key=own["key"])
    for path in room, puzzle, *[player] * also_deleted:
        admin.do("DELETE", path)
    assert server.http.delete(f"/api/{player}", headers=bearing("0" * 32)).is_client_error
    assert server.http.delete(f"/api/{player}", headers=bearing(own["key"])).status_code == 204
    assert [admin.ask("POST", f"{path}/undo").status_code for path in (player, puzzle, room)] == [
        404,
        404,
        204,
    ]
    assert "Shy" not in names_in(server, own["room_id"])


def test_reports_wait_and_hide_nothing(server, admin):
    def waiting():
        return {each["entry"]["id"]: each for each in admin.overview()["reports"]}

    own = furnish(server, "Loud")
    for note in "Not <b>nice", "", "Not <b>nice":
        post(server, "reports", kind="players", id=own["player_id"], note=note)
    post(server, "reports", kind="puzzles", id=own["puzzle_id"])
    server.http.patch(
        f"/api/players/{own['player_id']}", json={"name": "Meek"}, headers=bearing(own["key"])
    )
    report = waiting()[own["player_id"]]
    assert (report["count"], report["shown"], report["notes"]) == (3, "Loud", ["Not <b>nice"])
    assert (admin.find("players", "meek")[0], status(server, f"puzzles/{own['puzzle_id']}")) == (
        report["entry"],
        200,
    )
    admin.do("DELETE", f"players/{own['player_id']}/reports")
    admin.do("DELETE", f"puzzles/{own['puzzle_id']}")
    assert not {*own.values()} & {*waiting()}

    nothing = {"kind": "maps", "id": "open"}
    codes = [
        server.http.post("/api/reports", json=nothing).status_code
        for _ in range(REPORTS_PER_MINUTE + 1)
    ]
    server.sql("DELETE FROM counters WHERE key = 'reports:127.0.0.1'")
    assert (codes[0], codes[-1]) == (404, 429)
