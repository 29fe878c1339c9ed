import re

from playwright.sync_api import expect

from .tab import AMBER, AMBER_GROUND, MOSS, ROSE, SKY, coloured, picture


def test_click_toggles_and_a_drag_draws_or_erases_without_gaps(visit):
    player = visit()
    player.sees("You are ■ Amber")
    player.click(39, 0)
    player.shows(coloured(AMBER, (39, 0)))
    expect(player.page.locator("#hint")).to_be_hidden()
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
    # This is where the sketch's bar would be, if it did not move out of the way.
    block = picture(19, 37, "##", "##")
    for cell in block:
        host.click(*cell)
    host.shows(block, "overlay")
    assert host.read("ground") == {}
    host.page.keyboard.press("Enter")
    host.shows(coloured(AMBER, *block))
    host.shows(block, "ground")


def test_host_fills_runs_stops_and_clears_the_board(visit):
    host = visit(host=True)
    population, generation = host.page.locator("#population"), host.page.locator("#generation")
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
    expect(host.page.locator("#facts")).to_contain_text("50 ms")
    host.press("Start")
    expect(generation).to_have_text(re.compile(r"[1-9]"))
    expect(host.button("Step")).to_be_disabled()
    host.press("Stop")
    host.sees("Stopped")
    running = host.read(), host.read("ground")
    host.page.reload()
    assert (host.ready().read(), host.read("ground")) == running

    host.press("Clear")
    host.shows([], "ground")
