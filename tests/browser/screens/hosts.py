"""A private server's gate."""

from playwright.sync_api import expect

from ..device import Device
from . import Screen


def tour_gate(start_server, new_page):
    server, wanted = start_server(passphrase="école 学校"), "/privacy?from=class#browser"
    pupil = Device(new_page(), server.url).open(wanted)
    field = pupil.page.get_by_label("Passphrase")
    field.fill("ecole")
    pupil.press("Enter")
    pupil.sees("That is not this server's passphrase.")
    yield Screen("gate", pupil.page, [field])
    field.fill("école 学校")
    pupil.press("Enter")
    pupil.sees("keeps the last 3 backups")
    expect(pupil.page).to_have_url(server.url + wanted)
    room = pupil.page.request.post(f"{server.url}/api/rooms", data={"mode": "sandbox"}).json()
    pupil.open(f"/r/{room['id']}").ready()
