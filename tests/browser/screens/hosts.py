"""A private server's gate, a report, and the console of the server's host."""

from playwright.sync_api import expect

from tests.web.belongings import admin_link, furnish

from ..device import Device
from . import Screen

FEW = [(568, 320), (390, 844), (1440, 900)]


def tour_gate(start_server, new_page):
    server, wanted = start_server(passphrase="école 学校"), "/privacy?from=class#browser"
    pupil = Device(new_page(), server.url).open(wanted)
    field = pupil.page.get_by_label("Passphrase")
    field.fill("ecole")
    pupil.press("Enter")
    pupil.sees("That is not this server's passphrase.")
    yield Screen("gate", pupil.page, [field], sizes=FEW)
    field.fill("école 学校")
    pupil.press("Enter")
    pupil.sees("keeps the last 3 backups")
    expect(pupil.page).to_have_url(server.url + wanted)
    room = pupil.page.request.post(f"{server.url}/api/rooms", data={"mode": "sandbox"}).json()
    pupil.open(f"/r/{room['id']}").ready()


def tour_admin(start_server, new_page):
    server = start_server()
    own, visitor = furnish(server, "Maximiliana Wollstonecra"), Device(new_page(), server.url)

    def report(note):
        visitor.page.get_by_label("What is wrong?").fill(note)
        visitor.press("Send the report")
        visitor.sees("Your report is waiting")

    visitor.open(f"/p/{own['player_id']}").press("Report…")
    visitor.sees("Report this name")
    yield Screen("report", visitor.page, sizes=FEW)
    report("That is our teacher's <b>real</b> name")
    visitor.open(f"/puzzle/{own['puzzle_id']}").sees("Still waters")
    yield Screen("report-puzzle", visitor.page, sizes=FEW)
    for path in f"/puzzle/{own['puzzle_id']}", f"/map/{own['map_id']}":
        visitor.open(path).press("Report…")
        report("")
    visitor.open(f"/r/{own['room_id']}").ready().press("Menu")
    yield Screen("report-menu", visitor.page, sizes=FEW)
    visitor.press("Report…")
    report("The amber player")

    host, link = Device(new_page(), server.url), admin_link(server).removeprefix(server.url)
    page = host.open("/admin").page
    host.sees("This page is for the server's host")
    host.open(link).sees("<b>real</b>")
    expect(page).to_have_url(f"{server.url}/admin")
    page.reload()
    page.get_by_label("A name, an id or a link").fill(f"{server.url}/map/{own['map_id']}")
    find, reports = (page.get_by_role("region", name=name) for name in ("Find", "Reports"))
    find.get_by_role("group", name="Wide plain").get_by_role("button", name="Hide").click()
    expect(find).to_contain_text("Hidden from everyone")
    room = reports.get_by_role("group", name=own["room_id"])
    room.get_by_role("button", name="Rename…").click()
    page.get_by_label("New name").fill("Kind Otter")
    yield Screen("admin-rename", page, sizes=FEW)
    host.press("Save")
    visitor.sees("Kind Otter")
    reports.get_by_role("group", name="Still waters").get_by_role("button", name="Delete…").click()
    yield Screen("admin-delete", page, sizes=FEW)
    host.press("Delete")
    host.sees("gone for good on")
    yield Screen("admin", page)
    host.press("Undo")
    host.sees("What you delete waits here")
    page.context.set_offline(True)
    host.press("Sign out")
    host.sees("This page is for the server's host")
    page.context.set_offline(False)
    host.open(link).sees("That link has been used")
