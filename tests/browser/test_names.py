"""A name stays where it was given, and a host stays in charge of theirs."""

import pytest
from playwright.sync_api import expect

from .device import Device, ask_as, new_player, storage_of


@pytest.fixture
def room(server):
    return server.create_room(mode="match", party=True)


def test_a_name_given_in_a_party_stays_there_and_its_host_has_the_last_word(
    server, room, visit, new_page, connect
):
    host, guest = visit(host=True), Device(new_page(), server.url).open(f"/r/{room['id']}").ready()
    public, field = guest.player()["name"], guest.page.get_by_label("What is your name?")
    field.fill("sh1t")
    field.press("Enter")
    guest.sees("could be read as rude")
    field.fill("Sam Smith")
    field.press("Enter")
    host.sees("Sam Smith")
    tablet = Device(new_page(), server.url, storage_of(guest.player())).open(f"/r/{room['id']}")
    expect(tablet.page.get_by_label("You play as")).to_have_value("Sam Smith")

    host.page.get_by_role("button", name="Sam Smith").click()
    host.page.get_by_role("button", name="Rename").click()
    host.page.get_by_label("They cannot change it back").fill("Sam")
    host.keys("Enter")
    expect(tablet.page.get_by_label("You play as")).to_have_value("Sam")

    found = server.http.post("/api/play").json()
    guest.open(f"/r/{found['id']}").ready()
    names = [seat["name"] for seat in connect(found).status["seats"]]
    assert public in names
    assert ask_as(server, guest.player()).json()["name"] == public


def test_a_replaced_key_reaches_the_hosts_other_device_and_not_whoever_saw_it(
    server, room, new_page
):
    ada, seen = new_player(server, "Ada"), {f"host:{room['id']}": room["host_token"]}
    laptop, phone, pupil = (
        Device(new_page(), server.url, stored | seen)
        for stored in (storage_of(ada), storage_of(ada), {})
    )
    laptop.open(f"/r/{room['id']}").ready().press("Host from another device")
    laptop.press("Replace the key")
    laptop.sees("The room has a new key")
    new = laptop.stored()[f"host:{room['id']}"]
    assert new != room["host_token"]
    for device, key in (phone, new), (pupil, None):
        device.open(f"/r/{room['id']}").ready()
        assert device.stored().get(f"host:{room['id']}") == key
