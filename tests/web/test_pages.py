import re

import pytest


@pytest.mark.parametrize(
    "path", ["/r/", "/r", "/replay/", "/p/x", "/nowhere", "/a/b", "/R/a-b-c-d-1234"]
)
def test_a_wrong_page_is_a_page_that_leads_home(server, path):
    response = server.http.get(path, follow_redirects=True)
    assert (response.status_code, response.headers["content-type"][:9]) == (404, "text/html")
    assert 'href="/"' in response.text


def test_a_profile_is_found_by_a_mangled_link_until_its_player_is_forgotten(server):
    player = server.http.post("/api/players", json={"name": "Ada"}).json()
    path = f"/p/{player['id']}"
    found = server.http.get(f"/p/{player['id'].upper()}.", follow_redirects=True)
    assert (found.status_code, found.url.path) == (200, path)
    headers = {"Authorization": f"Bearer {player['key']}"}
    server.http.delete(f"/api/players/{player['id']}", headers=headers)
    assert server.http.get(path).status_code == 404


def test_a_mangled_link_finds_its_puzzle_and_a_wrong_one_finds_none(server):
    found = server.http.get("/puzzle/First-Birth.?class=c", follow_redirects=True)
    assert (found.status_code, found.url) == (200, f"{server.url}/puzzle/first-birth?class=c")
    ids = "daily", "daily-1999-01-01", "own-0", "%00"
    assert [server.http.get(f"/puzzle/{key}").status_code for key in ids] == [200, 404, 404, 404]


def test_a_mangled_link_finds_its_room(server):
    room_id = server.create_room()["id"]
    spoken = room_id.replace("-", " ").title()
    for path in (
        f"/R/{room_id}",
        f"/{room_id}",
        f"/r/{room_id}.",
        f"/r/{spoken} ",
        f"/r/{room_id})/x",
    ):
        response = server.http.get(f"{path}?watch", follow_redirects=True)
        assert (response.status_code, response.url) == (200, f"{server.url}/r/{room_id}?watch")


@pytest.mark.parametrize(
    ("tail", "way"),
    [
        ("%3Fcopy", "copy"),
        ("&watch", "watch"),
        ("%253FWatch.", "watch"),
        ("/projector", "projector"),
    ],
)
def test_a_mangled_link_keeps_its_way_of_opening_the_room(server, tail, way):
    path = f"/r/{server.create_room()['id']}"
    assert server.http.get(path + tail).headers["location"] == f"{path}?{way}"


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=192.0.2.1"},
        {"X-Real-IP": "192.0.2.1"},
        {"Via": "1.1 Caddy"},
        {"Host": "life.example.org"},
    ],
)
def test_the_metrics_answer_nothing_that_a_proxy_forwarded(server, headers):
    assert server.http.get("/metrics").status_code == 200
    assert server.http.get("/metrics", headers=headers).json()["code"] == "forbidden"


def test_a_rooms_page_comes_with_its_modes_code(server):
    for mode in "match", "sandbox":
        page = server.http.get(f"/r/{server.create_room(mode=mode)['id']}")
        assert f'src="/static/{mode}-' in page.text
        assert page.headers["cache-control"] == "no-cache"


def test_each_file_of_a_page_is_kept_for_good_and_is_the_same_packed_or_plain(server):
    paths = re.findall(r'/static/[^" ]+', server.http.get("/").text)
    assert {path.rpartition(".")[2] for path in paths} == {
        "js",
        "css",
        "svg",
        "woff2",
        "png",
        "webmanifest",
    }
    for path in paths:
        packed, plain = (
            server.http.get(path, headers={"Accept-Encoding": how}) for how in ("gzip", "identity")
        )
        assert "immutable" in packed.headers["cache-control"]
        assert ("content-encoding" in packed.headers) != path.endswith((".woff2", ".png"))
        assert "content-encoding" not in plain.headers
        assert packed.content == plain.content
    for path in f"{paths[0]}.gz", "/static/pages/en/home.html", "/static/.sources":
        assert server.http.get(path).status_code == 404
