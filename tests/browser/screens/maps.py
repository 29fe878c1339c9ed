"""The maps, their editor, and a match among rock and hills."""

from playwright.sync_api import expect

from ..test_maps import Editor
from . import Screen
from .match import TIGHTEST, Stills, host_of

SIZES = [*TIGHTEST, (1440, 900)]


def tour_maps(server, new_page):
    author = Editor(new_page(), server.url).begin()
    page, board = author.page, author.page.get_by_role("application")
    author.drag((8, 2), (8, 24))
    author.press("Hill")
    author.click(32, 0)
    page.get_by_label("Title").fill("W" * 40)
    tools = [author.button(name) for name in ("Rock", "Erase", "Undo", "Redo")]
    author.press("Save")
    author.sees("Saved.")
    yield Screen("map-editor", page, [board, *tools], sizes=SIZES)
    page.get_by_role("link", name="Share").click()
    expect(author.button("Delete")).to_be_visible()
    yield Screen("map", page, sizes=SIZES)
    author.press("Edit")
    page.get_by_label("Title").fill("Moat")
    page.get_by_role("link", name="All maps").click()
    author.sees("W" * 40)
    yield Screen("maps", page, [author.button("Draw a map")], sizes=SIZES)
    author.open("/").press("Custom room…")
    page.get_by_role("button", name="Map: Open").click()
    author.sees("W" * 40)
    yield Screen("map-choices", page, sizes=[(568, 320), (360, 640), (1440, 900)])


def tour_hills(quick_server, new_page):
    room = quick_server.create_room(mode="match", map="backyard", tick_ms=20)
    page = new_page()
    stills = Stills(page)
    host = host_of(quick_server, page, room, played="yes")
    expect(page.locator(".short-code")).not_to_contain_text("·")
    lobby = [host.region("Lobby").get_by_role("button"), host.button("Got it")]
    yield Screen("hills-lobby", page, lobby, sizes=TIGHTEST)
    stills.stop_at(lambda message: '"phase":"countdown"' in str(message))
    host.press("Start the match")
    host.sees("Get ready")
    yield Screen("hills-countdown", page, sizes=TIGHTEST)
    stills.stop_after(150)
    yield Screen("hills-playing", page, [host.button("Got it")], [host.button("Place")], TIGHTEST)
