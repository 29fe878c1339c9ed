import json

import pytest
from playwright.sync_api import expect

from tests.servers import eventually

from .chromium import LAN_HOST
from .device import ask_as
from .tab import AMBER, MOSS, ROSE, SKY, Tab, coloured


def test_four_players_share_a_board_and_a_fifth_waits_for_a_seat(visit):
    players = [visit(host=True), visit(), visit(), visit()]
    fifth = visit()
    fifth.sees("All 4 seats are taken")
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
    expect(fifth.page.locator(".standing .figure")).to_have_text(["3"] * 4)
    expect(fifth.population).to_have_text("12")
    expect(fifth.generation).to_have_text("1")

    players[2].press("Leave your seat")
    fifth.press("Take a seat")
    fifth.plays("Moss")
    fifth.sees("You are Moss")
    players[2].page.reload()
    players[2].sees("All 4 seats are taken")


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


def test_watch_only_link_takes_no_seat_shows_who_plays_and_a_drag_pans(room, connect, visit):
    watcher, player = visit(watch=True), visit()
    player.click(3, 3)
    watcher.shows(coloured(AMBER, (3, 3)))
    watcher.drag((10, 10), (12, 10))
    watcher.shows(coloured(AMBER, (5, 3)))
    expect(watcher.button("Take a seat")).to_be_hidden()

    connect(room).do("join", name="Glider farm", bot=True)
    player.page.get_by_title("Change your name").click()
    player.page.get_by_label("Shown in this room only").fill("<b>Keen Newt</b>")
    player.press("Save")
    seats = watcher.page.get_by_role("list", name="Species").get_by_role("listitem")
    expect(seats).to_contain_text(["<b>Keen Newt</b>", "Glider farm bot", "Free seat", "Free seat"])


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
    expect(guest.page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    expect(guest.button("Start")).to_be_hidden()
    key.clear()
    key.press("ControlOrMeta+V")
    guest.press("Become host")
    guest.press("Step")
    expect(host.generation).to_have_text("1")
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


def saved_player(tab):
    return tab.page.evaluate("JSON.parse(localStorage.getItem('multilife:player'))")


def with_player(player):
    """Makes a browser another device of the same player."""
    entry = json.dumps(["multilife:player", json.dumps(player)])
    return lambda page: page.add_init_script(f"localStorage.setItem(...{entry})")


def seated_in(server, player):
    rooms = ask_as(server, player, path="/rooms").json()
    return [room["id"] for room in rooms if room["seated"]]


def test_sitting_down_makes_a_player_and_another_once_it_is_forgotten(server, room, visit):
    assert saved_player(visit(watch=True)) is None
    tab = visit()
    first = saved_player(tab)
    eventually(lambda: seated_in(server, first) == [room["id"]])

    tab.press("Leave your seat")
    assert ask_as(server, first, "DELETE").is_success
    tab.press("Take a seat")
    tab.plays("Amber")
    second = saved_player(tab)
    assert second["id"] != first["id"]
    eventually(lambda: seated_in(server, second) == [room["id"]])


def test_second_tab_is_a_guest_and_another_device_takes_the_players_seat(visit):
    first = visit()
    second = Tab(first.page.context.new_page(), 40, 40)
    second.page.goto(first.page.url)
    second.plays("Sky")
    for tab, species in [(second, "Sky"), (first, "Amber")]:
        tab.page.reload()
        tab.ready().plays(species)

    phone = visit(before=with_player(saved_player(first)))
    phone.plays("Amber")
    first.sees("Your seat moved to another tab or device")

    # This browser still has a token for Amber, but none of its tabs sits there now.
    third = Tab(first.page.context.new_page(), 40, 40)
    third.page.goto(first.page.url)
    third.plays("Amber")
    phone.sees("Your seat moved")
    second.ready().plays("Sky")


@pytest.mark.parametrize("room", ["match"], indirect=True)
def test_hosts_key_of_a_match_is_shown_entered_and_follows_the_player(server, room, visit):
    addresses = []

    def note_addresses(page):
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))

    # `host` saves the key as the first release did, with no player.
    host, friend = visit(host=True, before=note_addresses), visit(before=note_addresses)
    host.press("Host from another device")
    key = host.page.get_by_label("Your key").input_value()
    friend.press("I have the host's key")
    friend.page.get_by_label("Paste the key").fill(key)
    friend.press("Become host")
    expect(friend.button("Manage seats")).to_be_visible()

    players = [saved_player(tab) for tab in (host, friend)]
    path = f"/rooms/{room['id']}"
    eventually(lambda: all(ask_as(server, p, path=path).json()["host_token"] for p in players))
    for player in players:
        phone = visit(before=lambda page, p=player: (with_player(p)(page), note_addresses(page)))
        expect(phone.button("Manage seats")).to_be_visible()
        phone.press("Invite")
        phone.sees("Watch-only link")
    assert key == room["host_token"]
    secrets = [key, *(player["key"] for player in players)]
    assert not [url for url in addresses for secret in secrets if secret in url]
