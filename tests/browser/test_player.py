"""A player is made, carried to another device, and forgotten."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.servers import eventually
from tests.web.test_puzzles import FIRST

from .chromium import LAN_HOST
from .device import Device, ask_as, link_of, new_player, storage_of
from .tab import PHONE, isolated, until
from .test_puzzles import GIVEN, Bench

MARKUP = "<img src=x>&amp;"
REFUSE_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def lan(server):
    """The server as a device on its network meets it, which is no secure context."""
    return server.url.replace("127.0.0.1", LAN_HOST)


@pytest.fixture
def device(new_page, lan):
    return lambda stored=None, origin=lan, **options: Device(new_page(**options), origin, stored)


def test_released_browser_carries_its_name_rooms_and_experience_to_a_phone(
    server, room, lan, device
):
    released = {
        "name": MARKUP,
        "played": "yes",
        f"host:{room['id']}": room["host_token"],
        "host:long-gone-1": "stale",
    }
    laptop, phone = device(released, server.url), device(**PHONE)
    laptop.page.route("**/api/network", lambda call: call.fulfill(json={"origins": [lan]}))
    with laptop.page.expect_request("**/api/qr.svg") as drawn:
        link = laptop.own_link()
    assert (drawn.value.method, drawn.value.post_data) == ("POST", link)
    assert link.startswith(f"{lan}/player#")
    code = laptop.page.get_by_role("img", name="QR code")
    until(laptop.page, "code => code.naturalWidth", arg=code.element_handle())
    assert laptop.stored().items() >= released.items()

    phone.page.goto(link)
    phone.sees(f"You now play as {isolated(MARKUP)}")
    assert phone.page.url == f"{lan}/player"
    laptop.sees("The device has joined.")
    expect(code).to_be_hidden()
    phone.page.get_by_role("link", name="Go and play").click()
    phone.is_named(MARKUP)
    own = phone.page.get_by_role("region", name="Your sandboxes").get_by_role("listitem")
    expect(own).to_have_text([re.compile(rf"{room['id']}.*you\shost")])
    phone.page.route("**/api/play", lambda call: call.fulfill(json={"id": room["id"]}))
    with phone.page.expect_request("**/api/play") as asked:
        phone.press("Play")
    assert asked.value.post_data_json == {"first_time": False, "maps": True}
    phone.pick_tab("Seats")
    expect(phone.button("Manage seats")).to_be_visible()

    phone.page.go_back()
    phone.page.go_back()
    assert phone.page.url == f"{lan}/player"
    phone.sees(f"This device plays as {isolated(MARKUP)}")
    phone.page.goto(link)
    phone.sees(f"You already play as {isolated(MARKUP)} here")
    with phone.page.expect_response(lambda response: response.request.method == "PATCH"):
        phone.rename("Ada")
    laptop.open("/").is_named("Ada")

    assert phone.player() == {**laptop.player(), "key": phone.player()["key"]} != laptop.player()
    device().open(link.removeprefix(lan)).sees("This link no longer works")
    assert phone.player()["key"] not in " ".join([*laptop.asked, *phone.asked, server.log()])


def test_link_asks_before_it_replaces_a_player_who_can_be_had_back(server, lan, device):
    ada, bob = new_player(server, MARKUP), new_player(server, "Bob")
    tablet = device(storage_of(ada)).open("/player").open(link_of(bob))
    tablet.sees(f"This device already has another player, {isolated(MARKUP)}.")
    tablet.keys("Enter")
    tablet.page.go_back()
    tablet.sees(f"This device plays as {isolated(MARKUP)}")
    tablet.page.go_forward()
    assert tablet.page.url == f"{lan}/player"
    tablet.open(link_of(bob)).press("Don't switch")
    assert tablet.player()["id"] == ada["id"]

    tablet.page.get_by_label("a link from your other device").fill(f" {lan}{link_of(bob)} ")
    tablet.press("Bring it here")
    tablet.press("Switch")
    tablet.is_named("Bob")
    tablet.page.reload()
    others = tablet.page.get_by_role("region", name="Other players")
    expect(others.locator("bdi")).to_have_text([MARKUP])
    tablet.press("Switch back")
    expect(others.locator("bdi")).to_have_text(["Bob"])
    assert tablet.player() == {"format": 2, **ada}
    assert [ask_as(server, each).json()["name"] for each in (ada, bob)] == [MARKUP, "Bob"]


def test_link_does_not_take_the_host_keys_of_a_browser_with_no_player(server, room, device):
    stranger = new_player(server, "Mallory")
    laptop = device({"name": "Ada", f"host:{room['id']}": room["host_token"]})
    laptop.open(link_of(stranger)).press("Switch")
    laptop.page.get_by_role("link", name="Go and play").click()
    laptop.is_named("Mallory")
    assert ask_as(server, stranger, path="/rooms").json() == []
    laptop.open("/player").press("Switch back")
    laptop.is_named("Ada")
    rooms = ask_as(server, laptop.player(), path="/rooms").json()
    assert [each["host_token"] for each in rooms] == [room["host_token"]]


def test_bad_link_says_why_and_changes_nothing(server, lan, device):
    ada, bob, gone = (new_player(server, name) for name in ("Ada", "Bob", "Gone"))
    ask_as(server, gone, "DELETE")
    tablet = device(storage_of(ada))
    for link, message in [
        (link_of(bob)[:-20], "This link is incomplete"),
        (link_of(gone), "That player does not exist"),
        (link_of({**bob, "key": bob["key"][1:]}), "This link no longer works"),
    ]:
        tablet.open(link).sees(message)
        expect(tablet.page.get_by_role("link", name="Go and play")).to_be_visible()
        assert tablet.page.url == f"{lan}/player"
    tablet.page.get_by_label("a link from your other device").fill(f"{lan}/r/some-room-1")
    tablet.press("Bring it here")
    tablet.sees("That is not a whole player's link")

    tablet.page.route(f"**/api/players/{bob['id']}", lambda call: call.abort(), times=1)
    tablet.open(link_of(bob)).sees("The server cannot be reached")
    tablet.press("Try again")
    tablet.sees(f"Switch to {isolated('Bob')}?")
    assert tablet.player() == {"format": 2, **ada}


def test_link_that_no_other_device_could_open_says_so(server, device):
    laptop = device(origin=server.url)
    assert laptop.own_link().startswith(f"{server.url}/player#")
    laptop.sees("This link works on this computer only")
    expect(laptop.page.get_by_role("img", name="QR code")).to_be_hidden()


def test_player_is_forgotten_only_when_confirmed_and_then_on_every_device(server, room, device):
    ada = new_player(server, MARKUP)
    own = {"played": "yes", "recent": [], f"host:{room['id']}": "k", f"seat:{room['id']}:1": "t"}
    laptop = device({**storage_of(ada), **own, "calm": "on"})
    phone = device(storage_of(ada))
    laptop.open("/player")
    with laptop.page.expect_download() as download:
        laptop.press("Download my data")
    assert json.loads(download.value.path().read_text())["players"][0]["name"] == MARKUP
    laptop.press("Forget me…")
    laptop.sees(f"Forget {MARKUP} for good?")
    laptop.press("Keep my player")
    laptop.press("Forget me…")
    laptop.page.route(f"**/api/players/{ada['id']}", lambda call: call.abort(), times=1)
    laptop.press("Forget me for good")
    laptop.sees("The server cannot be reached")
    assert laptop.player()["key"] == ada["key"]
    assert ask_as(server, ada).status_code == 200

    laptop.press("Forget me for good")
    laptop.sees("You are forgotten")
    assert ask_as(server, ada).json()["code"] == "no_such_player"
    assert laptop.stored().keys() == {"calm", "name"}
    assert laptop.stored()["name"] != MARKUP
    assert laptop.page.context.cookies() == []

    assert ada["id"] not in phone.own_link()
    assert ask_as(server, phone.player()).status_code == 200


def test_forgetting_one_player_leaves_the_others_work_and_the_settings(server, lan, device):
    ada, bob = new_player(server, "Ada"), new_player(server, "Bob")
    settings = {"calm": "on", "sound": "off", "reactions": "off", "stamps": "[]"}
    tablet = device({**storage_of(ada), **settings})
    tablet.page.route("**/attempts", lambda call: call.abort())

    def work(title, cell):
        tablet.open("/").page.get_by_role("button", name="Sandbox", exact=True).click()
        room = tablet.ready().page.url
        tablet.press("Make a puzzle")
        tablet.page.get_by_label("Title", exact=True).fill(title)
        desk = Bench(tablet.open(f"/puzzle/{FIRST}").page, 9, 9).ready()
        desk.click(*cell)
        desk.press("To the end")
        desk.says("This try is waiting to be sent.")
        return room.rpartition("/")[2]

    adas_room = work("By Ada", (4, 5))
    tablet.open(link_of(bob)).press("Switch")
    tablet.is_named("Bob")
    bobs_room = work("By Bob", (2, 6))
    tablet.open("/player").press("Forget me…")
    tablet.press("Forget me for good")
    tablet.sees("You are forgotten")
    left = tablet.stored()
    assert left.items() >= settings.items()
    assert f"host:{adas_room}" in left
    assert [each for each in ("Bob", bob["id"], bobs_room) if each in str(left)] == []

    tablet.press("Switch back")
    tablet.is_named("Ada")
    tablet.page.unroute("**/attempts")
    tablet.open("/teach").sees("By Ada")
    tablet.sees("Your try at “A birth” was sent and counted.")
    Bench(tablet.open(f"/puzzle/{FIRST}").page, 9, 9).ready().shows([*GIVEN, (4, 5)])


@pytest.mark.parametrize("is_shared", [True, False])
def test_released_draft_is_forgotten_unless_it_may_be_anothers(server, device, is_shared):
    ada, bob = new_player(server, "Ada"), new_player(server, "Bob")
    draft = {"format": 2, "id": "a-room", "design": {"title": "Nameless"}, "published": None}
    others = {f"other-player:{bob['key']}": bob} if is_shared else {}
    tablet = device({**storage_of(ada), **others, "draft:a-room": draft}).open("/player")
    tablet.press("Forget me…")
    tablet.press("Forget me for good")
    tablet.sees("You are forgotten")
    tablet.open("/teach").sees("Hand out")
    expect(tablet.page.get_by_text("Nameless")).to_have_count(int(is_shared))


def test_faults_keep_the_player_and_a_new_name_is_sent_once_they_pass(server, device):
    ada = new_player(server, "Ada")
    laptop = device(storage_of(ada))
    for fault in (lambda call: call.abort(), lambda call: call.fulfill(status=404, body="Proxy")):
        laptop.page.route("**/api/players/**", fault)
        laptop.open("/").sees("The server's list could not be loaded")
        assert laptop.player()["key"] == ada["key"]
    with laptop.page.expect_response(lambda response: response.request.method == "PATCH"):
        laptop.rename("Grace")
    laptop.page.unroute("**/api/players/**")
    laptop.open("/player").is_named("Grace")
    eventually(lambda: ask_as(server, ada).json()["name"] == "Grace")

    laptop.rename("\u200b")
    laptop.sees("one character that can be seen")
    laptop.is_named("Grace")


def test_browser_that_refuses_storage_plays_and_is_told_that_it_keeps_no_player(
    server, room, device
):
    private = device()
    private.page.add_init_script(REFUSE_STORAGE)
    private.open(link_of(new_player(server, "Ada"))).sees("This browser cannot keep a player")
    private.open(f"/r/{room['id']}").ready().plays("Amber")
