"""The main flows, in Firefox and WebKit. With SCREENSHOTS set to a folder, they leave pictures."""

import pytest

from tests.browser.tab import AMBER, CELLS, SKY, coloured, picture
from tests.servers import eventually

from . import drivers, noting_errors
from .visitor import Visitor

# A script in the page is against its policy. That this is noted shows that errors would have been.
TRESPASS = "document.head.appendChild(document.createElement('script')).text = '0'"


@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore:setting remote_server_addr")
@pytest.mark.parametrize("engine", [drivers.firefox, drivers.webkit])
def test_main_flows_work_with_no_uncaught_error(engine, tmp_path, start_server, connect):
    """One test, as a browser takes longer to start than a flow does to run."""
    server = start_server(command=noting_errors.__file__, play_generations=100, play_tick_ms=20)
    with engine(tmp_path) as browser:
        visitor = Visitor(engine.__name__, browser)
        play_and_watch_the_replay(visitor, server)
        share_a_sandbox(visitor, server, connect)
        solve_a_puzzle(visitor, server)
        browser.run(TRESPASS)
        errors = eventually(lambda: browser.run("return sessionStorage.errors"))
    assert errors.splitlines() == ["/puzzle/first-birth: inline"]
    assert server.log() == ""


def play_and_watch_the_replay(visitor, server):
    visitor.open(server.url, side=128)
    visitor.sees("Next rival")
    visitor.picture("home")
    visitor.press("Play")
    visitor.sees("The clock waits for you")
    visitor.key("5")
    visitor.hover(32, 32)
    visitor.sees("+4 ground")
    assert len(visitor.read("forecast")) == 4
    visitor.picture("match")
    visitor.click(32, 32)
    visitor.sees("You placed 1 shape")
    cells = visitor.read()
    assert CELLS[0] in cells.values()
    visitor.reaches("Watch the replay")
    visitor.picture("result")

    visitor.press("Watch the replay")
    visitor.press("To the end")
    visitor.shows(cells)
    visitor.picture("replay")


def share_a_sandbox(visitor, server, connect):
    room = server.create_room(width=40, height=40)
    visitor.open(f"{server.url}/r/{room['id']}", side=40)
    visitor.sees("You are Amber")
    friend = connect(room, on=server)
    friend.do("join", name="Ada")
    visitor.click(5, 7)
    friend.until(lambda _: (5, 7) in friend.live())
    block = picture(20, 20, "##", "##")
    friend.do("place", cells=block)
    visitor.shows({(5, 7): AMBER, **coloured(SKY, *block)})
    visitor.picture("sandbox")
    visitor.press("Library")
    visitor.sees("Beehive")
    visitor.picture("library")


def solve_a_puzzle(visitor, server):
    visitor.open(f"{server.url}/puzzle/first-birth", side=9)
    visitor.shows([(3, 3), (5, 3)])
    visitor.click(4, 5)
    visitor.press("Run")
    visitor.sees("Solved!")
    visitor.sees("This try is counted.")
    visitor.picture("puzzle")
