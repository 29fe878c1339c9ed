"""A sandbox's board becomes a puzzle."""

from playwright.sync_api import expect

from .tab import PHONE, Tab, picture
from .test_puzzles import Bench

BLOCK = picture(4, 4, "##", "##")


class Page(Bench):
    def field(self, name):
        return self.page.get_by_label(name, exact=True).filter(visible=True)

    def has_box(self, name, *numbers):
        fields = self.page.get_by_role("group", name=name, exact=True).get_by_role("spinbutton")
        for n, number in enumerate(numbers):
            expect(fields.nth(n)).to_have_value(str(number))


def test_sandbox_becomes_a_puzzle_that_is_solved_once_and_handed_out(visit):
    host = visit(host=True)
    host.drag((30, 30), (32, 30))
    host.shows(picture(30, 30, "###"))
    host.press("Make a puzzle")
    author = Page(host.page, 40, 40).ready()
    author.drag((12, 9), (2, 3))
    author.keys("ArrowRight", "Shift+ArrowDown")
    author.has_box("Goal 1's box", 3, 3, 11, 8)
    author.field("Kind of goal").select_option("period")
    author.field("Period, at most").fill("99")
    author.field("Title").fill("Keep still")
    expect(author.field("Period, at most")).to_have_value("30")
    author.field("Instructions").press_sequentially("Use 0 - or more")
    author.press("Next: solve it")
    author.sees("The puzzle solves itself")
    author.page.get_by_role("combobox", name="Where").select_option("box")
    author.drag((3, 3), (7, 7))

    author.page.go_back()
    host.ready().click(20, 20)
    host.shows([(20, 20), *picture(30, 30, "###")])
    host.press("Make a puzzle")
    author.has_box("Goal 1's box", 3, 3, 5, 5)
    author.press("Next: solve it")
    author.sees("Step 2 of 2")
    author.sees("Solve it once")
    for cell in BLOCK:
        author.click(*cell)
    author.page.reload()
    author.press("To the end")
    author.sees("That took 4 cells.")
    author.press("Publish")
    author.sees("is published")
    author.page.reload()
    link = author.field("The puzzle's link")
    expect(link).not_to_have_value("")
    puzzle = author.page.request.get(link.input_value().replace("/puzzle/", "/api/puzzles/")).json()
    assert (puzzle["text"], len(puzzle["cells"]), puzzle["stars"]) == ("Use 0 - or more", 4, [4, 6])

    author.link("Hand it out").click()
    author.sees("1 puzzle picked")
    author.link("Edit").click()
    author.has_box("Goal 1's box", 3, 3, 5, 5)
    author.page.go_back()
    author.page.get_by_role("button", name="Delete").click()
    author.press("Delete")
    expect(author.page.get_by_text("Keep still")).to_have_count(0)


def test_board_too_large_for_a_puzzle_gives_a_part_that_a_finger_lays_out(server, new_page):
    room = server.create_room(width=300, height=300)
    host = Tab(new_page(**PHONE), 300, 300)
    host.page.goto(f"{server.url}/r/{room['id']}")
    host.ready().pick_tab("View")
    host.press("Make a puzzle")
    host.sees("to 256 × 256, and this is 300 × 300")
    host.pick_tab("Tools")
    host.press("Select")
    host.drag((100, 100), (119, 119))
    host.sees("×")
    width, height = map(int, host.page.locator(".prompt p", has_text="×").inner_text().split("×"))
    host.pick_tab("View")
    host.press("Make a puzzle")
    author = Page(host.page, width, height).ready()
    author.press("The area")
    author.swipe([author.point(2, 3)], [author.point(9, 6)])
    author.has_box("The area to place in", 2, 3, 8, 4)
