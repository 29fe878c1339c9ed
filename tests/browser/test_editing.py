import re

from playwright.sync_api import expect

from .tab import AMBER, AMBER_GROUND, MOSS, PHONE, ROSE, SKY, coloured, picture

BLINKER = picture(9, 10, "###")


def test_click_toggles_and_a_drag_draws_or_erases_without_gaps(visit):
    player = visit()
    player.sees("You are Amber")
    player.click(39, 0)
    player.shows(coloured(AMBER, (39, 0)))
    expect(player.page.get_by_text("Draw here")).to_be_hidden()
    player.click(39, 0)
    player.shows([])
    player.shows(coloured(AMBER_GROUND, (39, 0)), "ground")

    player.drag((2, 2), (30, 30))
    player.shows([(n, n) for n in range(2, 31)])
    player.drag((5, 5), (30, 30))
    player.shows([(2, 2), (3, 3), (4, 4)])
    player.drag((37, 9), (44, 9))
    player.shows([(2, 2), (3, 3), (4, 4), (37, 9), (38, 9), (39, 9)])


def test_only_the_host_draws_and_erases_other_species(visit):
    host, guest = visit(host=True), visit()
    host.press("Draw as Rose")
    host.click(5, 5)
    guest.click(6, 5)
    guest.shows({(5, 5): ROSE, (6, 5): SKY})
    guest.click(5, 5)
    guest.sees("That cell is Rose's")
    guest.press("Erase")
    guest.drag((3, 5), (8, 5))
    host.shows({(5, 5): ROSE})

    guest.press("Draw")
    guest.click(9, 9)
    host.shows({(5, 5): ROSE, (9, 9): SKY})
    host.click(9, 9)
    guest.shows({(5, 5): ROSE})


def test_stamp_turns_under_the_pointer_and_lands_across_the_seam(visit):
    player = visit()
    player.page.get_by_role("button", name="R-pentomino").click()
    player.page.mouse.move(*player.point(10, 10))
    player.shows(picture(9, 9, ".##", "##.", ".#."), "overlay")
    player.page.keyboard.press("r")
    player.shows(picture(9, 9, ".#.", "###", "..#"), "overlay")
    player.page.keyboard.press("f")
    flipped = picture(-1, -1, ".#.", "###", "#..")
    player.click(0, 0)
    player.shows(coloured(AMBER, *[(x % 40, y % 40) for x, y in flipped]))


def test_sketch_waits_while_the_board_runs_and_then_lands_whole(visit):
    host = visit(host=True)
    host.press("Start")
    host.sees("Running")
    host.click(20, 5)
    host.shows([(20, 5)], "overlay")
    host.page.keyboard.press("Escape")
    block = picture(19, 37, "##", "##")
    for cell in block:
        host.click(*cell)
    host.shows(block, "overlay")
    host.page.reload()
    host.ready().shows(block, "overlay")
    assert host.read("ground") == {}
    host.page.keyboard.press("Enter")
    host.shows(coloured(AMBER, *block))
    host.shows(block, "ground")


def test_host_fills_runs_stops_and_clears_the_board(visit):
    host = visit(host=True)
    population, generation = host.population, host.generation
    host.press("Single glider")
    expect(population).to_have_text("5")
    glider = host.read()
    for _ in range(4):
        host.page.keyboard.press("n")
    expect(generation).to_have_text("4")
    assert len(host.read()) == 5
    assert host.read() != glider

    host.press("Random")
    expect(generation).to_have_text("0")
    soup = host.read()
    assert set(soup.values()) == {AMBER, SKY, MOSS, ROSE}
    expect(population).to_have_text(str(len(soup)))

    host.page.get_by_label("Speed").select_option("50")
    host.sees("rule · 50 ms")
    host.press("Start")
    expect(generation).to_have_text(re.compile(r"[1-9]"))
    expect(host.button("Step")).to_be_disabled()
    host.press("Stop")
    host.sees("Stopped")
    host.drawn()
    running = host.read(), host.read("ground")
    host.page.reload()
    host.ready().shows(running[0])
    host.shows(running[1], "ground")

    host.press("Clear")
    host.shows([], "ground")


