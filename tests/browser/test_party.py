"""An evening with friends: the code, the lobby of teams and the running score."""

import re

from playwright.sync_api import expect

from .audit import audit
from .tab import PHONE, Tab, until


def team(tab, name):
    return tab.page.locator(".team", has=tab.page.get_by_role("heading", name=name))


def enter_code(page, code):
    page.get_by_label("Enter the code").fill(code)
    page.get_by_label("Enter the code").press("Enter")


def win_for(client):
    """With no bots, the only block on the board wins."""
    client.until(lambda message: message.get("phase") == "running")
    seats = client.status["players"]
    home = client.room["homes"][[seat["name"] for seat in seats].index("Ada")]
    client.do("place", cells=[[home["x"] + x, home["y"] + y] for x in (0, 1) for y in (0, 1)])


def test_friends_play_two_matches_from_the_code_to_the_running_score(
    quick_server, new_page, connect
):
    host, friend = Tab(new_page(), 0, 0), Tab(new_page(**PHONE), 0, 0)
    host.page.goto(quick_server.url)
    host.page.get_by_label("Your name").fill("Hal")
    host.page.get_by_role("button", name="Play with friends").click()
    host.page.get_by_role("heading", name="Duel").wait_for()
    shown = host.page.locator("#party .room-code")
    expect(shown).to_have_text(re.compile(r"\w{3} \w{3}"))
    code, room = shown.inner_text(), {"id": host.page.url.rpartition("/")[2]}
    room["host_token"] = host.page.evaluate(f"localStorage['multilife:host:{room['id']}']")

    friend.page.goto(quick_server.url)
    enter_code(friend.page, code[:-1])
    friend.sees("has 6 characters, and that has 5")
    enter_code(friend.page, "AAA AAA")
    friend.sees("Nothing has that code")
    enter_code(friend.page, code.lower())
    # Each of these keys is also a shortcut, and Enter would start the match.
    friend.page.get_by_label("What is your name?").press_sequentially("Mic ?")
    friend.keys("Enter")
    expect(team(host, "Sky")).to_contain_text("Mic ?")

    ada, *others = clients = [connect(room, on=quick_server) for _ in range(5)]
    for client, name in zip(clients, ["Ada", "<b>Bo</b>", "Cy", "Di", "Ed"], strict=True):
        client.do("join", name=name)
    friend.sees("4 teams of 2")
    friend.sees("7 players and 1 normal bot")
    friend.sees("The host starts the match")
    expect(friend.button("Start the match")).to_be_hidden()

    host.press("Move or remove Ed")
    host.press("Remove from the match")
    others[-1].until("unseated")
    host.page.get_by_label("Bots").select_option("none")
    friend.sees("2 teams of 3")
    friend.press("Join Amber")
    expect(team(friend, "Amber")).to_contain_text("Mic ?you")
    ada.do("control", action="move", species=2)
    expect(team(host, "Sky")).to_contain_text("Ada")
    host.press("Move or remove Ada")
    host.press("Move to ■ Amber")
    expect(team(friend, "Amber")).to_contain_text("Ada")
    host.page.get_by_label("Reactions").uncheck()
    ada.until(lambda message: message.get("muted"))
    ada.control("configure", settings={"generations": 80, "tick_ms": 25})
    expect(host.page.get_by_label("Length").locator(":checked")).to_have_text("0:02")
    audit(host.page)

    host.press("Start the match")
    win_for(ada)
    score = friend.page.locator("#result .series dl")
    expect(score).to_contain_text(re.compile("1 winYou, .*Ada.*0 wins"))
    friend.sees("The host starts the next match")
    board = (
        "() => { const { width, height } = board.getBoundingClientRect(); return width / height; }"
    )
    assert round(until(host.page, board), 1) == round(ada.room["width"] / ada.room["height"], 1)

    late = Tab(new_page(), 0, 0)
    spare = sum("player" not in seat for seat in ada.status["players"])
    for _ in range(spare):
        connect(room, on=quick_server).do("join")
    late.page.goto(quick_server.url + f"/r/{room['id']}")
    expect(late.page.locator("#result")).to_contain_text("You are in the next match")

    host.press("Back to the lobby")
    expect(late.page.locator(".team [data-kind=you]:visible")).to_have_count(1)
    host.press("Start the match")
    ada.until(lambda message: message.get("phase") == "countdown")
    win_for(ada)
    expect(score).to_contain_text(re.compile("2 winsYou, .*Ada"))
    expect(late.page.locator("#result .series")).to_contain_text(re.compile("(1 win|0 wins)You"))

    late.page.goto(f"{late.page.url}?projector")
    wall = late.page.get_by_role("region", name="How to join")
    expect(wall).to_contain_text(code)
    expect(wall).to_contain_text(re.compile("2 wins.*Ada"))


def test_custom_teams_are_listed_with_their_shape_and_free_seats(server, new_page, connect):
    host = Tab(new_page(), 0, 0)
    host.page.goto(server.url)
    host.page.get_by_role("button", name="Custom room").click()
    host.page.get_by_label("Teams").select_option("2")
    host.page.get_by_label("Seats in a team").select_option("3")
    expect(host.page.get_by_label("Board size")).to_be_hidden()
    host.page.get_by_label("List it").check()
    host.press("Create a room")
    host.page.get_by_role("heading", name="2 teams of 3").wait_for()
    room = {"id": host.page.url.rpartition("/")[2]}
    for _ in range(2):
        connect(room).do("join")
    host.press("Team up against bots")
    expect(team(host, "Amber").locator("[data-kind=spare]:visible")).to_have_count(0)
    host.page.goto(server.url)
    row = host.page.locator("#rooms li", has_text=room["id"])
    expect(row).to_contain_text("2 teams of 3 · lobby · 3 seats free")
