"""Who may use each route and socket. A new one fails here until it is listed.

Each is asked about things that exist, with a request that only lacks the right key.
"""

import itertools
import re

import pytest
from fastapi.routing import iter_route_contexts
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect as websocket

from multilife.store.queries.passes import CODE_LENGTH
from multilife.web.app import create_app
from multilife.wire.passphrase import HEADER
from tests.clients import Client
from tests.servers import Server
from tests.web.belongings import MAP, PUZZLE, bearing, furnish

# They answer anyone who has the address, and the passphrase if there is one.
PUBLIC = """
    SOCKET /ws/{room_id}, GET /ws/{room_id}, FILES /static, GET /healthz, GET /openapi.json,
    GET /, GET /r/{room_id}, GET /replay/{replay_id}, GET /player, GET /privacy, GET /p/{player_id},
    GET /puzzles, GET /puzzle/{puzzle_id}, GET /teach, GET /editor/{draft_id},
    GET /class/{class_id}, GET /maps, GET /maps/{drawing_id}, GET /map/{map_id},
    POST /api/rooms, GET /api/rooms, GET /api/rooms/{room_id}, POST /api/rooms/{room_id}/copy,
    GET /api/rooms/{room_id}/history, POST /api/rooms/{room_id}/code,
    GET /api/rooms/{room_id}/board.rle, GET /api/codes/{code},
    GET /api/rooms/{room_id}/standings.csv, GET /api/rooms/{room_id}/standings.xlsx,
    POST /api/play, GET /api/leaderboard, GET /api/showcase,
    GET /api/maps, GET /api/maps/{map_id}, GET /api/missions, POST /api/missions/{mission_id},
    POST /api/players, GET /api/players/{player_id}, DELETE /api/cookie,
    GET /api/puzzles, GET /api/puzzles/{puzzle_id}, POST /api/puzzles/{puzzle_id}/attempts,
    GET /api/puzzles/{puzzle_id}/standing,
    GET /api/classes/{class_id}, POST /api/classes/{class_id}/sittings,
    POST /api/patterns/parse, GET /api/library, GET /api/rules/{name}.rule,
    POST /api/replays, GET /api/replays/{replay_id}, GET /api/replays/{replay_id}/board.rle,
    POST /api/replays/{replay_id}/copy, GET /api/replays/{replay_id}/review,
    POST /api/replays/{replay_id}/retry,
    GET /api/network, GET /api/qr.svg, POST /api/qr.svg, GET /api/keeping,
    GET /campaign, GET /admin, POST /api/reports, GET /embed/{shown_id},
    GET /api/rooms/{room_id}/board.png, GET /api/rooms/{room_id}/board.gif,
    GET /api/replays/{replay_id}/board.png, GET /api/replays/{replay_id}/board.gif,
    GET /api/puzzles/{puzzle_id}/board.png, POST /api/patterns/identify
"""
# They take any player's key, and act as that player.
ANY_PLAYERS = """
    PUT /api/cookie, POST /api/maps, POST /api/puzzles, POST /api/classes,
    GET /api/puzzles/{puzzle_id}/progress, POST /api/classes/{class_id}/pupils
"""
# They take one key or code, and no other.
OWNERS = """
    GET /api/rooms/{room_id}/host, PUT /api/rooms/{room_id}/host, PUT /api/rooms/{room_id}/board,
    PUT /api/maps/{map_id}, DELETE /api/maps/{map_id},
    PUT /api/puzzles/{puzzle_id}, DELETE /api/puzzles/{puzzle_id},
    PATCH /api/players/{player_id}, DELETE /api/players/{player_id},
    GET /api/players/{player_id}/data, GET /api/players/{player_id}/maps,
    GET /api/players/{player_id}/medals, GET /api/players/{player_id}/puzzles,
    GET /api/players/{player_id}/rooms, GET /api/players/{player_id}/rooms/{room_id},
    PUT /api/players/{player_id}/rooms/{room_id}, POST /api/players/{player_id}/links,
    GET /api/players/{player_id}/recovery, POST /api/players/{player_id}/recovery,
    GET /api/players/{player_id}/devices, DELETE /api/players/{player_id}/devices/{device_id},
    POST /api/devices, GET /api/cookie, POST /api/sittings,
    GET /api/puzzles/{puzzle_id}/board, PUT /api/puzzles/{puzzle_id}/board,
    PATCH /api/classes/{class_id}, DELETE /api/classes/{class_id},
    POST /api/classes/{class_id}/code, POST /api/classes/{class_id}/list,
    GET /api/classes/{class_id}/pupils, GET /api/classes/{class_id}/pupils.csv,
    GET /api/classes/{class_id}/pupils.xlsx, GET /api/classes/{class_id}/pupils/{pupil}/{puzzle_id},
    PATCH /api/classes/{class_id}/pupils/{pupil}, DELETE /api/classes/{class_id}/pupils/{pupil},
    POST /api/classes/{class_id}/pupils/{pupil}/code,
    POST /api/classes/{class_id}/pupils/{pupil}/merge,
    GET /metrics,
    POST /api/admin/session, DELETE /api/admin/session, GET /api/admin, GET /api/admin/{kind},
    DELETE /api/admin/{kind}/{entry_id}, POST /api/admin/{kind}/{entry_id}/undo,
    PUT /api/admin/{kind}/{entry_id}/name, PUT /api/admin/{kind}/{entry_id}/hidden,
    DELETE /api/admin/{kind}/{entry_id}/reports, PUT /api/admin/rooms/{room_id}/title
"""
BODIES = {
    "POST /api/admin/session": {"token": "0" * 32},
    "POST /api/classes": {"title": "Mine", "puzzles": ["first-birth"]},
    "POST /api/classes/{class_id}/pupils": {"name": "Eve"},
    "POST /api/devices": {"token": "B" * 20},
    "POST /api/sittings": {"code": "B" * CODE_LENGTH},
    "PUT /api/maps/{map_id}": MAP,
    "PUT /api/puzzles/{puzzle_id}": PUZZLE,
}
KEY_REFUSALS = "forbidden", "not_host", "no_such_player", "no_such_pupil"
CODE_REFUSALS = {"POST /api/sittings": "not_found", "POST /api/devices": "not_found"}


