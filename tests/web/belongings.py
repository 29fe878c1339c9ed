"""A player who has one of everything, made through the routes."""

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
