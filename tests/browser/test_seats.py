from playwright.sync_api import expect

from .chromium import LAN_HOST
from .tab import AMBER, MOSS, ROSE, SKY, Tab, coloured


def test_four_players_share_a_board_and_a_fifth_waits_for_a_seat(visit):
    players = [visit(host=True), visit(), visit(), visit()]
    fifth = visit()
    fifth.sees("All four seats are taken")
    players[0].sees("1 watching")
    players[1].sees("Waiting for the host")

    across, upright = {}, {}
    for player, colour, x in zip(players, [AMBER, SKY, MOSS, ROSE], [5, 15, 25, 35], strict=True):
        player.drag((x - 1, 5), (x + 1, 5))
        across |= coloured(colour, (x - 1, 5), (x, 5), (x + 1, 5))
        upright |= coloured(colour, (x, 4), (x, 5), (x, 6))
    for tab in [*players, fifth]:
        tab.shows(across)
    players[0].press("Step")
    for tab in [*players, fifth]:
        tab.shows(upright)
    expect(fifth.page.locator(".figure")).to_have_text(["3"] * 4)
    expect(fifth.page.locator("#population")).to_have_text("12")
    expect(fifth.page.locator("#generation")).to_have_text("1")

    players[2].press("Leave your seat")
    fifth.press("Take a seat")
    fifth.plays("Moss")
    fifth.sees("You are ▲ Moss")
    players[2].page.reload()
    players[2].sees("All four seats are taken")


def test_seat_survives_a_refresh_and_a_closed_tab(visit):
    first, second = visit(), visit()
    first.press("Leave your seat")
    second.page.reload()
    second.ready().plays("Sky")

    context, url = second.page.context, second.page.url
    second.page.close()
    first.sees("away")
    page = context.new_page()
    page.goto(url)
    Tab(page, 40, 40).ready().plays("Sky")


def test_two_tabs_on_one_seat_do_not_fight(visit):
    first = visit()
    # A window that a page opens starts with a copy of its storage, as a duplicated tab does.
    with first.page.expect_popup() as popup:
        first.page.evaluate("void window.open(location.href)")
    second = Tab(popup.value, 40, 40).ready()
    second.plays("Amber")
    first.sees("Your seat moved to another tab")

    first.press("Play here")
    second.press("Watch here")
    second.sees("You are watching")
    first.ready().click(3, 3)
    second.shows(coloured(AMBER, (3, 3)))


def test_name_is_shown_to_others_as_plain_text(visit):
    player, watcher = visit(), visit(watch=True)
    player.page.get_by_title("Change your name").click()
    player.page.get_by_label("Shown beside your species").fill("<b>Keen Newt</b>")
    player.press("Save")
    expect(watcher.page.locator(".seat bdi").first).to_have_text("<b>Keen Newt</b>")


def test_watch_only_link_takes_no_seat_and_a_drag_pans(visit):
    watcher, player = visit(watch=True), visit()
    player.click(3, 3)
    watcher.shows(coloured(AMBER, (3, 3)))
    watcher.drag((10, 10), (12, 10))
    watcher.shows(coloured(AMBER, (5, 3)))
    expect(watcher.button("Take a seat")).to_be_hidden()


def test_links_and_the_hosts_key_can_be_carried_over_plain_http(server, room, visit):
    origin = server.url.replace("127.0.0.1", LAN_HOST)
    host, guest = visit(host=True, origin=origin), visit(origin=origin)
    assert host.page.evaluate("navigator.clipboard") is None
    host.press("Invite")
    expect(host.page.get_by_label("Invite link")).to_have_value(f"{origin}/r/{room['id']}")
    expect(host.page.get_by_label("Watch-only")).to_have_value(f"{origin}/r/{room['id']}?watch")
    host.press("Close")
    host.press("Host from another device")
    host.press("Copy")
    host.sees("Copied")

    guest.press("I have the host's key")
    key = guest.page.get_by_label("Paste the key")
    key.fill("wrong")
    guest.press("Become host")
    expect(guest.page.locator("#enter-key .problem")).not_to_be_empty()
    expect(guest.button("Start")).to_be_hidden()
    key.clear()
    key.press("ControlOrMeta+V")
    guest.press("Become host")
    guest.press("Step")
    expect(host.page.locator("#generation")).to_have_text("1")
    assert guest.page.url == f"{origin}/r/{room['id']}"


def test_host_locks_the_seats_frees_one_and_still_gets_in(visit):
    host, guest = visit(host=True), visit()
    host.press("Manage seats")
    host.press("Lock the seats")
    host.sees("Locked.")
    guest.page.reload()
    guest.ready().plays("Sky")

    host.press("Free the seat of Sky")
    guest.sees("The host freed your seat")
    guest.page.reload()
    guest.sees("The host has locked the seats")
    expect(guest.button("Take a seat")).to_be_hidden()
    host.press("Close")
    host.press("Leave your seat")
    host.press("Play as Moss")
    host.plays("Moss")

    host.press("Manage seats · locked")
    host.press("Unlock the seats")
    guest.press("Take a seat")
    guest.plays("Amber")


def test_someones_program_is_shown_as_a_bot_under_its_name(room, connect, visit):
    connect(room).do("join", name="Glider farm", bot=True)
    seat = visit().page.locator(".seat", has_text="Amber")
    expect(seat.locator("bdi")).to_have_text("Glider farm")
    expect(seat.locator(".tag")).to_have_text("bot")
