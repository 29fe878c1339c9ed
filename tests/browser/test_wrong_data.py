"""A server that starts on the wrong data costs nobody their player."""

import pytest
from playwright.sync_api import expect

from multilife.puzzles.path import PATH
from tests.servers import eventually
from tests.web.test_pupils import Classroom
from tests.web.test_puzzles import FIRST

from .audit import audit
from .classroom import Computer
from .device import Device, ask_as, new_player, storage_of
from .tab import isolated
from .test_puzzles import bearer, bench

UNKNOWN = "This server does not know your player"
NO_SUCH_PLAYER = {"status": 404, "json": {"code": "no_such_player", "message": "No such player."}}


@pytest.fixture
def server(start_server):
    return start_server()


def restart(server, folder):
    server.kill()
    server.settings["data_dir"] = server.settings["data_dir"].with_name(folder)
    server.start()


def profile_link(device):
    return device.open("/player").page.get_by_role("link", name="public profile")


def test_visitor_plays_meanwhile_and_is_their_old_player_once_the_data_is_back(server, new_page):
    ada = new_player(server, "Ada")
    handing = {"title": "Year 7", "puzzles": [FIRST]}
    class_id = server.http.post("/api/classes", json=handing, headers=bearer(ada)).json()["id"]
    laptop = Device(new_page(), server.url, storage_of(ada))
    stand_ins = set()
    for _ in range(2):
        restart(server, "wrong")
        if not stand_ins:
            for path in ("/", "/player", "/puzzles", "/teach", f"/puzzle/{FIRST}"):
                laptop.open(path).sees(UNKNOWN)
            audit(laptop.page)
        laptop.open(f"/r/{server.create_room()['id']}").ready().plays("Amber")
        stand_ins.add(profile_link(laptop).get_attribute("href"))
        laptop.sees("Kept in case the server knows this player again")

        restart(server, "data")
        laptop.open(f"/class/{class_id}").sees("No pupils yet")
        expect(profile_link(laptop)).to_have_attribute("href", f"/p/{ada['id']}")
        laptop.is_named("Ada")
    assert len(stand_ins - {f"/p/{ada['id']}"}) == len(stand_ins) == 1


def test_try_waits_for_its_player_or_its_pupil_while_the_data_is_wrong(server, new_page):
    room, ada = Classroom(server, "Bo"), new_player(server, "Ada")
    laptop = Device(new_page(), server.url, storage_of(ada))
    tab = bench(laptop.page, server, FIRST)
    desk = Computer(new_page(), server).open(f"/class/{room.id}")
    desk.enter("Your code", room.rows("code")[0][0])
    desk.open_puzzle()
    restart(server, "wrong")
    for solver in tab, desk:
        solver.click(*PATH[FIRST].answer[0].cells[0])
        solver.keys("End")
    tab.says("This try is kept for your earlier player.")
    expect(laptop.page.get_by_title("Your best")).to_have_accessible_name("3 of 3 stars")
    desk.sees("There is no such class")

    restart(server, "data")
    room.teacher.http = server.http
    laptop.open("/").sees("Your try at “A birth” was sent and counted.")
    desk.open("/")
    assert eventually(lambda: room.rows("work")[0][0])[FIRST]["tries"] == 1


def test_stand_in_gives_way_though_the_server_knows_it_too(sqlite_node, new_page):
    server, ada = sqlite_node, new_player(sqlite_node, "Ada")
    laptop = Device(new_page(), server.url, storage_of(ada))

    def refuse_ada(call):
        is_ada = ada["key"] in call.request.headers.get("authorization", "")
        return call.fulfill(**NO_SUCH_PLAYER) if is_ada else call.continue_()

    laptop.page.route("**/api/**", refuse_ada)
    laptop.open("/").page.get_by_role("button", name="Sandbox", exact=True).click()
    room = laptop.ready().page.url.rpartition("/")[2]
    assert ada["id"] not in laptop.own_link()
    laptop.page.unroute("**/api/**")

    laptop.open("/").sees("Your sandboxes")
    assert ada["id"] in laptop.own_link()
    eventually(lambda: [each["id"] for each in ask_as(server, ada, path="/rooms").json()] == [room])


def test_key_that_the_server_does_not_know_goes_only_when_its_owner_says_so(sqlite_node, new_page):
    ada = new_player(sqlite_node, "Ada")
    ask_as(sqlite_node, ada, "DELETE")
    phone = Device(new_page(), sqlite_node.url, storage_of(ada))
    phone.own_link()
    phone.press("Close")
    for choice in ("Keep the key", "Remove it for good"):
        assert ada["key"] in str(phone.stored())
        phone.press("Switch back")
        phone.sees(f"This server does not know {isolated('Ada')}")
        phone.press(choice)
    phone.sees(f"{isolated('Ada')} is removed")
    assert ada["key"] not in str(phone.stored())
    assert ask_as(sqlite_node, phone.player()).is_success


def test_browser_too_full_for_a_second_key_keeps_the_first_and_plays_as_a_guest(
    sqlite_node, new_page
):
    ada = new_player(sqlite_node, "Ada")
    ask_as(sqlite_node, ada, "DELETE")
    phone = Device(new_page(), sqlite_node.url, storage_of(ada))
    phone.page.evaluate("""() => {
      for (let size = 1 << 22; size; size >>= 1) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
      }
    }""")
    phone.open(f"/r/{sqlite_node.create_room()['id']}").ready().plays("Amber")
    assert phone.player()["key"] == ada["key"]
