from playwright.sync_api import expect

from .tab import AMBER, ROSE, SKY, Tab, coloured, picture

HOLLOW = "fffdf7"
BLINKER = picture(9, 10, "###")
UPRIGHT = picture(10, 9, "#", "#", "#")


def test_stopped_board_shows_what_is_next_and_why_and_rewinds(visit):
    host = visit(host=True)
    host.drag((9, 10), (11, 10))
    host.shows(BLINKER)
    host.press("What next?")
    coming = coloured(AMBER, (10, 9), (10, 11)) | coloured(HOLLOW, (9, 10), (11, 10))
    host.shows(coming, "prediction")
    host.hover(9, 10)
    host.sees("Dies of loneliness")
    host.sees("It has 1 Amber neighbour, and needs 2 or 3.")
    host.hover(10, 9)
    host.sees("Amber is born")

    host.page.keyboard.press("n")
    host.shows(UPRIGHT)
    host.sees("Dies of loneliness")
    expect(host.button("Undo")).to_be_disabled()
    host.press("Start")
    expect(host.page.locator("canvas.prediction")).to_have_count(0)
    host.press("Rewind")
    host.shows(coming, "prediction")
    expect(host.generation).to_have_text("0")


def test_undo_reverses_only_what_my_own_edits_changed(visit):
    host, guest = visit(host=True), visit()
    guest.click(10, 10)
    host.shows({(10, 10): SKY})
    host.press("Draw as Rose")
    host.drag((9, 10), (11, 10))
    mixed = {(9, 10): ROSE, (10, 10): SKY, (11, 10): ROSE}
    host.shows(mixed)
    host.drag((9, 10), (11, 10))
    host.shows([])
    host.press("Undo")
    host.shows(mixed)
    host.page.keyboard.press("Control+z")
    host.shows({(10, 10): SKY})

    guest.click(9, 10)
    host.shows(coloured(SKY, (9, 10), (10, 10)))
    host.page.keyboard.press("Control+Shift+z")
    host.shows(mixed | {(9, 10): SKY})
    host.press("Undo")
    host.shows(coloured(SKY, (9, 10), (10, 10)))
    guest.press("Undo")
    host.shows({(10, 10): SKY})


def test_class_link_makes_one_copy_and_leaves_the_original_alone(server, visit, new_page):
    teacher = visit(host=True)
    teacher.drag((9, 10), (11, 10))
    teacher.shows(BLINKER)
    teacher.press("Invite")
    teacher.sees("Class link")
    link = teacher.page.get_by_label("Class link").input_value()
    teacher.keys("Escape", "n")  # a late pupil still gets the board as it was prepared
    teacher.shows(UPRIGHT)

    pupil = Tab(new_page(), 40, 40)
    sockets = []
    pupil.page.on("websocket", lambda socket: sockets.append(socket.url))
    pupil.page.goto(f"{server.url}/healthz")
    pupil.page.goto(link, wait_until="commit")
    pupil.ready().shows(BLINKER)
    own = pupil.page.url
    assert {url.split("/ws/")[1].split("?")[0] for url in sockets} == {own.split("/r/")[1]}
    pupil.press("Clear")
    pupil.shows([])
    pupil.page.reload()
    assert pupil.ready().page.url == own
    pupil.page.go_back()
    assert pupil.page.url == f"{server.url}/healthz"

    original = teacher.page.url
    teacher.press("Export")
    teacher.press("Copy this room")
    teacher.page.wait_for_url(lambda url: url != original)
    teacher.ready().shows(UPRIGHT)
    expect(teacher.button("Start")).to_be_visible()
