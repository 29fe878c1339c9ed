import contextlib

import pytest
from playwright.sync_api import expect

from .relay import Relay
from .tab import AMBER, SKY


@pytest.fixture
def relay(server):
    with contextlib.closing(Relay(server.url)) as relay:
        yield relay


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
    room["host_token"] = "not-the-key"
    pretender = visit(host=True)
    pretender.click(3, 3)
    pretender.page.mouse.move(0, 0)
    expect(pretender.page.locator("#notice")).to_contain_text("host")
    pretender.shows([], "overlay")
    assert pretender.read() == {}


def test_missed_frame_is_mended_by_a_snapshot(visit):
    dropped = []

    def drop_first_diff(socket):
        def forward(message):
            if message[0] == 2 and not dropped:
                dropped.append(message)
            else:
                socket.send(message)

        socket.connect_to_server().on_message(forward)

    player = visit(before=lambda page: page.route_web_socket("**/ws/**", drop_first_diff))
    player.click(3, 3)
    player.click(9, 9)
    player.shows([(3, 3), (9, 9)])
    assert dropped
