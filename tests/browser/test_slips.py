"""What a clumsy visitor does by mistake loses nothing."""

import json

from playwright.sync_api import expect

from .tab import PHONE, SKY, picture

BLOCK = picture(20, 20, "##", "##")
# So that a toast does not go by itself
HOLD_LONG_TIMERS = """() => {
  const set = setTimeout;
  window.setTimeout = (work, ms, ...more) => (ms >= 4500 ? 0 : set(work, ms, ...more));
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
    expect(host.button("Place sketch")).to_be_hidden()


def test_dead_network_is_told_and_the_sketch_that_it_swallowed_comes_back(visit, relay):
    host = visit(host=True, origin=relay.url)
    host.press("Start")
    host.sees("Running")
    host.drag((20, 20), (21, 20))
    host.drag((20, 21), (21, 21))
    host.sees("4 cells")
    relay.strand()
    host.keys("Enter")
    host.sees("The server is not answering")
    host.is_in("No answer")
    host.press("Try now")
    host.sees("Running")
    host.ready().press("Place sketch")
    host.shows(BLOCK)


def test_word_that_there_is_no_connection_goes_once_there_is_one(visit, relay):
    host = visit(host=True, origin=relay.url)
    host.page.evaluate(HOLD_LONG_TIMERS)
    relay.strand()
    host.press("Start")
    relay.cut()
    toast = host.page.get_by_text("No connection to the room.")
    expect(toast.first).to_be_visible()
    relay.mend()
    host.page.evaluate("dispatchEvent(new Event('online'))")
    expect(toast.filter(visible=True)).to_have_count(0)


def test_prompts_take_turns_and_a_double_press_dismisses_only_one(visit):
    host = visit(host=True, **PHONE)
    host.press("Start")
    host.is_in("Running")
    host.page.touchscreen.tap(*host.point(5, 5))
    expect(host.button("Place sketch")).to_be_visible()
    host.page.get_by_role("tab", name="Host").click()

    host.drop("notes.txt", "This is no pattern.")
    host.sees("That pattern cannot be used")
    expect(host.button("Place sketch")).to_be_hidden()
    host.button("Dismiss").dblclick(delay=30)
    host.sees("1 cell")

    host.drop("glider.rle", "bo$2bo$3o!")
    expect(host.button("Place")).to_be_visible()
    expect(host.button("Clear")).to_be_hidden()


def test_invited_friend_is_asked_their_name_once_and_can_play_meanwhile(visit):
    host, friend = visit(host=True), visit()
    question = friend.button("Enter my name")
    friend.sees("Others see you as")
    expect(host.button("Enter my name")).to_be_hidden()
    friend.click(20, 20)
    host.shows({(20, 20): SKY})

    made_up = friend.page.get_by_title("Change your name").inner_text()
    friend.press("Enter my name")
    expect(friend.page.get_by_label("Shown in this room")).to_be_focused()
    friend.page.keyboard.insert_text("\u200b\u2800")
    friend.keys("Enter")
    expect(friend.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("name")
    expect(friend.page.get_by_title("Change your name")).to_have_text(made_up)
    friend.page.get_by_label("Shown in this room").fill("Zoë")
    friend.keys("Enter")
    host.sees("Zoë")
    expect(question).to_be_hidden()

    shy = visit()
    shy.press("Not now")
    shy.page.reload()
    expect(shy.ready().button("Enter my name")).to_be_hidden()
