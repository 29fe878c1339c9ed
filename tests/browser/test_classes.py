"""A teacher hands puzzles out, and follows the class."""

import csv

import openpyxl
from playwright.sync_api import expect

from multilife.puzzles.path import PATH
from tests.web.test_puzzles import FIRST, Someone, answer_to

from .audit import audit
from .tab import PHONE, Tab

CHAPTER = PATH[FIRST].puzzle.chapter


class Page(Tab):
    """A page whose board, if it has one, is a bench's."""

    def point(self, x, y):
        box = self.page.locator(".board-surface[style*=width]").bounding_box()
        across, down = (x + 0.5) / self.columns, (y + 0.5) / self.rows
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def gives_name(self, name):
        self.page.locator("#pupil-name").fill(name)
        self.keys("Enter")
        self.sees(f"Working as {name}")


def hand_out(server, new_page):
    teacher = Page(new_page(), 0, 0)
    teacher.page.goto(f"{server.url}/teach")
    teacher.press("Hand out")
    teacher.sees("Pick at least one puzzle.")
    teacher.page.get_by_role("checkbox", name=CHAPTER, exact=True).check()
    teacher.page.reload()
    teacher.sees("puzzles picked")
    teacher.press("Hand out")
    teacher.sees("No pupils yet")
    return teacher


def test_teacher_follows_pupils_who_share_a_computer(server, new_page):
    teacher, first = hand_out(server, new_page), PATH[FIRST].puzzle
    rows, code = teacher.page.locator("tbody tr"), teacher.page.locator("#way-in .room-code")
    expect(code).to_be_visible()
    desk = Page(new_page(**PHONE), first.width, first.height)
    desk.page.goto(server.url)
    desk.page.get_by_label("code or a link").fill(code.inner_text())
    desk.keys("Enter")
    desk.sees("What is your name?")
    audit(desk.page)
    desk.gives_name("Adda")
    desk.press("Correct my name")
    desk.gives_name("Ada")
    desk.follow("Start")
    for placed in PATH[FIRST].answer:
        for cell in placed.cells:
            desk.page.touchscreen.tap(*desk.point(*cell))
    desk.press("To the end")
    expect(rows).to_contain_text(["Ada"])
    expect(rows.get_by_role("img", name="3 of 3 stars")).to_be_visible()

    desk.follow("Your class")
    desk.press("I am someone else")
    desk.gives_name("=<b>Bo")
    expect(desk.page.locator("#work .stars")).to_have_count(0)
    desk.press("I am someone else")
    desk.gives_name("ADA")
    desk.page.reload()
    expect(desk.page.locator("#work .stars")).to_have_count(1)
    audit(desk.page)
    expect(rows.locator("th")).to_have_text(["=<b>Bo", "ADA"])
    audit(teacher.page)

    teacher.press("ADA")
    teacher.page.get_by_role("dialog").get_by_role("button", name=first.title).click()
    teacher.sees("Solved with")
    teacher.keys("End")
    teacher.sees("Solved!")
    teacher.press("Hide names")
    teacher.sees("Answer 1 of 1")
    audit(teacher.page)
    teacher.keys("Escape")
    teacher.press("Remove from the class…")
    audit(teacher.page)
    teacher.press("Remove")
    expect(rows.locator("th")).to_have_text(["=<b>Bo"])
    with teacher.page.expect_download() as download:
        teacher.press("Download CSV")
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert [row[0] for row in csv.reader(lines)] == ["Name", "'=<b>Bo"]
    with teacher.page.expect_download() as download:
        teacher.press("Download .xlsx")
    assert download.value.suggested_filename == f"{CHAPTER}.xlsx"
    with download.value.path().open("rb") as file:
        assert [row[0] for row in openpyxl.load_workbook(file).active.values] == ["Name", "=<b>Bo"]
    desk.follow(first.title)
    desk.sees("What is your name?")


def test_class_outlasts_a_cut_network_and_a_preview_but_not_its_deletion(server, new_page):
    teacher = hand_out(server, new_page)
    link = teacher.page.url
    teacher.follow("See it as a pupil")
    teacher.follow("Start")
    with teacher.page.expect_response("**/attempts"):
        teacher.press("To the end")
    teacher.follow("Your class")
    teacher.sees("No pupils yet")

    teacher.page.context.set_offline(True)
    teacher.sees("The table may be out of date.")
    Someone(server, "Cy").tries(FIRST, answer_to(PATH[FIRST]), class_id=link.rpartition("/")[2])
    teacher.page.context.set_offline(False)
    teacher.press("Show on the projector")
    teacher.sees("1 joined")
    expect(teacher.page.locator("#trouble")).to_be_hidden()
    teacher.page.reload()
    expect(teacher.page.get_by_role("dialog")).to_contain_text("1 joined")

    teacher.keys("Escape")
    teacher.press("Delete this class…")
    teacher.sees("The work of its 1 pupil goes for good")
    teacher.press("Delete the class")
    teacher.sees("Teach with puzzles")
    assert teacher.page.goto(link).status == 404
    teacher.sees("There is no such class")
