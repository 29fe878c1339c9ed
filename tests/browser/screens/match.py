"""A match, from its lobby to its result, alone and in teams."""

import json

from playwright.sync_api import expect

from ..chromium import LAN_HOST
from ..device import Device, new_player, storage_of
from ..short_waits import held_at
from . import Screen

TIGHTEST = [(568, 320), (802, 293), (360, 640), (1024, 768)]
LONGEST_NAME = "Maximiliana Wollstonecra"


class Stills:
    """Stands between a page and its room, and passes on nothing after the message it waits for."""

    def __init__(self, page):
        self.page, self.wanted, self.held = page, None, None
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, socket):
        self.socket, upstream = socket, socket.connect_to_server()

        def answer(text):
            command = json.loads(text)
            if command["type"] == "ping":
                socket.send(json.dumps({"type": "ok", "id": command["id"]}))
            else:
                upstream.send(text)

        socket.on_message(answer)
        upstream.on_message(self._forward)

    def _forward(self, message):
        if self.held is not None:
            self.held.append(message)
            return
        self.socket.send(message)
        if self.wanted and self.wanted(message):
            self.held = []

    def stop_at(self, wanted):
        """Goes on from wherever it had stopped."""
        held, self.wanted, self.held = self.held or [], wanted, None
        for message in held:
            self._forward(message)

    def stop_after(self, frames):
        count = iter(range(frames, -1, -1))
        self.stop_at(lambda message: isinstance(message, bytes) and not next(count))
        while self.held is None:
            self.page.evaluate("new Promise(requestAnimationFrame)")


def host_of(server, page, room, **stored):
    stored |= {f"host:{room['id']}": room["host_token"]}
    stored |= storage_of(new_player(server, LONGEST_NAME))
    origin = server.url.replace("127.0.0.1", LAN_HOST)
    host = Device(page, origin, stored).open(f"/r/{room['id']}").ready()
    host.columns, host.rows = room["width"], room["height"]
    return host


def tour_four_rivals(quick_server, new_page):
    room = quick_server.create_room(mode="match", generations=300, tick_ms=20, bots="level4")
    page = new_page()
    stills = Stills(page)
    host = host_of(quick_server, page, room)
    header = page.get_by_role("banner").get_by_role("button")
    shapes = [header, page.locator(".stamp"), host.button("Rotate"), host.button("Library")]
    thumb = [host.button("Place")]
    expect(page.locator(".short-code")).not_to_contain_text("·")
    yield Screen(
        "match-lobby", page, [header, host.region("Lobby").get_by_role("button")], sizes=TIGHTEST
    )

    stills.stop_at(lambda message: '"phase":"countdown"' in str(message))
    host.press("Start the match")
    host.sees("Get ready")
    yield Screen("match-countdown", page, shapes, thumb, TIGHTEST, steady_board=True)

    stills.stop_after(200)
    tips = host.button("Skip the tips")
    yield Screen("match-playing", page, [*shapes, tips], thumb, steady_board=True)
    host.keys("d")
    host.click(32, 32)
    sketch = [*shapes, host.button("Place sketch"), host.button("Discard")]
    yield Screen("match-sketch", page, sketch, sizes=TIGHTEST, steady_board=True)
    host.keys("Escape")

    stills.stop_at(None)
    host.sees("You placed no shapes")
    host.button("Rematch").click(trial=True)
    after = [header, host.button("Rematch"), host.button("More"), page.get_by_role("application")]
    yield Screen("match-result", page, after, sizes=[*TIGHTEST, (390, 844), (1440, 900)])
    for opener in "More", "Invite", "Help", "Host from another device", LONGEST_NAME:
        page.set_viewport_size({"width": 1440, "height": 900})
        host.press(opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        yield Screen(f"match-{opener.split()[0].lower()}", page, sizes=[(568, 320)])
        host.keys("Escape")


def tour_teams(quick_server, new_page, connect):
    room = quick_server.create_room(mode="match", team_size=4)
    page = new_page()
    host = host_of(quick_server, page, room, played="yes")
    friend = connect(room, on=quick_server)
    friend.do("join", name="Ada", species=1)
    with held_at(10, quick_server):
        host.press("Start the match")
        host.is_in("Running")
        signals = [host.button(name) for name in ("Home", "Ping", "React")]
        sizes = [*TIGHTEST[:3], (1366, 650)]
        yield Screen("match-teams", page, signals, [host.button("Place")], sizes)
        host.press("React")
        yield Screen("match-reactions", page, [host.button("Good game!")], sizes=TIGHTEST)
        host.keys("Escape")
        host.press("Leave your seat")
        host.sees("You are watching")
        yield Screen("match-watching", page, [host.button("Take your seat back")], sizes=TIGHTEST)
