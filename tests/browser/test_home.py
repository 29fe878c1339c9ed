import re

import httpx
from playwright.sync_api import expect

from multilife.puzzles.path import PATH
from tests.servers import eventually
from tests.web.test_puzzles import FIRST, Someone, answer_to

from .device import Device, ask_as, new_player, storage_of
from .tab import Tab
from .test_puzzles import bearer


def test_visitor_creates_a_room_and_hosts_it_under_their_name(server, new_page):
    page = new_page()
    page.goto(server.url)
    expect(page.get_by_label("Your public name")).not_to_have_value("")
    page.get_by_label("Your public name").fill("Keen Newt")
    page.get_by_role("button", name="Custom room").click()
    page.get_by_role("radio", name="Sandbox").click()
    page.get_by_label("Rule").select_option("quadlife")
    page.get_by_label("Size").select_option("custom")
    page.get_by_label("Width").fill("37")
    page.get_by_label("Height").fill("23")
    page.get_by_label("Speed").select_option("80")
    page.get_by_label("List it").check()
    page.get_by_role("button", name="Create a room").click()

    host = Tab(page, 37, 23).ready()
    expect(page.locator("li[aria-current=true]", has_text="Amber")).to_contain_text("Keen Newt")
    room = httpx.get(page.url.replace("/r/", "/api/rooms/")).json()
    assert page.url == f"{server.url}/r/{room['id']}"
    assert [room[key] for key in ("width", "height", "tick_ms", "listed")] == [37, 23, 80, True]
    assert (room["mode"], room["rule"]) == ("sandbox", "quadlife")
    host.click(36, 22)
    host.shows([(36, 22)])
    host.press("Clear")
    host.shows([])

    player = Device(page, server.url).player()
    assert ask_as(server, player).json()["name"] == "Keen Newt"
    [kept] = ask_as(server, player, path="/rooms").json()
    assert (kept["id"], bool(kept["host_token"])) == (room["id"], True)


def test_visitor_finds_a_room_in_the_list_or_by_its_spoken_id(server, room, new_page):
    listed = server.create_room(listed=True)
    page = new_page()
    page.goto(server.url)
    row = page.get_by_role("listitem").filter(has_text=listed["id"])
    expect(row).to_contain_text("4 seats free")
    expect(row.get_by_role("link", name="Watch")).to_have_attribute(
        "href", f"/r/{listed['id']}?watch"
    )
    expect(page.get_by_text(room["id"])).to_have_count(0)

    address = page.get_by_label("code or a link")
    address.fill("no such place here 1234")
    address.press("Enter")
    expect(page.get_by_role("alert").first).to_contain_text("room")
    address.fill(room["id"].replace("-", " ").title())
    address.press("Enter")
    expect(page).to_have_url(f"{server.url}/r/{room['id']}")


def test_join_box_takes_a_code_as_it_was_pasted_and_a_classs_link(server, room, new_page):
    code = server.http.post(f"/api/rooms/{room['id']}/code").json()["code"]
    handed = Someone(server, "Ms Ada").ask("POST", "/classes", title="7B", puzzles=[FIRST])
    link = f"{server.url}/class/{handed.json()['id']}"
    home = Device(new_page(), server.url)

    def join(typed):
        home.open("/").page.get_by_label("code or a link").fill(typed)
        home.press("Join")

    for typed in (f"{code}.", f"\u202a\u201c{code[:3]}\u30fc{code[3:]}\u201d?\u202c"):
        join(typed)
        expect(home.page).to_have_url(f"{server.url}/r/{room['id']}")
    for typed in (link, f"Join us at <{link.upper()}>."):
        join(typed)
        expect(home.page).to_have_url(link)
    for typed, words in [(code[:5], "and that has 5"), (link[:-1], "whole"), ("..", "whole")]:
        join(typed)
        home.sees(words)


