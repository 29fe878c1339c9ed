"""A server that turns a visitor away says why, and the page keeps trying."""

import json
import re

from playwright.sync_api import expect

from .tab import Tab

BUSY = "The server is busy with other matches. This page keeps trying for you."


FIRST = BUSY.replace(" This", " You are number 1 in line. This")


def test_visitors_wait_for_a_full_node_or_stop_waiting(start_server, connect, new_page):
    node = start_server(max_load=0.001)
    first, second = (node.create_room(mode="match", width=64, height=64) for _ in range(2))
    connect(node.http.get("/api/showcase").json(), on=node)  # which takes no space
    occupant = connect(first, on=node)
    page = new_page()
    page.clock.install()
    visitor = Tab(page, 64, 64)

    page.goto(f"{node.url}/r/{second['id']}")
    visitor.sees(BUSY)
    page.get_by_role("link", name="Stop waiting").click()
    page.get_by_role("button", name="Play with friends").click()
    visitor.sees(FIRST)
    with page.expect_response("**/api/play"):
        visitor.press("Play")
    visitor.press("Stop waiting")  # there is one, because Play ended the other wait
    expect(page.get_by_text(FIRST)).to_have_count(0)
    asked = []
    page.on("request", lambda request: request.method == "POST" and asked.append(request))
    page.clock.fast_forward(10_000)
    visitor.drawn()
    assert asked == []

    visitor.press("Play")
    visitor.sees(FIRST)
    occupant.__exit__(None, None, None)
    page.wait_for_url(re.compile("/r/"))


def test_start_is_asked_for_again_until_there_is_space(server, new_page):
    """A lobby loses its space only after two minutes, so the refusal is put in on the way."""
    refusals = [{"code": "server_full", "message": "The server is busy with other matches."}]

    def relay(socket):
        def send(text):
            command = json.loads(text)
            if command.get("action") == "start" and refusals:
                socket.send(json.dumps({"type": "error", "id": command["id"], **refusals[0]}))
            else:
                upstream.send(text)

        upstream = socket.connect_to_server()
        socket.on_message(send)

    page = new_page()
    page.route_web_socket("**/ws/**", relay)
    page.goto(f"{server.url}/r/{server.create_room(mode='match', width=64, height=64)['id']}")
    visitor = Tab(page, 64, 64).ready()
    visitor.press("Start the match")
    visitor.sees(BUSY)
    refusals.clear()
    expect(visitor.region("Countdown")).to_be_visible()
    expect(page.get_by_text(BUSY)).to_have_count(0)


def test_a_page_that_the_server_does_not_know_as_its_own_is_told(server, room, new_page):
    """As behind a proxy that rewrites Host."""
    page = new_page()
    page.route_web_socket("**/ws/**", lambda socket: sockets.append(socket))
    sockets = []
    page.route("**/ws/**", lambda call: call.fulfill(response=call.fetch(headers={"Host": "x"})))
    page.goto(f"{server.url}/r/{room['id']}")
    visitor = Tab(page, 40, 40)
    visitor.first(sockets).close(code=1006)
    visitor.sees("The server does not know itself by this address")
