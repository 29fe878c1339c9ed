from playwright.sync_api import expect

from .chromium import LAN_HOST
from .tab import until


def shows_code(page):
    code = page.get_by_role("img", name="QR code")
    until(page, "code => code.naturalWidth", arg=code.element_handle())


def test_invite_on_this_computer_gives_the_networks_address_and_a_projector(server, room, visit):
    host = visit(host=True)
    host.press("Invite")
    host.sees("works on this computer only")
    expect(host.page.get_by_role("img", name="QR code")).to_be_hidden()
    host.press("Close")

    origin, drawn = server.url.replace("127.0.0.1", LAN_HOST), set()
    link, context = f"{origin}/r/{room['id']}", host.page.context
    context.route("**/api/network", lambda call: call.fulfill(json={"origins": [origin]}))
    context.on("request", lambda sent: "qr.svg" in sent.url and drawn.add(sent.post_data))
    host.press("Invite")
    expect(host.page.get_by_label("Invite link")).to_have_value(link)
    expect(host.page.get_by_text("this computer only")).to_be_hidden()
    shows_code(host.page)

    with context.expect_page() as opened:
        host.page.get_by_role("link", name="projector").click()
    wall = opened.value
    expect(wall.get_by_role("region", name="How to join")).to_contain_text(link)
    shows_code(wall)
    assert drawn == {link}
    expect(wall.get_by_role("button")).to_have_count(0)
    expect(wall.get_by_role("list", name="Species").get_by_role("listitem")).to_have_count(4)
    host.sees("1 watching")
