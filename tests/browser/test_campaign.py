"""The campaign, from home to a medal and on."""

from playwright.sync_api import expect

from .device import Device


def test_a_medal_is_won_and_kept_and_leads_to_the_next_mission(start_server, new_page):
    page = new_page()
    player = Device(page, start_server(play_tick_ms=20).url).open("/")
    player.columns, player.rows = 128, 64
    player.press("Begin the mission")
    expect(page.get_by_role("dialog")).to_contain_text("1. First sparks")
    player.press("Take aim")
    player.is_in("Clock held")
    expect(player.button("Library")).to_have_count(0)
    player.click(32, 32)
    expect(player.region("Goal")).to_contain_text("1,")

    expect(player.region("Result").get_by_role("heading", name="Bronze")).to_be_visible()
    player.sees("You spent only 15 of your 95 energy.")
    player.press("Next mission")
    expect(page.get_by_role("dialog")).to_contain_text("2. Long shot")

    player.open("/campaign")
    first = page.get_by_role("button", name="1. First sparks")
    expect(first.get_by_role("img", name="Bronze")).to_be_visible()
    player.open("/")
    expect(player.region("Next mission")).to_contain_text("Long shot")
