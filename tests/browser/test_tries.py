"""Each try at a puzzle counts once, and the page says what became of it."""

from pathlib import Path

from playwright.sync_api import expect

from multilife.puzzles.daily import make_daily
from multilife.puzzles.path import PATH
from tests.web.test_puzzles import FIRST, answer_to

from . import set_day
from .chromium import LAN_HOST
from .device import Device, new_player, storage_of
from .test_puzzles import Bench, bearer, bench

KEPT = "Your tries are kept in this browser"
COUNTED = "Your try at “A birth” was sent and counted."


def tries_of(server, player):
    progress = server.http.get(f"/api/puzzles/{FIRST}/progress", headers=bearer(player)).json()
    return progress["tries"] if progress else 0


def released_try(player, n=0, **more):
    """As the last release left one waiting."""
    made = {"puzzle": FIRST, "classId": None, "answer": [], "solved": False}
    return {**made, "player": player and player["id"], "id": f"1798000000000-0.{n}", **more}


def waiting(*tries):
    return {"puzzle-attempts": {"format": 1, "attempts": tries}}


def test_try_whose_reply_is_lost_counts_once_though_two_tabs_send_it(server, new_page):
    ada = new_player(server, "Ada")
    laptop = Device(new_page(), server.url, storage_of(ada))
    tab, context = bench(laptop.page, server, FIRST), laptop.page.context
    context.route("**/attempts", lambda call: (call.fetch(), call.abort()))
    tab.press("To the end")
    tab.says("This try is waiting to be sent.")
    other = Device(context.new_page(), server.url).open("/")
    other.sees(KEPT)
    context.unroute_all(behavior="wait")
    other.sees(COUNTED)
    tab.says("This try is counted.")
    assert tries_of(server, ada) == 1
    other.press("Dismiss")
    expect(tab.page.get_by_text(COUNTED)).to_be_hidden()


def test_try_made_offline_is_sent_from_a_room(server, room, new_page):
    laptop = Device(new_page(), server.url)
    tab = bench(laptop.page, server, FIRST)
    laptop.page.context.set_offline(True)
    tab.press("To the end")
    tab.sees(KEPT)
    laptop.page.goto("about:blank")
    laptop.page.context.set_offline(False)
    laptop.open(f"/r/{room['id']}").press("Not now")  # the tray first asks for a name
    laptop.sees(COUNTED)
    laptop.press("Dismiss")
    expect(laptop.page.get_by_text(COUNTED)).to_be_hidden()
    assert tries_of(server, laptop.player()) == 1


def test_released_browsers_tries_go_each_to_its_player_and_each_fate_is_told(server, new_page):
    ada, bo = new_player(server, "Ada"), new_player(server, "Bo")
    tries = [released_try(ada, 1), released_try(bo, 2), released_try(None, 3)]
    tries += [released_try(ada, 4, classId="class-gone"), released_try(ada, 5, puzzle="own-gone")]
    stored = {**storage_of(ada), f"other-player:{bo['key']}": bo, **waiting(*tries)}
    laptop = Device(new_page(), server.url.replace("127.0.0.1", LAN_HOST), stored).open("/teach")
    notes = laptop.page.get_by_role("complementary").get_by_role("listitem")
    told = [
        f"Your 2 tries at “{FIRST}” were sent and counted.",
        f"Your try at “{FIRST}” was counted for you, but not in your class. There is no class",
        "Your try at “own-gone” was not saved. There is no puzzle with this id.",
    ]
    expect(notes).to_contain_text(told)
    assert (tries_of(server, ada), tries_of(server, bo)) == (3, 1)
    laptop.open("/player")
    expect(notes).to_have_count(2)
    laptop.press("Switch back")
    expect(notes).to_have_text([f"Your try at “{FIRST}” was sent and counted."])


def test_full_outbox_drops_its_oldest_miss_and_says_so(server, new_page):
    ada = new_player(server, "Ada")
    tries = [released_try(ada, 0, solved=True), released_try(ada, 1, puzzle="wink")]
    tries += [released_try(ada, n) for n in range(2, 1000)]
    laptop = Device(new_page(), server.url, {**storage_of(ada), **waiting(*tries)})
    laptop.page.route("**/attempts", lambda call: call.abort())
    bench(laptop.page, server, FIRST).press("To the end")
    laptop.sees("Your try at “wink” was dropped, as too many were waiting to be sent.")


def test_daily_that_was_solved_offline_is_told_that_its_day_is_over(start_server, new_page):
    server = start_server(command=set_day.__file__)
    day = Path(server.folder.name, "day")
    day.write_text("2027-01-01")
    daily = make_daily("2027-01-01")
    answers = [{"puzzle": daily.puzzle.id, "player": None, "answer": answer_to(daily)}]
    laptop = Device(new_page(), server.url, {"puzzle-answers": {"format": 1, "answers": answers}})
    tab = Bench(laptop.open("/puzzle/daily").page, 80, 80).ready()
    laptop.page.context.set_offline(True)
    tab.press("To the end")
    tab.says("This try is waiting to be sent.")
    day.write_text("2027-01-02")
    laptop.page.context.set_offline(False)
    tab.says(f"That would have won {daily.puzzle.engine:,} cells.")
    tab.says("This try came after the day was over, and did not score.")
    laptop.open("/").sees(
        "“The daily for January 1, 2027” reached the server after that day was over"
    )


def test_progress_that_did_not_load_is_said_and_can_be_loaded_again(server, new_page):
    ada = new_player(server, "Ada")
    solved = {"placements": answer_to(PATH[FIRST])}
    server.http.post(f"/api/puzzles/{FIRST}/attempts", json=solved, headers=bearer(ada))
    laptop = Device(new_page(), server.url, storage_of(ada))
    for path in ("progress", "standing", f"{ada['id']}/puzzles"):
        laptop.page.route(f"**/{path}", lambda call: call.abort())
    laptop.open("/puzzles").sees("Your progress did not load. The server cannot be reached.")
    laptop.sees("Your standing did not load.")
    laptop.page.get_by_role("link", name="A birth", exact=True).click()
    laptop.sees("Your progress did not load. The server cannot be reached.")
    laptop.page.unroute_all()
    laptop.press("Load it again")
    expect(laptop.page.get_by_title("Your best")).to_have_accessible_name("3 of 3 stars")
    expect(laptop.page.get_by_text("did not load")).to_be_hidden()
