"""Duels and teams in play: the standings, the result, and what teammates show each other."""

import re

from playwright.sync_api import expect

from .audit import audit
from .short_waits import held_at
from .tab import CELLS, PHONE, Tab, coloured, isolated, picture

TEAM_FILES = re.compile(r"/(lobby|series|party|projected)-[\w-]+\.(js|css)$")


def enter(page, server, room):
    for key in ("played", "name-asked"):
        page.add_init_script(f"localStorage['multilife:{key}'] = 'yes'")
    page.goto(f"{server.url}/r/{room['id']}")
    return Tab(page, room["width"], room["height"]).ready()


def middle(home):
    return home["x"] + home["width"] // 2, home["y"] + home["height"] // 2


def next_spot(client, kind, seat):
    """The next cell that a seat shows to this client's team."""
    news = client.until(lambda message: any(spot[0] == seat for spot in message.get(kind, [])))
    return next((x, y) for who, x, y in news[kind] if who == seat)


def test_duel_has_two_sides_from_its_standings_to_its_replay(quick_server, new_page, connect):
    room = quick_server.create_room(
        mode="match", species=2, rule="predator", generations=50, tick_ms=20, bots="none"
    )
    player = enter(new_page(), quick_server, room)
    page, rival = player.page, connect(room, on=quick_server)
    rival.do("join", name="<b>Bo</b>")
    x, y = middle(rival.room["homes"][0])
    with held_at(10, quick_server):
        player.press("Start the match")
        page.get_by_role("button", name="Block").click()
        player.is_in("Running")
        player.click(x, y)
        player.shows_some(colour=CELLS[0])

    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text(re.compile("You win!.*won by 4 cells.*You placed 1 shape", re.S))
    sides = [re.compile("Amber.*you", re.S), re.compile("Moss.*<b>Bo</b>", re.S)]
    expect(result.get_by_role("list", name="Final ground").locator("> li")).to_have_text(sides)

    result.get_by_role("link", name="Watch the replay").click()
    rows = page.get_by_label("Whose match").get_by_role("option")
    expect(rows).to_have_text(["Amber: You", f"Moss: {isolated('<b>Bo</b>')}"])
    expect(player.standing("")).to_contain_text(["Amber", "Moss"])
    expect(player.standing("")).to_have_count(2)
    player.press("To the end")
    player.shows(coloured(CELLS[0], *picture(x - 1, y - 1, "##", "##")))
    player.sees("+4 cells")


def test_teammates_share_aims_pings_and_reactions(quick_server, new_page, connect):
    room = quick_server.create_room(mode="match", team_size=4, tick_ms=250, bots="none")
    mate, rival = (connect(room, on=quick_server, encoding="binary") for _ in range(2))
    player = enter(new_page(), quick_server, room)
    page, board = player.page, player.page.get_by_role("application")
    rival.do("join", name="Ada", species=2)
    mate.do("join", name="<i>Cy</i>", species=1)
    on_its_side = {**PHONE, "viewport": {"width": 915, "height": 412}}
    phone = enter(new_page(**on_its_side), quick_server, room)
    phone.press("Join Amber")
    expect(player.region("Amber").get_by_text("Empty seat")).to_have_count(1)
    mate.control("start")
    mate.until(lambda message: message.get("phase") == "running")
    names = [seat["name"] for seat in mate.status["players"]]
    phones = names.index(phone.page.evaluate("localStorage['multilife:name']"))
    x, y = home = middle(mate.room["homes"][0])

    # Each view starts at its player's home, where a phone also puts its aim.
    told = player.record(".toast")
    phone.button("Ping").tap()
    told("pinged a spot")
    assert next_spot(mate, "marks", phones) == middle(mate.room["homes"][phones])
    phone.page.close()
    board.hover()
    assert next_spot(mate, "aims", 0) == home
    # A mouse on the button aims at nothing, so its next press is the ping, and places no shape.
    player.press("Ping")
    board.click()
    assert next_spot(mate, "marks", 0) == home
    assert quick_server.http.get(f"/api/rooms/{room['id']}/history").json()["placements"] == []

    aims, placed = (player.record(f".teammate[data-kind={kind}]") for kind in ("aims", "placed"))
    arrows, said = player.record(".teammate[data-beyond=true]"), player.record(".said p")
    mate.do("aim", x=x + 5, y=y)
    aims("<i>Cy</i>")
    mate.do("place", cells=[(x + 5, y)])
    placed("<i>Cy</i>")
    mate.do("mark", x=(x + 128) % room["width"], y=y)
    arrows("<i>Cy</i>")

    rival.do("react", reaction="wow")
    said("Ada Wow!")
    player.keys("t")
    player.press("Nice!")
    rival.until(lambda message: message.get("reaction") == "nice")
    assert not any(message["type"] == "team" for message in rival.seen)

    expect(page.locator(".teammate[data-kind=marks]", has_text="You")).to_have_count(0)
    player.press("Reactions")
    mate.do("react", reaction="oops")
    pings = player.record(".teammate[data-kind=marks]")
    board.click(button="right")
    assert next_spot(mate, "marks", 0) == home
    pings("You")
    assert "Oops" not in page.locator(".said").text_content()
    mate.control("mute")
    expect(player.button("Muted")).to_be_disabled()


def test_team_result_credits_each_member_and_four_lone_seats_load_none_of_it(
    quick_server, new_page, connect
):
    short = {"mode": "match", "generations": 50, "tick_ms": 20, "bots": "none"}
    page, fetched = new_page(**PHONE), []
    page.on("request", lambda request: fetched.append(request.url))
    enter(page, quick_server, quick_server.create_room(**short)).press("Start the match")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    assert not [url for url in fetched if TEAM_FILES.search(url)]

    room = quick_server.create_room(**short, species=2, team_size=2)
    player, mate = enter(page, quick_server, room), connect(room, on=quick_server)
    x, y = middle(mate.do("join", name="Cy", species=1)["home"])
    with held_at(10, quick_server):
        mate.control("start")
        mate.until(lambda message: message.get("phase") == "running")
        mate.do("place", cells=picture(x, y, "##", "##"))
    player.sees("Your team came 1st")
    credits = page.locator(".credits [open] td:visible")
    rows = ["Cy", "1", "8", re.compile("(you)"), "0", "0"]
    expect(credits).to_have_text(rows)
    audit(page)
    page.get_by_role("link", name="Watch the replay").click()
    page.get_by_role("tab", name="Result").click()
    expect(page.get_by_role("cell")).to_have_text(rows)
