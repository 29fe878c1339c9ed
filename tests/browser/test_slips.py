"""What a clumsy visitor does by mistake loses nothing."""

import json

from playwright.sync_api import expect

from .tab import SKY, Tab, picture

BLOCK = picture(20, 20, "##", "##")

ENTER_AT_THE_RESULT = """() => {
  const card = document.querySelector("#result");
  const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true });
  new MutationObserver(() => card.hidden || card.dispatchEvent(enter))
    .observe(card, { attributeFilter: ["hidden"] });
}"""


def sent_by(commands):
    """Lists each command's action, or else its type, as the page sends it."""

    def note(text):
        command = json.loads(text)
        commands.append(command.get("action", command["type"]))

    return lambda page: page.on("websocket", lambda socket: socket.on("framesent", note))


def test_second_press_is_not_taken_by_what_has_come_under_it(visit):
    commands = []
    host = visit(host=True, before=sent_by(commands))
    host.button("Start").dblclick(delay=60)
    host.sees("Running")
    host.button("Help").dblclick()
    expect(host.page.get_by_role("dialog")).to_be_visible()
    host.button("Close").dblclick()
    host.keys("p")
    host.sees("Stopped")
    assert commands.count("stop") == 1
    expect(host.page.locator("#sketch")).to_be_hidden()


def test_dead_network_is_told_and_the_sketch_that_it_swallowed_comes_back(visit, relay):
    host = visit(host=True, origin=relay.url)
    host.press("Start")
    host.sees("Running")
    host.drag((20, 20), (21, 20))
    host.drag((20, 21), (21, 21))
    expect(host.page.locator("#sketch")).to_contain_text("4 cells")
    relay.strand()
    host.keys("Enter")
    host.sees("The server is not answering")
    expect(host.page.locator("#phase")).to_have_text("No answer")
    host.press("Try now")
    host.sees("Running")
    host.ready().press("Place sketch")
    host.shows(BLOCK)


def test_match_survives_a_lost_worker_a_double_click_and_a_refresh(server, new_page):
    room = server.create_room(mode="match", width=64, height=64, bots="none")
    commands = []
    player = Tab(new_page(), 64, 64)
    page = player.page
    sent_by(commands)(page)
    page.route("**/worker-*.js", lambda call: call.abort())
    page.goto(f"{server.url}/r/{room['id']}")
    player.ready().sees("Others see you as")
    player.keys("5", "Enter")
    expect(page.locator("#ask-name")).to_be_hidden()
    player.hover(16, 16)
    player.sees("No forecast")
    page.unroute("**/worker-*.js")
    player.sees("+4 ground")

    expect(page.locator("#phase")).to_have_text("Running")
    page.mouse.dblclick(*player.point(16, 16))
    player.sees("2 of 6")
    page.reload()
    player.sees("2 of 6")
    assert commands.count("place") == 1


def test_enter_just_after_the_buzzer_calls_no_rematch(server, new_page):
    room = server.create_room(mode="match", width=64, height=64, tick_ms=20, generations=50)
    commands = []
    player = Tab(new_page(), 64, 64)
    sent_by(commands)(player.page)
    player.page.goto(f"{server.url}/r/{room['id']}")
    player.ready().page.evaluate(ENTER_AT_THE_RESULT)
    player.press("Start the match")
    player.button("Rematch").click(trial=True, timeout=20_000)
    assert "rematch" not in commands
    player.keys("Enter")
    player.sees("Get ready")


def test_invited_friend_is_asked_their_name_once_and_can_play_meanwhile(visit):
    host, friend = visit(host=True), visit()
    question = friend.page.locator("#ask-name")
    friend.sees("Others see you as")
    expect(host.page.locator("#ask-name")).to_be_hidden()
    friend.click(20, 20)
    host.shows({(20, 20): SKY})

    made_up = friend.page.locator("#name").inner_text()
    friend.press("Enter my name")
    friend.page.keyboard.insert_text("\u200b\u2800")
    friend.keys("Enter")
    expect(friend.page.locator("#rename .problem")).to_contain_text("name")
    expect(friend.page.locator("#name")).to_have_text(made_up)
    friend.page.get_by_label("Shown beside").fill("Zoë")
    friend.keys("Enter")
    host.sees("Zoë")
    expect(question).to_be_hidden()

    shy = visit()
    shy.press("Not now")
    shy.page.reload()
    expect(shy.ready().page.locator("#ask-name")).to_be_hidden()
