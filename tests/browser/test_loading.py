"""The room's code arrives in parts, and on a poor link a part is late or lost."""

import pytest
from playwright.sync_api import expect

from .tab import Tab


def test_room_offers_no_button_before_the_code_behind_it(server, room, new_page):
    player = Tab(new_page(), 40, 40)
    held = player.hold("**/sandbox/main.js")
    player.page.goto(f"{server.url}/r/{room['id']}", wait_until="commit")
    call = player.first(held)
    player.drawn()
    expect(player.page.locator("#phase")).to_have_text("Connecting")
    expect(player.button("Undo")).to_be_hidden()
    call.continue_()
    expect(player.button("Undo")).to_be_disabled()


@pytest.mark.parametrize("name", ["Library", "Export"])
def test_dialog_opens_only_with_the_code_behind_it(visit, name):
    player = visit()
    held = player.hold(f"**/patterns/{name.lower()}.js")
    dialog = player.page.get_by_role("dialog", name=name)
    player.press(name)
    call = player.first(held)
    expect(dialog).to_be_hidden()
    call.continue_()
    expect(dialog).to_be_visible()


@pytest.mark.parametrize("path", ["sandbox/main.js", "room/manage-seats.js"])
def test_lost_part_is_told_and_a_reload_mends_it_in_the_same_seat(visit, path):
    first, host = visit(), visit(host=True)
    first.press("Leave your seat")
    host.page.route(f"**/{path}", lambda call: call.abort())
    host.page.reload()
    host.sees("Part of this page did not load")
    host.page.unroute(f"**/{path}")
    host.press("Reload")
    expect(host.button("Manage seats")).to_be_visible()
    host.plays("Sky")
    expect(host.button("Reload")).to_be_hidden()


def test_player_can_do_without_a_lost_part(visit):
    player = visit()
    player.page.route("**/patterns/library.js", lambda call: call.abort())
    player.press("Library")
    player.press("Dismiss")
    expect(player.button("Reload")).to_be_hidden()
    player.click(3, 3)
    player.shows([(3, 3)])
