"""An evening with friends: the code, the lobby of teams and the running score."""

import re

from playwright.sync_api import expect

from .device import Device
from .short_waits import held_at
from .tab import PHONE, Tab, isolated, picture

CALL_OFF = """() => new MutationObserver(() => [...document.querySelectorAll("button")]
  .find((button) => button.textContent === "Back to the lobby")?.click()
).observe(document.body, { subtree: true, childList: true })"""


def team(tab, name):
    return tab.region(name)


def enter_code(page, code):
    page.get_by_label("code or a link").fill(code)
    page.get_by_label("code or a link").press("Enter")


def play_match(server, host, winner):
    """With no bots, the only block wins."""
    with held_at(10, server):
        host.press("Start the match")
        winner.until(lambda message: message.get("phase") == "running")
        names = [seat["name"] for seat in winner.status["players"]]
        home = winner.room["homes"][names.index("Ada")]
        winner.do("place", cells=picture(home["x"], home["y"], "##", "##"))
    winner.until(lambda message: message.get("phase") == "finished")


def test_friends_play_two_matches_from_the_code_to_the_running_score(
    quick_server, new_page, connect
):
    host, friend = Tab(new_page(), 0, 0), Tab(new_page(**PHONE), 0, 0)
    host.page.goto(quick_server.url)
    host.page.get_by_label("Your public name").fill("Hal")
    host.page.get_by_role("button", name="Play with friends").click()
    host.page.get_by_role("heading", name="Waiting for friends").wait_for()
    shown = host.page.locator(".short-code")
    expect(shown).to_have_text(re.compile(r"\w{3} \w{3}"))
    code, room = shown.inner_text(), {"id": host.page.url.rpartition("/")[2]}
    room["host_token"] = host.page.evaluate(f"localStorage['multilife:host:{room['id']}']")

    friend.page.goto(quick_server.url)
    enter_code(friend.page, code[:-1])
    friend.sees("has 6 characters, and that has 5")
    enter_code(friend.page, "AAA AAA")
    friend.sees("Nothing has that code")
    enter_code(friend.page, code.lower())
    # Each of these keys is also a shortcut, and a second Enter would start the match.
    friend.page.get_by_label("What is your name?").press_sequentially("Mic ?")
    friend.keys("Enter", "Enter")
    expect(team(host, "Sky")).to_contain_text("Mic ?")
    host.sees("Duel")

    ada, *others = clients = [connect(room, on=quick_server) for _ in range(5)]
    for client, name in zip(clients, ["Ada", "<b>Bo</b>", "Cy", "Di", "Ed"], strict=True):
        client.do("join", name=name)
    friend.sees("4 teams of 2")
    friend.sees("7 players and 1 bot")
    friend.sees("You are Sky. The host starts the match")
    expect(friend.button("Start the match")).to_be_hidden()

    host.press(f"Move or remove {isolated('Ed')}")
    host.press("Remove from the match")
    others[-1].until("unseated")
    host.page.get_by_label("Bots").select_option("none")
    friend.sees("2 teams of 3")
    friend.press("Join Amber")
    expect(team(friend, "Amber").get_by_text("Mic ?")).to_be_visible()
    ada.do("control", action="move", species=2)
    expect(team(host, "Sky")).to_contain_text("Ada")
    host.press(f"Move or remove {isolated('Ada')}")
    host.press("Move to Amber")
    expect(team(friend, "Amber")).to_contain_text("Ada")
    host.page.get_by_label("Reactions", exact=True).uncheck()
    ada.until(lambda message: message.get("muted"))
    ada.control("configure", settings={"generations": 60, "tick_ms": 25})
    expect(host.page.get_by_label("Length").locator(":checked")).to_have_text("0:02")

    play_match(quick_server, host, ada)
    friend.sees("The host starts the next match")
    score = friend.region("Running score")
    expect(score).to_contain_text(re.compile("1 winYou.*Ada.*0 wins.*<b>Bo</b>"))
    expect(friend.button("Play a rated match")).to_be_hidden()

    late = Tab(new_page(), 0, 0)
    for _ in range(sum("player" not in seat for seat in ada.status["players"])):
        connect(room, on=quick_server).do("join")
    late.page.goto(quick_server.url + f"/r/{room['id']}")
    late.sees("You are in the next match, which the host starts")

    host.press("Back to the lobby")
    expect(late.page.locator(".member[data-kind=you]")).to_have_count(1)
    friend.page.reload()
    friend.sees("You are Amber")
    play_match(quick_server, host, ada)
    friend.sees("2 wins")
    expect(score).to_contain_text(re.compile("2 winsYou.*Ada"))
    expect(late.region("Running score")).to_contain_text(re.compile("(1 win|0 wins)You"))

    late.page.goto(f"{late.page.url}?projector")
    expect(late.region("How to join")).to_contain_text(code)
    expect(late.region("Running score")).to_contain_text(re.compile("2 wins.*Ada"))
    ada.do("rename", name="Lovelace")
    expect(late.region("Running score")).to_contain_text(re.compile("2 wins.*Lovelace"))
    expect(late.page.get_by_role("main")).not_to_contain_text("Ada")


