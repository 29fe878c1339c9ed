"""Rock and hills in a match, and people's own maps."""

import re

from playwright.sync_api import expect

from .device import Device, new_player, storage_of
from .tab import PHONE, Tab


class Editor(Device):
    board = "[role=application]"

    def begin(self):
        self.columns = self.rows = 64
        self.open("/maps").press("Draw a map")
        expect(self.page.locator(self.board)).to_be_visible()
        self.drawn()
        return self

    def tile(self, server):
        """As the server has it."""
        self.sees("Saved.")
        link = self.page.get_by_role("link", name="Share").get_attribute("href")
        return server.http.get(link.replace("/map/", "/api/maps/")).json()


def count_rock(tile):
    return "".join(tile["rock"]).count("1")


def test_a_match_on_a_map_is_told_by_score(quick_server, new_page):

    room = quick_server.create_room(mode="match", party=True, generations=250, tick_ms=20)
    stored = {f"host:{room['id']}": room["host_token"], "played": "yes", "name": "Ada"}
    host = Device(new_page(), quick_server.url, stored)
    page = host.open(f"/r/{room['id']}").page
    page.get_by_role("button", name="Map: Open").click()
    page.get_by_role("button", name="The Pass").click()
    host.sees("Map: The Pass.")
    countdown, flags = host.record(".countdown"), host.record(".flag .figure")
    host.press("Start the match")
    countdown("Hold hills.*Map: The Pass")
    host.sees("A flag marks a hill")
    flags(r"(^|\|)\d")
    assert page.locator(".flag:not([data-species='0'])").count()

    host.is_in("Finished")
    status = quick_server.http.get(f"/api/rooms/{room['id']}").json()
    best = status["result"][0]
    points = best["score"] - best["ground"]
    told = re.compile(f"{best['score']:,}{best['ground']:,} ground \\+ {points:,} from hills")
    expect(page.get_by_role("list", name="Final scores")).to_contain_text(told)
    paid = page.locator(".flag").all_text_contents()
    page.get_by_role("link", name="Watch the replay").click()
    host.sees("How it ends")
    host.keys("End")
    expect(page.get_by_role("list", name="Scores")).to_contain_text(told)
    expect(page.locator(".flag")).to_have_text(paid)


def test_a_map_is_drawn_refused_mended_saved_and_shared(server, new_page):
    author = Editor(new_page(), server.url, storage_of(new_player(server, "Ada"))).begin()
    page = author.page
    author.drag((14, 14), (32, 14))
    author.drag((14, 14), (14, 32))
    author.press("Save")
    author.sees("The home is walled in")
    author.keys("Control+z")
    author.press("Hill")
    author.click(0, 32)
    page.get_by_label("Title").fill("<b>Moat</b>")
    page.reload()
    other = Editor(page.context.new_page(), server.url).open(page.url.removeprefix(server.url))
    author.press("Save")
    first = author.tile(server)
    assert (count_rock(first), len(first["hills"])) == (2 * 40 * 4, 1)

    other.page.get_by_role("application").focus()
    other.keys("ArrowLeft", "Space")
    author.sees("Not saved yet")
    other.press("Save and try against bots")
    other.sees("Map: \u2068<b>Moat</b>")
    second = author.tile(server)
    assert (second["id"], count_rock(second)) == (first["id"], count_rock(first) + 4 * 16)

    friend = Editor(new_page(**PHONE), server.url).open(f"/map/{first['id']}.")
    friend.sees("never rated")
    friend.press("Edit a copy")
    friend.press("Erase")
    friend.columns = friend.rows = 64
    friend.page.touchscreen.tap(*friend.point(20, 14))
    friend.press("Save")
    copy = friend.tile(server)
    assert count_rock(copy) == count_rock(second) - 4 * 16
    assert author.tile(server) == second

    author.open("/maps").page.get_by_role("link", name="Moat").click()
    author.press("Delete")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    author.sees("Draw a map, and share it")
    friend.open(f"/map/{first['id']}").sees("There is no such map")


def test_a_custom_room_takes_a_map_and_so_does_a_sandbox(server, new_page):
    visitor = Device(new_page(), server.url).open("/")
    page = visitor.page
    visitor.press("Custom room…")
    page.get_by_label("Board size").select_option("64 × 64")
    page.get_by_role("button", name="Map: Open").click()
    page.get_by_role("button", name="Gates").click()
    visitor.press("Create a room")
    visitor.sees("Map: Gates.")

    visitor.open("/map/gates").press("Open as a sandbox")
    sandbox = Tab(page, 128, 128).ready()
    y, row = next(
        (y, row)
        for y, row in enumerate(server.http.get("/api/maps/gates").json()["rock"])
        if "1" in row
    )
    sandbox.click(row.index("1") + 64, y + 64)
    sandbox.sees("those cells are rock")
