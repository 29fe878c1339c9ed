"""Titles, rulestrings, pictures, previews and embeds."""

import html
import io
import json
import re

import pytest
from PIL import Image

from tests.browser.replays import upload_match
from tests.clients import Client
from tests.web.belongings import Admin
from tests.web.test_patterns import export, load


def tags_of(server, path):
    found = re.findall(
        r'<meta property="og:(\w+)" content="([^"<>]*)">', server.http.get(path).text
    )
    return {name: html.unescape(text) for name, text in found}


def image(server, path, **query):
    response = server.http.get(path, params=query)
    assert response.status_code == 200, response.text
    found = Image.open(io.BytesIO(response.content))
    assert found.get_format_mimetype() == response.headers["content-type"]
    return found


def test_a_sandbox_keeps_its_title_and_rule_through_a_crash_and_a_copy(start_server, connect):
    server = start_server()
    room = server.create_room(rulestring="HighLife", title="  First ")
    assert (room["rulestring"], room["title"]) == ("B36/S23", "First")
    host = connect(room, on=server)
    assert host.ask("control", action="title", title="Mine")["code"] == "not_host"
    host.control("title", title="Replicators")
    assert load(server, room, "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!").is_success
    assert "B3/S23" in load(server, room, "x = 3, y = 1, rule = Life\n3o!").json()["message"]
    host.control("step", count=12)
    assert len(host.live()) == 24
    server.kill()
    server.start()
    copy = server.http.post(f"/api/rooms/{room['id']}/copy").json()
    assert (copy["rulestring"], copy["title"]) == ("B36/S23", "Replicators")
    assert connect(copy, on=server).live() == host.live()
    assert "rule = Multilife-classic-B36S23:T100,100" in export(server, copy)
    Admin(server).do("PUT", f"rooms/{room['id']}/title", title="")
    assert server.http.get(f"/api/rooms/{room['id']}").json()["title"] == ""


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rulestring": "B03/S23"}, "from 1 to 8"),
        ({"rulestring": "B36/S23", "mode": "match"}, "Other rules are for a sandbox"),
        ({"title": "a" * 61}, "up to 60"),
    ],
)
def test_a_wrong_rulestring_or_title_is_refused(server, settings, cause):
    response = server.http.post("/api/rooms", json={"mode": "sandbox", **settings})
    assert (response.status_code, cause in response.json()["message"]) == (400, True)


def test_a_plain_export_has_two_states(server):
    room = server.create_room(width=16, height=16)
    load(server, room, "x = 3, y = 1, rule = Multilife-fair\nABD!")
    text = server.http.get(f"/api/rooms/{room['id']}/board.rle?plain=true").text
    assert text == "x = 16, y = 16, rule = B3/S23:T16,16\n7$6b3o!\n"


def test_an_object_is_identified(server):
    cells = [[-9, 0], [-8, 1], [-10, 2], [-9, 2], [-8, 2, 4]]
    assert server.http.post("/api/patterns/identify", json={"cells": cells}).json() == {
        "kind": "spaceship",
        "period": 4,
        "shift": [1, 1],
        "apgcode": "xq4_153",
        "name": "Glider",
        "reason": None,
    }


def test_only_those_who_ask_are_sent_pointers(server, connect):
    room = server.create_room()
    player, program = connect(room), connect(room)
    with Client(server, room, encoding="json&pointers=true") as browser:
        player.do("join", name="Ada")
        player.do("point", at=[3, 4])
        assert browser.until("pointer")["name"] == "Ada"
    program.do("ping")
    assert "pointer" not in {message["type"] for message in program.seen + player.seen}


def test_a_link_unfurls_with_its_title_and_board_and_changes_nothing(start_server):
    server, title = start_server(), '"><script>Guns & ships'
    room, replay = server.create_room(title=title), upload_match(server)
    load(server, room, "3o!")
    titles = {
        f"/r/{room['id']}?copy": re.escape(title),
        f"/replay/{replay}": r"Replay: \w+ wins",
        "/puzzle/first-birth": server.http.get("/api/puzzles/first-birth").json()["title"],
    }
    for path, expected in titles.items():
        tags = tags_of(server, path)
        assert re.fullmatch(expected, tags["title"])
        assert len(image(server, tags["image"]).getcolors()) > 1
    assert server.sql("SELECT count(*) FROM rooms") == [(1,)]
    assert all(seat["open"] for seat in server.http.get(f"/api/rooms/{room['id']}").json()["seats"])


def test_a_gif_loops_where_its_area_repeats(server):
    room = server.create_room(width=16, height=16)
    load(server, room, "3o!")
    path = f"/api/rooms/{room['id']}/board.gif"
    found = image(server, path, x=15, y=4, width=12, height=6)
    assert (found.n_frames, found.size) == (2, (12 * 24, 6 * 24))
    assert server.http.get(path, params={"frames": 121}).status_code == 400
    moment = f"/api/replays/{upload_match(server)}/board.gif"
    assert image(server, moment, generation=100, frames=9).n_frames == 9


def test_only_an_embed_may_be_framed(server):
    room_id = server.create_room()["id"]
    refusing = {
        path: "frame-ancestors 'none'" in server.http.get(path).headers["content-security-policy"]
        for path in (f"/embed/{room_id}", f"/r/{room_id}", "/", "/embed", "/admin", "/api/rooms")
    }
    assert [path for path, refuses in refusing.items() if not refuses] == [f"/embed/{room_id}"]
    assert server.http.get(f"/embed/{'0' * 32}").status_code == 404


def test_the_manifest_has_icons_of_the_sizes_that_it_states(server):
    path = re.search(r'rel="manifest" href="(.+?)"', server.http.get("/").text)[1]
    manifest = json.loads(server.http.get(path).text)
    assert (manifest["start_url"], manifest["display"]) == ("/", "minimal-ui")
    sizes = {icon["sizes"]: image(server, icon["src"]).size for icon in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
