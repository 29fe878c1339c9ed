"""What every page has: themes, a guard on presses, and plain HTML for when it cannot start."""

import json
from pathlib import Path

from playwright.sync_api import expect

from .device import Device

RELEASED = json.loads((Path(__file__).parents[1] / "client/stored/format-2.json").read_text())
LIGHT, DARK = "rgb(245, 242, 233)", "rgb(17, 21, 34)"


def test_theme_follows_the_system_until_it_is_chosen_and_then_needs_no_page_script(
    server, new_page
):
    tab = Device(new_page(color_scheme="dark"), server.url).open("/nowhere")
    other = Device(tab.page.context.new_page(), server.url).open("/player")
    expect(tab.page.locator("html")).to_have_css("background-color", DARK)
    tab.press("Settings")
    tab.page.get_by_role("radio", name="Light").click()
    expect(other.page.locator("html")).to_have_css("background-color", LIGHT)
    tab.keys("Escape")
    expect(tab.button("Settings")).to_be_focused()

    tab.page.route("**/missing-*.js", lambda call: call.abort())
    tab.page.reload()
    tab.sees("Part of this page did not load")
    expect(tab.page.locator("html")).to_have_css("background-color", LIGHT)


def test_an_old_browser_and_one_with_no_scripts_are_told_so(server, new_page):
    old = new_page()
    old.add_init_script("CSS.supports = () => false")
    for page in old, new_page(java_script_enabled=False):
        page.goto(server.url)
        expect(page.get_by_role("heading")).to_have_text("Multilife needs a newer browser")
        expect(page.get_by_role("button")).to_have_count(0)


def test_a_lost_part_offers_a_reload_and_play_works_without_it(server, new_page):
    home = Device(new_page(), server.url)
    home.page.route("**/showcase-*.js", lambda call: call.abort())
    home.open("/").sees("Part of this page did not load")
    home.press("Dismiss")
    home.press("Play")
    home.page.wait_for_url("**/r/*")


def test_second_half_of_a_double_click_does_not_close_the_dialog_that_the_first_opened(
    server, new_page
):
    home = Device(new_page(viewport={"width": 1440, "height": 1100}), server.url).open("/player")
    home.button("Forget me…").dblclick(delay=60)
    home.drawn()
    expect(home.page.get_by_role("dialog")).to_be_visible()
    home.keys("Enter", "Escape")
    expect(home.button("Forget me…")).to_be_focused()


def test_pages_open_what_the_released_client_stored(server, new_page):
    tab = Device(new_page(), server.url).open("/healthz")
    for area, entries in RELEASED.items():
        tab.page.evaluate(f"entries => void Object.assign({area}, entries)", entries)
    tab.page.route("**/api/players/**", lambda call: call.abort())
    tab.page.route("**/attempts", lambda call: call.abort())
    tab.open("/").is_named("Bob")
    tab.sees("4th Amber, 0.0% of the ground")
    tab.sees("Your tries are kept in this browser")
    tab.press("Custom room…")
    expect(tab.page.get_by_label("Speed")).to_have_value("80")
    tab.open("/player").sees("Ada")
    assert tab.page.evaluate("({ ...localStorage })") == RELEASED["localStorage"]
