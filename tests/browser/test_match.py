import json
import re

import pytest
from playwright.sync_api import expect

from multilife.game.placing.figures import PRICES

from .audit import audit
from .chromium import LAN_HOST
from .tab import CELLS, GROUND, PHONE, Tab, coloured, picture, until

AMBER = CELLS[0]
OUT_OF_REACH = "d11a10"
SPILL = "[document.documentElement.scrollWidth - innerWidth, scrollY, visualViewport.scale]"

RECORD_NOTES = """{
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    notes.push(this.frequency.value);
    start.call(this, when);
  };
}"""
PLACED, REFUSED, WON = "523,784", "262,247", "523,659,784,1047"

ENTER_AT_THE_RESULT = """() => new MutationObserver((_, observer) => {
  const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true });
  if (document.querySelector(".result")?.dispatchEvent(enter) !== undefined) observer.disconnect();
}).observe(document.body, { childList: true, subtree: true })"""


@pytest.fixture
def server(quick_server):
    return quick_server


@pytest.fixture
def room(server, request):
    """Amber's home is (10, 10) to (21, 21)."""
    settings = {"width": 64, "height": 64, "tick_ms": 50, "bots": "none"}
    return server.create_room(mode="match", **settings | getattr(request, "param", {}))


def lasting(generations, **settings):
    return pytest.mark.parametrize(
        "room", [{"generations": generations, **settings}], indirect=True
    )


def noting(commands):
    """Lists each command as the page sends it."""

    def listen(socket):
        socket.on("framesent", lambda text: commands.append(json.loads(text)))

    return lambda page: page.on("websocket", listen)


def test_stranger_plays_a_whole_match_from_play_to_rematch(start_server, new_page):
    server = start_server(play_generations=100, play_tick_ms=20)
    page = new_page()
    page.goto(server.url)
    player = Tab(page, 128, 128)
    player.press("Play")

    player.sees("The clock waits for you")
    player.sees("Easy bot")
    expect(page.get_by_role("timer")).to_have_text("0:02")
    lesson = page.url
    tip = player.record(".tips b")
    player.click(32, 32)
    tip("It's alive!")
    player.shows_some("ground", GROUND[0])

    result = player.region("Result")
    expect(result).to_contain_text("You placed 1 shape")
    expect(result).to_contain_text("The lesson is not rated")
    expect(result.get_by_role("button").first).to_have_text("Play a rated match")
    seats = server.http.get(lesson.replace("/r/", "/api/rooms/")).json()["seats"]
    best = max(seat["ground"] for seat in seats)
    expect(result.get_by_role("listitem").first).to_contain_text(f"{best / 128**2:.1%}")
    heading = "You " if seats[0]["ground"] == best else re.compile("^(Sky|Moss|Rose)")
    expect(result.get_by_role("heading")).to_contain_text(heading)
    replay = result.get_by_role("link", name="Watch the replay").get_attribute("href")
    final_ground = player.read("ground")

    countdown = player.record(".countdown h2")
    player.press("Rematch")
    countdown("You are Amber")
    expect(result).to_be_hidden()
    player.shows([], "ground")

    page.goto(server.url)
    page.get_by_role("link", name=re.compile("Amber, .* of the ground")).last.click()
    expect(page).to_have_url(server.url + replay)
    expect(page.get_by_role("link", name="Back to the room")).to_be_visible()
    player.press("To the end")
    player.shows(list(final_ground), "ground")

    page.goto(server.url)
    player.press("Play")
    player.sees(re.compile(r"Level \d bot"))
    assert page.url != lesson


def test_player_sees_reach_forecast_and_price_and_pays_it_once(visit):
    commands = []

    def prepare(page):
        noting(commands)(page)
        page.route("**/worker-*.js", lambda call: call.abort())

    player = visit(before=prepare)
    page = player.page
    player.sees("Others see you as")
    player.keys("5", "Enter")
    player.is_in("Running")
    expect(player.button("Enter my name")).to_be_hidden()

    block = picture(15, 15, "##", "##")
    player.hover(16, 16)
    player.sees("No forecast")
    page.unroute("**/worker-*.js")
    player.sees("+4 ground")
    player.shows(block, "forecast")
    reach = player.read("reach")
    assert (25, 25) in reach
    assert (27, 25) not in reach

    player.hover(26, 16)
    player.sees("Out of reach")
    player.shows([], "forecast")
    refused = [cell for cell, colour in player.read("overlay").items() if colour == OUT_OF_REACH]
    assert refused == [(26, 15), (26, 16)]

    ripple = player.record(".ripple")
    page.mouse.dblclick(*player.point(16, 16))
    ripple(r"^\u2212\d+$")
    player.shows(coloured(AMBER, *block))
    player.sees("No ground to win")
    expect(player.standing("Amber")).to_contain_text("4 alive")
    assert [each["type"] for each in commands].count("place") == 1

    page.reload()
    player.sees("2 of 6")
    player.press("Skip the tips")
    player.keys("d")
    player.drag((10, 20), (12, 20))
    player.sees(re.compile(r"3 cells · \d+ energy"))
    player.drag((40, 20), (41, 20))
    player.sees("Out of reach")
    expect(player.button("Place sketch")).to_be_disabled()


