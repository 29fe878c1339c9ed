"""The room's code arrives in parts, and on a poor link a part is late or lost."""

import pytest
from playwright.sync_api import expect

from .tab import Tab


@pytest.mark.parametrize("name", ["Library", "Export"])
def test_dialog_opens_only_with_the_code_behind_it(visit, name):
    player = visit()
    held = player.hold(f"**/{name.lower()}-*.js")
    dialog = player.page.get_by_role("dialog", name=name)
    player.press(name)
    call = player.first(held)
    expect(dialog).to_be_hidden()
    call.continue_()
    expect(dialog).to_be_visible()


def test_lost_part_is_told_and_the_room_works_until_a_reload_mends_it_in_the_same_seat(visit):
    first, player = visit(), visit()
    first.press("Leave your seat")
    player.page.route("**/library-*.js", lambda call: call.abort())
    player.press("Library")
    player.sees("Part of this page did not load")
    player.click(3, 30)
    player.shows([(3, 30)])

    player.page.unroute("**/library-*.js")
    with player.page.expect_navigation():
        player.press("Reload")
    player.ready().plays("Sky")
    player.press("Library")
    expect(player.page.get_by_role("dialog", name="Library")).to_be_visible()


def test_room_that_the_server_could_not_read_opens_once_it_can(server, room, new_page):
    page, address = new_page(), f"{server.url}/r/{room['id']}"
    stand_in = server.http.get("/r/gone").text
    page.route(address, lambda call: call.fulfill(body=stand_in, content_type="text/html"), times=1)
    refusal = {"code": "unavailable", "message": "The server cannot read rooms just now."}
    page.route("**/api/rooms/*", lambda call: call.fulfill(status=503, json=refusal), times=1)
    page.goto(address)
    visitor = Tab(page, 40, 40)
    visitor.sees(refusal["message"])
    visitor.ready().plays("Amber")

    page.goto(f"{server.url}/r/gone")
    visitor.sees("There is no such room")
