"""A player who has one of everything, made through the routes, and the host who oversees them."""

from concurrent.futures import ThreadPoolExecutor

from typer.testing import CliRunner

from multilife.cli import app

PUZZLE = {
    "title": "Still waters",
    "text": "Keep something alive.",
    "width": 8,
    "height": 8,
    "area": [{"x": 0, "y": 0, "width": 8, "height": 8}],
    "budget": 4,
    "generations": 1,
    "goals": [{"kind": "alive", "at_least": 1}],
    "placements": [{"cells": [[1, 1], [1, 2], [2, 1], [2, 2]]}],
}
MAP = {"title": "Wide plain", "rock": ["0" * 64] * 64, "hills": []}


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def post(server, path, key=None, **body):
    response = server.http.post(f"/api/{path}", json=body, headers=bearing(key) if key else {})
    assert response.is_success, response.text
    return response.json() if response.content else None


def furnish(server, name="Ada"):
    """Their key, and each thing's id under its name in the routes' paths."""
    player, room = post(server, "players", name=name), server.create_room(listed=True)
    key, own = player["key"], f"/api/players/{player['id']}"
    server.http.put(f"{own}/rooms/{room['id']}", json=room, headers=bearing(key)).raise_for_status()
    puzzle = post(server, "puzzles", key, **PUZZLE)["id"]
    taught = post(server, "classes", key, title="Year 8", puzzles=[puzzle])["id"]
    sitting = post(server, f"classes/{taught}/sittings", name="Pip")
    for solver in key, sitting["key"]:
        post(server, f"puzzles/{puzzle}/attempts", solver, placements=PUZZLE["placements"])
    return {
        "key": key,
        "player_id": player["id"],
        "device_id": server.http.get(f"{own}/devices", headers=bearing(key)).json()[0]["id"],
        "room_id": room["id"],
        "puzzle_id": puzzle,
        "class_id": taught,
        "pupil": sitting["pupil"],
        "map_id": post(server, "maps", key, **MAP)["id"],
    }


def admin_link(server):
    name = "database" if "database" in server.settings else "data_dir"
    place = f"--{name.replace('_', '-')}", str(server.settings[name])
    with ThreadPoolExecutor(1) as thread:  # in a browser's test, this one has an event loop
        running = thread.submit(CliRunner().invoke, app, ["admin", *place], catch_exceptions=False)
    return running.result().stdout.strip()


class Admin:
    def __init__(self, server):
        key = post(server, "admin/session", token=admin_link(server).partition("#")[2])["key"]
        self._http, self._headers = server.http, bearing(key)

    def ask(self, method, path, **body):
        return self._http.request(method, f"/api/admin/{path}", json=body, headers=self._headers)

    def do(self, method, path, **body):
        response = self.ask(method, path, **body)
        assert response.status_code == 204, (path, response.text)

    def find(self, kind, text):
        return self._http.get(
            f"/api/admin/{kind}", params={"q": text}, headers=self._headers
        ).json()

    def overview(self):
        return self._http.get("/api/admin", headers=self._headers).json()