@lasting(1200, tick_ms=100, bots="normal")
def test_latecomer_takes_over_a_bot_sees_the_race_so_far_and_is_covered_on_dropping(visit):
    first = visit()
    first.sees("1 of 4 seats taken")
    first.press("Start the match")
    sky = first.standing("Sky")
    expect(sky).to_contain_text("Normal bot")
    expect(first.page.get_by_role("timer")).to_have_text(re.compile(r"1:(5[0-8]|[0-4]\d)"))

    notice = first.record(".toast")
    late = visit()
    late.plays("Sky")
    notice("Sky is now played by")
    expect(sky).not_to_contain_text("bot")
    # Only the server's history knows that the race began with no ground.
    race = late.page.get_by_role("img", name="through the match").locator(".plot path").first
    expect(race).to_have_attribute("d", re.compile(r"^M0\.0,100\.0L"))

    late.page.goto(f"{late.page.url}?watch")
    late.sees("This is a watch-only link")
    expect(late.region("Your energy")).to_be_hidden()
    expect(sky).to_contain_text("away, bot plays")


def test_library_and_pasted_shapes_show_prices_and_what_can_never_be_afforded(server, room, visit):
    library = server.http.get("/api/library", params={"room": room["id"]}).json()
    [price] = [entry["price"] for entry in library if entry["name"] == "Beehive"]
    player = visit(host=True)
    player.press("Start the match")
    player.press("Skip the tips")

    player.paste("61o!")
    player.sees("You can never hold more than 60 energy")
    player.press("Library")
    expect(player.page.get_by_role("button", name="Never affordable")).to_be_disabled()
    player.sees(re.compile(f"^{price} energy"))
    player.keys("Escape")

    player.paste("b2o$o2bo$b2o!")
    player.sees(f"4 × 3, 6 cells, {price} energy")
    held = player.page.locator(".stamp[aria-pressed=true] .price b")
    expect(held).to_have_text(str(price))
    expect(player.button("Load as the whole board")).to_be_hidden()
    player.click(16, 16)
    player.shows(coloured(AMBER, *picture(14, 15, ".##.", "#..#", ".##.")))

    expect(held).to_have_text(str(price + PRICES.repeat))
    player.press("Library")
    player.sees(f"{price + PRICES.repeat} energy, as a repeat")


def test_custom_match_has_its_settings_a_code_that_works_and_help_for_its_rule(server, new_page):
    page = new_page()
    page.goto(server.url)
    choices = {"Rule": "predator", "Size": "96", "Length": "1", "Empty seats": "level3"}
    page.get_by_role("button", name="Custom room").click()
    for label, value in choices.items():
        page.get_by_label(label).select_option(value)
    host = Tab(page, 96, 96)
    host.press("Create a room")
    host.sees("Paint the most ground in 1:00. Predator rule")
    host.sees("The rest go to Zip")
    host.sees("96 × 96")
    code = host.region("Lobby").get_by_text(re.compile(r"^\w{3} \w{3}$")).inner_text()
    assert page.url.endswith(server.http.get(f"/api/codes/{code}").json()["path"])

    host.press("Help")
    host.sees("Amber eats Sky")
    host.sees("Relight your debris")
    picture_of_rule = "document.querySelector('.scene canvas.cells')?.toDataURL()"
    first = until(page, f"() => {picture_of_rule}")
    until(page, f"first => {picture_of_rule} !== first", arg=first)


@lasting(125, tick_ms=60)
def test_match_is_heard_its_swing_is_seen_and_the_switch_is_remembered(visit):
    player = visit(before=lambda page: page.add_init_script(RECORD_NOTES))
    page = player.page
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "true")
    swing = player.record(".swing, .standing .change")
    player.click_at_the_start((48, 48), (16, 16))
    player.press("Start the match")

    label, chip = swing(r"You.*\|").split("|")
    assert re.fullmatch(r"\+\d\.\d%", chip)
    assert label.strip() == f"You {chip}"
    notes = until(page, "won => notes.join().endsWith(won) && notes.join()", arg=WON)
    assert notes.count(REFUSED) == notes.count(PLACED) == 1

    player.keys("m")
    page.reload()
    player.sees("You win!")
    player.press("More")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    player.press("Sound")
    assert until(page, "() => notes.join()") == PLACED