def listed(text):
    return [route.strip() for route in text.split(",")]


def routes():
    for route in iter_route_contexts(create_app().routes):
        for method in (getattr(route, "methods", None) or {"SOCKET"}) - {"HEAD"}:
            yield f"{method} {route.path}"
    yield "FILES /static"


@pytest.fixture(scope="module")
def private():
    with Server(passphrase="otters", metrics_token="graphs") as server:
        server.http.headers[HEADER] = "otters"
        server.things = furnish(server)
        server.things |= {"kind": "rooms", "entry_id": server.things["room_id"]}
        yield server
        assert server.log() == ""


def address(server, route):
    return re.sub(r"{(\w+)}", lambda name: server.things.get(name[1], "x"), route.split()[1])


def ask(server, route, headers):
    method, path = route.split()[0], address(server, route)
    body = BODIES.get(route)
    return server.http.request(method, path, params={"mark": "x"}, json=body, headers=headers)


def test_every_route_is_listed_once(private):
    known = listed(f"{PUBLIC}, {ANY_PLAYERS}, {OWNERS}")
    assert ({*routes()} ^ {*known}, len(known)) == (set(), len({*known}))
    paths = private.http.get("/openapi.json").json()["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} <= {*routes()}


def test_none_that_takes_a_key_answers_without_the_right_one(private):
    player = private.http.post("/api/players", json={"name": "Eve"}).json()
    forged = "", "0" * 32, private.things["player_id"] + "0" * 32
    others = player["key"], private.create_room()["host_token"]
    answered = []
    for text, keys in (ANY_PLAYERS, (*forged, others[1])), (OWNERS, (*forged, *others)):
        for route, key in itertools.product(listed(text), keys):
            response = ask(private, route, bearing(key) if key else {})
            code = response.is_client_error and response.json()["code"]
            if code not in (*KEY_REFUSALS, CODE_REFUSALS.get(route)):
                answered.append((route, key, response.status_code, response.text[:99]))
    assert answered == []


@pytest.mark.parametrize("passphrase", ["", "beavers"])
def test_only_the_health_check_answers_without_the_passphrase(private, passphrase):
    headers, answered = {HEADER: passphrase, **bearing(private.things["key"])}, []
    script = re.search(r'type="module" src="(.+?)"', private.http.get("/").text)[1]
    for route in *routes(), "GET /nowhere", "HEAD /", "POST /api/passphrase":
        if route.startswith("SOCKET"):
            with pytest.raises(InvalidStatus, match="401"):
                websocket(
                    private.ws_url + address(private, route), additional_headers=headers, proxy=None
                )
        elif (
            ask(private, route.replace("FILES /static", f"GET {script}"), headers).status_code
            != 401
        ):
            answered.append(route)
    assert answered == ["GET /healthz"]
    with Client(
        private, {"id": private.things["room_id"]}, additional_headers={HEADER: "otters"}
    ) as viewer:
        assert viewer.status
