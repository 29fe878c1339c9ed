import json
import re

import pytest
from playwright.sync_api import expect

from .tab import AMBER, SKY, Tab

# A headless tab is always visible, so this does to the page what a browser does to a hidden one.
HIDE = """() => {
  const [real, waiting] = [requestAnimationFrame, []];
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  window.requestAnimationFrame = (draw) => waiting.push(draw);
  window.reveal = () => {
    delete document.hidden;
    window.requestAnimationFrame = real;
    document.dispatchEvent(new Event("visibilitychange"));
    return waiting.map((draw) => draw()).length;
  };
}"""


def test_lost_connection_is_shown_and_mends_with_the_seat_and_the_board(visit, relay):
    other, player = visit(), visit(origin=relay.url)
    relay.cut()
    player.sees("Connection lost")
    other.sees("away")
    other.click(3, 3)
    other.shows({(3, 3): AMBER})

    relay.mend()
    player.shows({(3, 3): AMBER})
    expect(player.page.get_by_text("Connection lost")).to_be_hidden()
    player.ready().click(4, 4)
    other.shows({(3, 3): AMBER, (4, 4): SKY})


def test_phone_that_wakes_with_a_dead_socket_is_back_in_its_seat_at_once(visit, relay):
    player = visit(origin=relay.url)
    player.page.evaluate(HIDE)
    relay.strand()
    with player.page.expect_websocket(timeout=4000):  # silence alone is noticed after 9 s or more
        player.page.evaluate("reveal()")
    player.ready().click(4, 4)
    player.shows({(4, 4): AMBER})


def test_placement_is_pending_until_the_server_answers(visit, relay):
    player = visit(origin=relay.url)
    relay.hold()
    player.click(3, 3)
    player.page.mouse.move(0, 0)
    player.drawn()
    assert list(player.read("overlay")) == [(3, 3)]
    assert player.read() == {}
    relay.mend()
    player.shows({(3, 3): AMBER})
    player.shows([], "overlay")


def test_refusal_says_why_and_leaves_nothing_pending(room, visit):
    def spoil_key(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: server.send(text.replace(room["host_token"], "not-the-key")))

    pretender = visit(host=True, before=lambda page: page.route_web_socket("**/ws/**", spoil_key))
    pretender.click(3, 3)
    pretender.page.mouse.move(0, 0)
    expect(pretender.page.locator(".toast")).to_contain_text("host")
    pretender.shows([], "overlay")
    assert pretender.read() == {}


def test_missed_frame_is_mended_by_a_snapshot(visit):
    dropped = []

    def drop_first_diff(socket):
        def forward(message):
            if message[0] == 3 and not dropped:
                dropped.append(message)
            else:
                socket.send(message)

        socket.connect_to_server().on_message(forward)

    player = visit(before=lambda page: page.route_web_socket("**/ws/**", drop_first_diff))
    player.click(3, 3)
    player.click(9, 9)
    player.shows([(3, 3), (9, 9)])
    assert dropped


def intercept(change):
    """Passes each of the server's messages through `change`, which returns what to send on."""

    def route(socket):
        socket.connect_to_server().on_message(lambda message: socket.send(change(message)))

    return lambda page: page.route_web_socket("**/ws/**", route)


def test_corrupted_board_is_noticed_and_mended(visit):
    spoiling = True

    def spoil_snapshots(message):
        if message[0] != 1 or not spoiling:
            return message
        # Its header ends with the size and a count of 0. This lists one cell: Sky at (0, 0).
        return message.replace(bytes([40, 40, 0]), bytes([40, 40, 1, 2]))

    player = visit(before=intercept(spoil_snapshots))
    player.shows({(0, 0): SKY})
    spoiling = False
    player.click(3, 3)
    player.shows({(3, 3): AMBER})


def test_tab_that_gets_no_animation_frames_draws_nothing_and_is_right_in_its_first(visit):
    host, hidden = visit(host=True), visit(watch=True)
    hidden.drawn()
    hidden.page.evaluate(HIDE)
    host.press("Random")
    host.press("Start")
    expect(host.generation).to_have_text(re.compile(r"\d\d"))
    host.press("Stop")
    host.sees("Stopped")
    assert hidden.read() == {}
    assert hidden.page.evaluate("reveal()") < 10, "it asked for a frame for each generation"
    hidden.shows(host.read())


def test_page_carries_on_in_its_seat_after_the_server_is_killed(start_server, new_page):
    server = start_server()
    room = server.create_room(width=40, height=40)
    first, second = Tab(new_page(), 40, 40), Tab(new_page(), 40, 40)
    for player in (first, second):
        player.page.goto(f"{server.url}/r/{room['id']}")
        player.ready()
    first.page.close()
    second.click(3, 3)
    second.page.mouse.move(0, 0)
    second.shows([], "overlay")
    server.kill()
    second.sees("Connection lost")
    server.start()
    expect(second.page.get_by_text("Connection lost")).to_be_hidden(timeout=20_000)
    second.ready().plays("Sky")
    second.click(4, 4)
    second.shows({(3, 3): SKY, (4, 4): SKY})


def test_join_whose_answer_is_lost_is_retried_and_a_pause_is_told_and_cleared(visit):
    trouble = {"paused": True, "answers": ["unconfirmed"]}

    def stall(message):
        if isinstance(message, bytes):
            return message
        fields = json.loads(message)
        if "token" in fields and trouble["answers"]:
            code = trouble["answers"].pop()
            fields = {"type": "error", "id": fields["id"], "code": code, "message": "Stalled."}
        elif fields["type"] == "status":
            fields["paused"] = trouble["paused"]
        return json.dumps(fields)

    player = visit(before=intercept(stall))
    player.plays("Amber")
    player.sees("The room is paused")
    trouble["paused"] = False
    player.press("Leave your seat")
    expect(player.page.get_by_text("The room is paused")).to_be_hidden()


@pytest.mark.parametrize(
    ("code", "reason"),
    [(1013, "This server is full."), (4404, "This room's stored data is damaged.")],
)
def test_reason_for_closing_is_shown(server, room, new_page, code, reason):
    page, sockets = new_page(), []
    page.route_web_socket("**/ws/**", lambda socket: sockets.append(socket))
    page.goto(f"{server.url}/r/{room['id']}")
    visitor = Tab(page, 40, 40)
    visitor.first(sockets).close(code=code, reason=reason)
    visitor.sees(reason)