@lasting(80)
def test_whole_match_is_played_by_keyboard_and_heard(visit):
    commands = []
    player = visit(before=noting(commands))
    page = player.page
    player.hears("Lobby.")
    page.evaluate(ENTER_AT_THE_RESULT)
    player.keys("5", "Enter")
    player.hears("Get ready. You are Amber.")
    player.keys("Shift+ArrowRight", "Shift+ArrowRight")
    expect(page.get_by_role("application")).to_be_focused()
    player.hears("Running.")
    player.keys("Space")
    expect(page.get_by_role("status").filter(has_text="Out of reach")).to_be_attached()
    player.hears("Column 32, row 16, empty. Out of reach")
    player.keys("Shift+ArrowLeft", "ArrowUp", "Space")
    player.shows(coloured(AMBER, *picture(23, 14, "##", "##")))

    player.hears("You came 1st")
    lines = page.get_by_role("log").locator("p").all_text_contents()
    assert re.fullmatch(
        r".* Running\. Placed for \d+ energy\. Finished\. Amber wins\. You came 1st\.",
        " ".join(line for line in lines if "Column" not in line),
    )
    player.keys("i")
    player.hears("Amber, you, 0.1%. Sky 0.0%.")
    expect(player.region("Result")).to_be_focused()

    player.button("Rematch").click(trial=True)  # waits until the result takes presses
    assert "rematch" not in str(commands), "Enter came just after the buzzer"
    player.keys("Enter")
    player.shows([], "ground")


def test_thumb_aims_from_afar_either_way_up_and_only_the_button_places(visit):
    player = visit(host=True, **PHONE)
    page, pad = player.page, player.page.locator(".pad")
    player.button("Start the match").tap()
    page.get_by_role("button", name="Block").tap()
    player.is_in("Running")
    player.shows(picture(15, 15, "##", "##"), "overlay")

    page.touchscreen.tap(*player.point(12, 12))
    player.shows(picture(11, 11, "##", "##"), "overlay")
    player.swipe([player.point(50, 45)], [player.point(54, 43)])
    player.shows(picture(15, 9, "##", "##"), "overlay")
    expect(pad).to_contain_text("+4 ground")

    for width, height, down, corner in [(390, 844, 4, (17, 13)), (658, 320, -4, (19, 9))]:
        page.set_viewport_size({"width": width, "height": height})
        player.drawn()
        box, side = pad.bounding_box(), player.point(1, 0)[0] - player.point(0, 0)[0]
        x, y = box["x"] + 40, box["y"] + 20
        player.swipe([(x, y)], [(x + 2 * side, y + down * side)])
        player.shows(picture(*corner, "##", "##"), "overlay")
        assert page.evaluate(SPILL) == [0, 0, 1]

    fingers = [player.point(20, 20), player.point(40, 20)]
    player.swipe(fingers, fingers)
    player.drawn()
    assert player.read("ground") == {}
    player.button("Place").tap()
    player.shows(coloured(AMBER, *picture(19, 9, "##", "##")))
    audit(page)


def test_sketch_drawn_on_a_dead_network_is_not_placed_until_it_has_a_price(visit, relay):
    commands = []
    player = visit(host=True, origin=relay.url, before=noting(commands))
    player.press("Start the match")
    player.is_in("Running")
    player.keys("d")
    relay.strand()
    player.drag((14, 14), (16, 14))
    player.sees("waiting for its price")
    expect(player.button("Place sketch")).to_be_disabled()
    player.keys("Enter")
    player.press("Try now")
    shown = player.page.get_by_text(re.compile(r"^3 cells · \d+ energy$")).inner_text()
    relay.cut()  # or the refresh would go down a dead connection
    relay.mend()
    player.page.reload()
    player.ready().sees(shown)
    player.press("Place sketch")
    player.shows_some(colour=AMBER)
    limits = [each["max_cost"] for each in commands if each["type"] == "place"]
    assert limits == [int(shown.split()[3])]


def test_sketchs_price_has_room_in_a_small_window_with_a_mouse(visit):
    player = visit(host=True, viewport={"width": 568, "height": 320})
    player.press("Start the match")
    player.is_in("Running")
    player.keys("d")
    player.drag((14, 14), (16, 14))
    price = player.page.get_by_text(re.compile(r"^3 cells · \d+ energy$")).bounding_box()
    assert price["width"] > price["height"]


def test_first_visit_takes_at_most_20_requests_and_140_kb(server, visit):
    """As far as its first forecast, with headers. Over plain HTTP a browser takes only gzip."""
    answers = []
    player = visit(
        origin=server.url.replace("127.0.0.1", LAN_HOST),
        before=lambda page: page.context.on("response", lambda answer: answers.append(answer)),
    )
    player.press("Start the match")
    player.hover(16, 16)
    player.sees(re.compile(r"\+\d+.* ground"))

    def size_of(answer):
        lines = "".join(f"{name}: {value}\r\n" for name, value in answer.headers.items())
        return len(lines) + int(answer.headers.get("content-length") or len(answer.body()))

    sizes = [(each.url, size_of(each)) for each in answers]
    assert len([*sizes, "the socket"]) <= 20, sizes
    assert 50_000 < sum(size for _, size in sizes) <= 140_000, sizes