def test_undo_and_redo_go_through_edits_and_boards_in_order_and_outlast_a_refresh(visit):
    host, guest = visit(host=True), visit()
    host.drag((9, 10), (11, 10))
    host.shows(BLINKER)
    guest.click(30, 30)
    host.shows([*BLINKER, (30, 30)])
    host.press("Clear")
    guest.sees("The host cleared the board.")
    host.sees("You cleared the board. Undo takes that back.")
    host.click(5, 5)
    host.shows([(5, 5)])

    host.page.reload()
    host.ready()
    for cells in ([], [*BLINKER, (30, 30)], [(30, 30)]):
        host.press("Undo")
        host.shows(cells)
    guest.sees("The host brought back the earlier board.")
    expect(guest.button("Undo")).to_be_enabled()
    expect(host.button("Undo")).to_be_disabled()
    host.keys("Control+y", "Control+y", "Control+y")
    host.shows([(5, 5)])
    expect(host.button("Redo")).to_be_disabled()


def test_rewind_straight_after_a_new_board_brings_back_the_old_one(visit):
    host = visit(host=True)
    population, generation = host.population, host.generation
    host.drag((9, 10), (11, 10))
    host.shows(BLINKER)
    for name in ("Clear", "Single glider"):
        host.button(name).dblclick()
        expect(population).not_to_have_text("3")
        host.button("Rewind").dblclick()
        host.shows(BLINKER)
    host.press("Random")
    expect(population).not_to_have_text("3")
    host.press("Rewind")
    host.shows(BLINKER)

    host.button("Step").click(click_count=3)
    expect(generation).to_have_text("3")
    host.button("Rewind").dblclick()
    expect(generation).to_have_text("0")
    host.keys("p")
    host.sees("Running")
    host.press("Clear")
    host.shows([])
    host.press("Rewind")
    host.sees("Stopped")
    expect(population).to_have_text("3")

    host.keys("b")
    host.shows(BLINKER)
    host.press("Clear")
    host.shows([])
    host.click(5, 5)
    host.shows([(5, 5)])
    host.keys("b", "n")
    expect(generation).to_have_text("1")
    host.shows([(5, 5)], "ground")


def test_on_a_phone_a_tap_asks_what_is_next_and_a_host_with_no_seat_keeps_their_tools(visit):
    host = visit(host=True, **PHONE)
    host.drag((9, 10), (11, 10))
    host.shows(BLINKER)
    host.page.get_by_role("tab", name="Seats").tap()
    host.press("Leave your seat")
    host.keys("w")
    host.shows_some("prediction")
    host.page.touchscreen.tap(*host.point(9, 10))
    host.sees("Dies of loneliness")
    host.button("Step").tap()
    host.shows(picture(10, 9, "#", "#", "#"))

    host.keys("5")
    host.page.touchscreen.tap(*host.point(21, 21))
    host.button("Place").tap()
    expect(host.population).to_have_text("7")
    expect(host.page.get_by_text("You are watching")).to_be_hidden()


def test_keys_work_after_a_list_and_on_other_layouts(visit):
    host = visit(host=True)
    page, speed = host.page, host.page.get_by_label("Speed")
    picked = page.locator(".stamp[aria-pressed=true] kbd")
    speed.focus()
    host.keys("2", "8")
    expect(picked).to_have_text("2")
    expect(speed).to_have_value("20")
    host.hover(9, 10)
    host.keys("ArrowDown", "d", "Space")
    host.shows([(9, 11)])

    def press(key, code, **chord):
        page.dispatch_event("body", "keydown", {"key": key, "code": code, **chord})

    press("я", "KeyZ", ctrlKey=True)
    host.shows([])
    press("\u0443", "KeyE")
    expect(host.button("Erase")).to_have_attribute("aria-pressed", "true")
    press("&", "Digit1")
    expect(picked).to_have_text("1")
    host.keys("w")
    host.hover(20, 20)
    host.sees("Stays empty")
    press("д", "KeyL")
    expect(page.get_by_role("dialog", name="Library")).to_be_visible()
