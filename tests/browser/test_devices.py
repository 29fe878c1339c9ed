"""A player loses devices, and comes back."""

from playwright.sync_api import expect

from tests.servers import eventually

from .device import Device, ask_as, link_of, new_player, storage_of
from .tab import PHONE, isolated


def is_host_key(server, room, key):
    headers = {"Authorization": f"Bearer {key}"}
    return server.http.get(f"/api/rooms/{room['id']}/host", headers=headers).is_success


def code_shown_on(device):
    shown = device.page.get_by_role("region", name="Your recovery code").locator("b")
    expect(shown).to_be_visible()
    return shown.inner_text()


def bring(device, code):
    device.page.get_by_label("Your recovery code, or").fill(code)
    device.press("Bring it here")


def test_a_player_loses_a_phone_revokes_it_clears_their_laptop_and_comes_back(
    server, room, new_page
):
    ada, host_key = new_player(server, "Ada"), f"host:{room['id']}"
    laptop = Device(new_page(), server.url, {**storage_of(ada), host_key: room["host_token"]})
    phone = Device(new_page(**PHONE), server.url)
    phone.page.goto(laptop.own_link())
    phone.sees(f"You now play as {isolated('Ada')}")
    phone.open("/").page.get_by_role("link", name="Get a recovery code").click()
    phone.press("Make a recovery code")
    code = code_shown_on(phone)
    phone.page.reload()
    assert code_shown_on(phone) == code
    phone.press("I have written it down")
    assert code not in str(phone.stored())

    laptop.open("/player").press("Remove…")
    laptop.press("Shut out")
    expect(laptop.page.get_by_role("dialog")).to_be_hidden()
    assert not is_host_key(server, room, room["host_token"])
    phone.open("/").sees("this device was removed")
    assert ask_as(server, phone.player()).status_code == 403

    laptop.open("/healthz").page.evaluate("localStorage.clear()")
    laptop.page.context.clear_cookies()
    bring(laptop.open("/player"), code[:-1] + ("B" if code[-1] != "B" else "C"))
    laptop.sees("This code does not work")
    # The server takes the code, and its answer is lost.
    laptop.page.route("**/api/devices", lambda call: (call.fetch(), call.abort()), times=1)
    bring(laptop, code.lower())
    laptop.press("Try again")
    laptop.sees(f"You now play as {isolated('Ada')}")
    assert code_shown_on(laptop) != code
    [own] = ask_as(server, laptop.player(), path="/rooms").json()
    assert (laptop.player()["id"], own["id"]) == (ada["id"], room["id"])
    assert is_host_key(server, room, own["host_token"])


def test_a_key_that_two_devices_shared_is_taken_from_the_other(server, new_page):
    ada = new_player(server, "Ada")
    laptop = Device(new_page(), server.url, storage_of(ada)).open("/player")
    laptop.press("Shut out all others…")
    laptop.press("Shut out")
    expect(laptop.page.get_by_role("dialog")).to_be_hidden()
    assert ask_as(server, ada).status_code == 403
    assert len(ask_as(server, laptop.player(), path="/devices").json()) == 1
    assert ada["key"] not in str(laptop.stored())


def test_a_player_outlasts_the_clearing_of_storage_but_not_leaving(server, new_page):
    ada = new_player(server, "Ada")
    safari = Device(new_page(), server.url).open(link_of(ada))
    safari.sees("You now play as")
    eventually(lambda: len(safari.page.context.cookies()) == 2)
    before = safari.player()
    assert before["key"] not in safari.page.evaluate("document.cookie")
    safari.open("/healthz").page.evaluate("localStorage.clear()")
    safari.open("/player").is_named("Ada")
    assert safari.player() == before

    safari.press("Leave…")
    safari.press("Leave")
    expect(safari.page.get_by_role("dialog")).to_be_hidden()
    assert (safari.player(), safari.page.context.cookies()) == (None, [])
    assert [ask_as(server, each).status_code for each in (before, ada)] == [403, 200]