def test_host_on_a_new_device_sets_up_the_match_and_calls_off_its_countdown(
    server, new_page, connect
):
    room = server.create_room(mode="match", party=True)
    ada, bo = connect(room), connect(room)
    ada.do("join", name="Ada")
    bo.do("join", name="Bo")
    host = Tab(new_page(), 0, 0)
    host.page.goto(f"{server.url}/r/{room['id']}")
    host.press("Just watch")
    host.press("I have the host's key")
    host.page.get_by_label("Paste the key").fill(room["host_token"])
    host.press("Become host")
    host.sees("You are the host, and are not playing")

    host.press("Link and QR code")
    expect(host.page.get_by_role("dialog").locator(".short-code")).to_be_visible()
    host.keys("Escape")

    choices = {"Teams": "4 teams", "Team size": "At least 2", "Length": "1 minute"}
    for name, choice in {**choices, "Bots": "level1"}.items():
        host.page.get_by_role("combobox", name=name).select_option(choice)
    host.page.get_by_role("combobox", name="Rule").select_option("predator")
    host.sees("2 players and 6 bots")
    host.sees("in 1:00. Predator rule")
    host.press("Team up against bots")
    expect(team(host, "Amber")).to_contain_text(re.compile("Ada.*Bo"))
    host.press("Shuffle")
    expect(team(host, "Amber").locator("[data-kind=person]:visible")).to_have_count(1)

    # The page presses it itself, because the countdown does not wait for a slow test.
    host.page.evaluate(CALL_OFF)
    host.press("Start the match")
    ada.until(lambda message: message.get("phase") == "countdown")
    ada.until(lambda message: message.get("phase") == "lobby")
    expect(host.button("Start the match")).to_be_visible()


def test_large_party_whose_host_has_gone_says_so_and_goes_on(quick_server, new_page, connect):
    room = quick_server.create_room(mode="match", party=True)
    key = {f"host:{room['id']}": room["host_token"]}
    host = Device(new_page(), quick_server.url, key).open(f"/r/{room['id']}").ready()
    host.press("Just watch")
    host.sees("You are the host, and are not playing")
    host.page.reload()
    host.sees("You are the host, and are not playing")
    for _ in range(4):
        connect(room, on=quick_server).do("join")
    friend = Device(new_page(), quick_server.url).open(f"/r/{room['id']}")
    friend.sees("The host starts the match")
    host.page.close()
    friend.sees("The host is away, so any player can start")
    friend.press("Start the match")
    friend.is_in("Running")


def test_latecomer_to_a_full_match_is_told_that_they_play_next(quick_server, new_page, connect):
    room = quick_server.create_room(mode="match", party=True)
    ada, bo = (connect(room, on=quick_server) for _ in range(2))
    ada.do("join")
    bo.do("join")
    ada.control("start")
    ada.until(lambda message: message.get("phase") == "running")
    late = Tab(new_page(**PHONE), 0, 0)
    late.page.goto(f"{quick_server.url}/r/{room['id']}")
    late.sees("You are in the next match")
    late.page.reload()
    late.sees("You are in the next match")
    assert len(connect(room, on=quick_server).status["bench"]) == 1


def test_stamp_on_a_phone_starts_in_the_home_that_the_lobby_gave_last(
    quick_server, new_page, connect
):
    room = quick_server.create_room(mode="match", party=True, bots="none")
    phone = Tab(new_page(**PHONE), 128, 64)
    phone.page.goto(f"{quick_server.url}/r/{room['id']}")
    phone.press("Join Sky")
    expect(team(phone, "Sky")).to_contain_text("you")
    phone.page.get_by_label("What is your name?").fill("Unsaved")
    phone.press("Start the match")
    phone.hears("Running")
    phone.press("Place")
    phone.hears("Placed for")
    assert connect(room, on=quick_server).status["seats"][1]["name"] == "Unsaved"


def test_code_of_a_class_leads_to_its_page(server, new_page):
    teacher = server.http.post("/api/players", json={"name": "Ms Okafor"}).json()
    headers = {"Authorization": f"Bearer {teacher['key']}"}
    handing = {"title": "Year 8", "puzzles": [server.http.get("/api/puzzles").json()[0]["id"]]}
    made = server.http.post("/api/classes", json=handing, headers=headers).json()
    page = new_page()
    page.goto(server.url)
    code = server.http.post(f"/api/classes/{made['id']}/code", headers=headers).json()["code"]
    enter_code(page, code)
    page.wait_for_url(f"**/class/{made['id']}")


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
    host.ready()  # or the others could take Amber first
    room = {"id": host.page.url.rpartition("/")[2]}
    for _ in range(2):
        connect(room).do("join")
    host.press("Team up against bots")
    expect(team(host, "Amber").locator("[data-kind=spare]:visible")).to_have_count(0)
    for _ in range(3):
        (last := connect(room)).do("join")
    host.press("Just watch")
    host.sees("5 players")
    connect(room).do("join")
    host.sees("Every seat is taken")
    last.do("leave")
    host.page.goto(server.url)
    listed = host.page.get_by_role("region", name="Open rooms")
    row = listed.get_by_role("listitem").filter(has_text=room["id"])
    expect(row).to_contain_text("2 teams of 3 · in its lobby · 1 seat free")