def test_link_to_a_missing_room_leads_home(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/r/no-such-room-1")
    expect(page.get_by_role("heading", name="There is no such room")).to_be_visible()
    page.get_by_role("link", name="Go and play").click()
    expect(page).to_have_url(f"{server.url}/")


def test_home_page_shows_a_live_match_only_while_it_is_on_screen(server, new_page):
    page = new_page(viewport={"width": 390, "height": 560})
    with page.expect_websocket() as opened:
        page.goto(server.url)
        page.get_by_role("figure").scroll_into_view_if_needed()
    Tab(page, 128, 128).shows_some()
    with opened.value.expect_event("close"):
        page.get_by_role("region", name="Open rooms").scroll_into_view_if_needed()
    with page.expect_websocket():
        page.get_by_role("figure").scroll_into_view_if_needed()


def test_home_page_lists_the_players_rooms_and_matches_among_the_browsers_own(
    server, connect, new_page
):
    ada = new_player(server, "Ada")
    match = server.create_room(mode="match", width=64, height=64, generations=50, tick_ms=20)
    client = connect(match)
    client.do("join", player_key=ada["key"], species=2)
    client.control("start")
    [played] = eventually(lambda: ask_as(server, ada).json()["matches"])

    # As the released client saved them, with a wrong copy of the server's match.
    old = {"species": 3, "place": 2, "share": "31.0%"}
    ids = [played["replay"], *(f"old{n}" for n in range(12))]
    recent = [{**old, "replay": id, "finished": 1.7e12 - n * 1e8} for n, id in enumerate(ids)]
    laptop = Device(new_page(), server.url, {**storage_of(ada), "recent": recent}).open("/")
    rows = laptop.page.get_by_role("region", name="Your recent matches").get_by_role("link")
    share = 100 * played["ground"] / 64**2
    expect(rows.first).to_contain_text(re.compile(f"{played['place']}.. Sky, {share:.1f}% of"))
    expect(rows.first).to_have_attribute("href", f"/replay/{played['replay']}")
    own = laptop.page.get_by_role("region", name="Your rooms")
    expect(own).to_contain_text("you have a seat")
    expect(own.get_by_role("link")).to_have_attribute("href", f"/r/{match['id']}")
    expect(rows).to_have_count(6)
    laptop.press("Show all 13")
    expect(rows).to_have_count(13)
    expect(rows.nth(6)).to_be_focused()
    assert "played" in laptop.stored()

    # What the server says once the replay has expired.
    expired = {**played, "replay": None, "finished_at": 1_700_000_009, "species": 3}
    profile = {**ask_as(server, ada).json(), "matches": [{**expired, "ground": 31, "area": 100}]}
    laptop.page.route(f"**/api/players/{ada['id']}", lambda call: call.fulfill(json=profile))
    laptop.open("/").sees("No replay")
    expect(laptop.button("Show all 13")).to_be_visible()

    laptop.page.route("**/api/players/**", lambda call: call.abort())
    laptop.open("/").sees("The server's list could not be loaded")
    expect(rows.first).to_contain_text("2nd Moss, 31.0% of the ground")
    expect(laptop.button("Show all 13")).to_be_visible()


def test_back_keeps_the_form_and_the_home_page_tells_the_truth(server, connect, new_page):
    locked = server.create_room(listed=True)
    connect(locked).control("lock")
    page = new_page()
    page.goto(server.url)
    expect(page.get_by_role("listitem").filter(has_text=locked["id"])).to_contain_text("locked")

    name = page.get_by_label("Your public name")
    made_up = name.input_value()
    name.fill("\u200b\u3164")
    name.blur()
    expect(page.get_by_role("alert").last).to_contain_text("can be seen")
    expect(name).to_have_value(made_up)

    choices = {"Rule": "predator", "Size": "custom", "Speed": "80"}
    page.get_by_role("button", name="Custom room").click()
    page.get_by_role("radio", name="Sandbox").click()
    for label, value in choices.items():
        page.get_by_label(label).select_option(value)
    page.get_by_label("Width").fill("37")
    page.keyboard.press("Escape")
    page.get_by_label("code or a link").fill(f"Come to {server.url}/R/{locked['id']}?watch.")
    page.get_by_label("code or a link").press("Enter")
    expect(page).to_have_url(f"{server.url}/r/{locked['id']}?watch")
    page.go_back()
    page.get_by_role("button", name="Custom room").click()
    for label, value in (choices | {"Width": "37"}).items():
        expect(page.get_by_label(label)).to_have_value(value)


def test_play_asks_the_server_for_no_file_that_the_home_page_could_fetch(server, new_page):
    page = new_page()
    page.goto(server.url, wait_until="networkidle")
    page.get_by_role("button", name="Play", exact=True).click()
    Tab(page, 128, 128).ready()
    files = page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    named = [server.url + path for path in re.findall(r'/static/[^" ]+', httpx.get(page.url).text)]
    code = [file for file in files if file["name"] in named]
    assert len(code) > 3
    assert [file["name"] for file in code if file["transferSize"]] == []


def test_home_offers_the_next_puzzle_and_practice_against_the_next_rival(server, new_page):
    ada = new_player(server, "Ada")
    solved = {"placements": answer_to(PATH[FIRST])}
    server.http.post(f"/api/puzzles/{FIRST}/attempts", json=solved, headers=bearer(ada))
    home = Device(new_page(), server.url, storage_of(ada))
    profile = ask_as(server, ada).json() | {"best_level": 2}
    home.page.route(f"**/api/players/{ada['id']}", lambda call: call.fulfill(json=profile))
    puzzle = home.open("/").page.get_by_role("region", name="Next puzzle")
    expect(puzzle).to_contain_text(f"1 of {len(PATH)} solved")
    expect(puzzle.get_by_role("link")).to_have_attribute("href", f"/puzzle/{list(PATH)[1]}")
    expect(home.page.get_by_role("region", name="Next rival")).to_contain_text("Zip Level 3")
    made = []
    home.page.on("request", lambda call: call.url.endswith("/rooms") and made.append(call))
    home.button("Practise").dblclick(delay=60)
    home.page.wait_for_url("**/r/*")
    bots = [call.post_data_json["bots"] for call in made if call.method == "POST"]
    assert bots == ["level3"]
