"""A result is about whoever played, wherever they sit afterwards."""

import re

from playwright.sync_api import expect

from tests.servers import eventually

from .short_waits import held_at
from .tab import CELLS, Tab, as_guest, coloured, picture

AMBER = CELLS[0]
MATCH = {"mode": "match", "width": 64, "height": 64}
RECENT = "JSON.parse(localStorage.getItem('multilife:recent'))"


def enter(page, server, room):
    page.goto(f"{server.url}/r/{room['id']}")
    return Tab(page, 64, 64).ready()


def start_and_place_a_block(player):
    player.page.get_by_role("button", name="Block").click()
    player.click_at_the_start((16, 16))
    player.press("Start the match")
    player.shows_some("cells", AMBER)


def result_of(tab):
    result = tab.page.get_by_role("region", name="Result")
    expect(result.get_by_role("img", name="through the match")).to_be_visible()
    return result


def test_result_stays_with_those_who_played_whoever_sits_there_later(quick_server, new_page):
    server = quick_server
    room = server.create_room(**MATCH, tick_ms=50, generations=100, bots="none")
    winner, loser, guest = (
        enter(page, server, room) for page in (new_page(), new_page(), as_guest(new_page()))
    )
    name = winner.page.get_by_title("Change your name").inner_text()
    start_and_place_a_block(winner)
    winner.shows(coloured(AMBER, *picture(15, 15, "##", "##")))
    expect(result_of(winner)).to_contain_text("You win!")
    lost = re.compile(f"^Amber winsYou came 2nd.*Amber.*{name}.*Sky.*You placed no shapes")
    expect(result_of(loser)).to_contain_text(lost)

    for tab in (winner, loser):
        tab.press("More")
        tab.press("Leave your seat")
    loser.press("Play as Amber")
    loser.sees("you play next")
    loser.page.reload()
    expect(result_of(loser)).to_contain_text(lost)
    winner.page.reload()
    expect(result_of(winner)).to_contain_text("You win!")

    stranger = enter(new_page(), server, room)
    expect(result_of(stranger)).to_contain_text("Amber placed 1 shape")
    expect(result_of(stranger)).not_to_contain_text(re.compile(r"\bYou\b"))
    stranger.hears("Amber wins.")
    expect(stranger.page.get_by_role("log")).not_to_contain_text("You")

    guest.page.reload()
    expect(result_of(guest)).to_contain_text("You came 2nd")
    [kept] = guest.page.evaluate(RECENT)
    assert (kept["species"], kept["place"], kept["share"]) == (3, 2, "0.0%")
    assert [tab.page.evaluate(RECENT) for tab in (winner, loser, stranger)] == [None] * 3

    for tab in (loser, stranger):
        tab.page.get_by_role("link", name="Watch the replay").click()
        expect(tab.standing("Amber")).to_contain_text(name)
    expect(loser.standing("Sky")).to_contain_text("(you)")
    loser.sees("You came 2nd")
    expect(stranger.page.get_by_role("region", name="How it ends")).not_to_contain_text("You")


def test_bot_waits_for_a_dropped_player_who_is_told_what_it_did_and_keeps_the_credit(
    quick_server, new_page
):
    server = quick_server
    room = server.create_room(**MATCH, tick_ms=20, generations=700)
    player, rival = (enter(new_page(), server, room) for _ in range(2))
    name, url = player.page.get_by_title("Change your name").inner_text(), player.page.url
    tag = rival.standing("Amber").locator(".holders small")

    def placed():
        history = server.http.get(f"/api/rooms/{room['id']}/history").json()
        return [p["cost"] for p in history["placements"] if p["species"] == 1]

    with held_at(699, server):
        with held_at(10, server):
            start_and_place_a_block(player)
            player.page.goto("about:blank")
            expect(tag).to_have_text("away")
            assert len(placed()) == 1
        expect(tag).to_have_text("away, bot plays")
        eventually(lambda: len(placed()) > 1)
        player.page.goto(url)
        player.plays("Amber")
        own, *covered = placed()
        told = f"a bot placed {len(covered)} shapes? for you, for {sum(covered)} energy"
        expect(player.page.get_by_role("alert")).to_contain_text(re.compile(told))
        player.page.goto("about:blank")

    expect(result_of(rival).locator(".standing", has_text="Amber")).to_contain_text(name)
    rival.page.get_by_role("link", name="Watch the replay").click()
    expect(rival.standing("Amber").get_by_role("paragraph")).to_have_text(name)
    player.page.goto(url)
    expect(result_of(player)).to_contain_text(f"You placed 1 shape for {own} energy.")
    covered = placed()[1:]
    player.sees(re.compile(f"a bot placed {len(covered)} shapes? for {sum(covered)} energy"))
    expect(player.button("Dismiss")).to_be_hidden()


def test_guest_who_left_can_come_back_after_a_refresh_and_half_time(quick_server, new_page):
    room = quick_server.create_room(**MATCH, tick_ms=20, generations=150)
    guest = enter(as_guest(new_page()), quick_server, room)
    with held_at(100, quick_server):
        with held_at(10, quick_server):
            guest.press("Start the match")
            guest.is_in("Running")
            guest.press("Leave your seat")
            guest.sees("You can return until the match ends")
            guest.page.reload()
        expect(guest.page.get_by_role("timer")).to_have_text("0:01")
        guest.press("Take your seat back")
        guest.plays("Amber")


def test_player_who_left_is_offered_no_other_seat(quick_server, new_page, connect):
    room = quick_server.create_room(**MATCH, bots="none")
    leaver = enter(new_page(), quick_server, room)
    leaver.press("Start the match")
    leaver.is_in("Running")
    leaver.press("Leave your seat")
    leaver.sees("You can return until the match ends")
    leaver.page.reload()
    offers = leaver.ready().page.get_by_role("button", name="Play as")
    expect(offers).to_have_accessible_name("Play as Amber")

    connect(room, on=quick_server).do("join", name="Cy", species=1)
    for tab in (leaver, enter(leaver.page.context.new_page(), quick_server, room)):
        tab.sees("Someone has taken your seat")
        expect(tab.page.get_by_role("button", name=re.compile("Play as|Take"))).to_have_count(0)
