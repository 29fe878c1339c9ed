"""The campaign's path, and a mission from its briefing to its result."""

from playwright.sync_api import expect

from ..device import Device
from . import Screen
from .match import TIGHTEST, Stills

SIZES = [*TIGHTEST, (390, 844), (1440, 900)]


def tour_a_mission(start_server, new_page):
    page = new_page()
    stills = Stills(page)
    player = Device(page, start_server(play_tick_ms=20).url).open("/campaign")
    expect(player.button("Begin the mission")).to_be_visible()
    yield Screen("campaign", page, sizes=SIZES)

    page.get_by_role("button", name="2. Long shot").click()
    expect(player.button("Take aim")).to_be_visible()
    yield Screen("mission-briefing", page, sizes=SIZES)
    player.press("Take aim")
    shapes = [page.locator(".stamp"), player.button("Rotate")]
    waiting = [*shapes, player.button("Start the clock")]
    yield Screen("mission-waiting", page, waiting, sizes=SIZES, steady_board=True)

    player.press("Start the clock")
    stills.stop_after(100)
    playing = [*shapes, player.region("Goal"), player.button("Start again")]
    yield Screen("mission-playing", page, playing, sizes=SIZES, steady_board=True)

    stills.stop_at(None)
    player.sees("You placed nothing.")
    player.button("Try again").click(trial=True)
    yield Screen("mission-lost", page, [player.button("Try again")], sizes=SIZES)
