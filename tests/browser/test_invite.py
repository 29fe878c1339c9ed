from urllib.parse import quote

from playwright.sync_api import expect

from .chromium import LAN_HOST
from .tab import until


def shows_code(page, link):
    code = page.get_by_role("img", name="QR code")
    expect(code).to_have_attribute("src", f"/api/qr.svg?text={quote(link, safe='')}")
    until(page, "code => code.naturalWidth", arg=code.element_handle())


def test_invite_on_this_computer_gives_the_networks_address_and_a_projector(server, room, visit):
    host = visit(host=True)
    host.press("Invite")
    host.sees("These links work on this computer only")
    expect(host.page.get_by_role("img", name="QR code")).to_be_hidden()
    host.press("Close")

    origin = server.url.replace("127.0.0.1", LAN_HOST)
    link = f"{origin}/r/{room['id']}"
    host.page.context.route("**/api/network", lambda call: call.fulfill(json={"origins": [origin]}))
    host.press("Invite")
    expect(host.page.get_by_label("Invite link")).to_have_value(link)
    expect(host.page.get_by_text("These links work")).to_be_hidden()
    shows_code(host.page, link)

    with host.page.context.expect_page() as opened:
        host.page.get_by_role("link", name="projector").click()
    wall = opened.value
    expect(wall.get_by_role("region", name="How to join")).to_contain_text(link)
    shows_code(wall, link)
    expect(wall.locator("button:visible:not(.unseen)")).to_have_count(0)
    expect(wall.locator(".seat:visible")).to_have_count(4)
    host.sees("1 watching")
