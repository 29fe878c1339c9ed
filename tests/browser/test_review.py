"""From a result to its review, a better move, and another try."""

import re

from playwright.sync_api import expect

from .tab import Tab, as_guest


def test_guest_learns_of_a_better_move_and_tries_again(server, new_page):
    room = server.create_room(mode="match", width=64, height=64, generations=120, tick_ms=20)
    page = as_guest(new_page(reduced_motion="reduce"))
    page.goto(f"{server.url}/r/{room['id']}")
    guest = Tab(page, 64, 64).ready()
    page.locator(".stamp", has_text="Block").click()
    guest.click_at_the_start((16, 16))
    guest.press("Start the match")
    page.get_by_role("link", name=re.compile(r"Best shape\s*\+4 cells")).click()

    guest.sees("The outlined shape: +4 cells")
    path, row = re.search(r"/replay/(\w+)\?row=(\d)", page.url).groups()
    (placed,) = server.http.get(f"/api/replays/{path}/review?row={row}").json()["placements"]
    page.goto(f"{server.url}/replay/{path}")
    expect(page.get_by_role("option", selected=True).last).to_contain_text("Amber: You")
    page.get_by_role("list", name="Better moves").get_by_role("button").click()
    page.get_by_label("Generations after the move").fill(str(placed["horizon"]))
    # The page counts these on its own boards.
    counts = ["+4 cells", f"+{placed['better']['gain']:,} cells"]
    expect(page.get_by_role("dialog").get_by_role("figure").locator("b")).to_have_text(counts)

    page.get_by_role("dialog").get_by_role("button", name="Try again from here").click()
    guest.ready().plays("Amber")
    page.reload()
    guest.ready().plays("Amber")
    guest.sees("Retry from 0:0")
    guest.press("Start the clock")
    guest.sees("You placed no shapes")
