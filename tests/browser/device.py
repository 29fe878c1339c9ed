"""A browser profile, with what it has stored and every address that it has asked for."""

import json

from playwright.sync_api import expect

from .tab import Tab


class Device(Tab):
    def __init__(self, page, origin, stored=None):
        super().__init__(page, 40, 40)
        self.origin = origin
        self.asked = []
        page.context.on("request", lambda request: self.asked.append(request.url))
        page.on("websocket", lambda socket: self.asked.append(socket.url))
        if stored:
            self.open("/healthz")
            for key, value in stored.items():
                text = value if isinstance(value, str) else json.dumps(value)
                page.evaluate("entry => localStorage.setItem(...entry)", [f"multilife:{key}", text])

    def open(self, path):
        self.page.goto(self.origin + path)
        return self

    def stored(self):
        entries = self.page.evaluate("Object.entries(localStorage)")
        return {key.removeprefix("multilife:"): value for key, value in entries}

    def player(self):
        return json.loads(self.stored().get("player", "null"))

    def is_named(self, name):
        expect(self.page.get_by_label("Your public name", exact=True)).to_have_value(name)

    def rename(self, name):
        field = self.page.get_by_label("Your public name", exact=True)
        field.fill(name)
        field.press("Enter")

    def own_link(self):
        self.open("/player").press("Add a device")
        field = self.page.get_by_label("Your player's link", exact=True)
        expect(field).to_be_visible()
        return field.input_value()


def new_player(server, name):
    response = server.http.post("/api/players", json={"name": name})
    assert response.status_code == 201, response.text
    return response.json()


def storage_of(player):
    """What a browser that plays as this player has stored."""
    return {"player": {"format": 2, **player}, "name": player["name"]}


def link_of(player):
    """As the last release made them, and as people have saved them."""
    return f"/player#id={player['id']}&key={player['key']}&played=0"


def ask_as(server, player, method="GET", path=""):
    headers = {"Authorization": f"Bearer {player['key']}"}
    return server.http.request(method, f"/api/players/{player['id']}{path}", headers=headers)
