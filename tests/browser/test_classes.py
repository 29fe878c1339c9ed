"""A teacher hands puzzles out, and follows a class whose pupils share computers."""

import csv

import openpyxl
import pytest
from playwright.sync_api import expect

from multilife.puzzles.path import PATH
from tests.web.test_pupils import RIGHT, Classroom
from tests.web.test_puzzles import BLOCK, FIRST, SECOND, STILL

from .classroom import CHAPTER, GIVEN, Computer, teachers_computer
from .device import new_player, storage_of
from .tab import PHONE

# One cell solves the first puzzle at (3, 5), (4, 5) or (5, 5). These are the rest of its area.
MISSES = [(2, 5), (6, 5), *((x, 6) for x in range(2, 7))]


def cells_of(placements):
    return sorted(tuple(cell) for placed in placements for cell in placed["cells"])


@pytest.mark.timeout(300)
def test_thirty_pupils_share_ten_computers_over_two_lessons(server, new_page):
    """Each makes an answer that no other has. Some run it only next time, at another computer."""
    names = [
        "Sam",
        "Sam",
        *(f"Pupil {letter}{letter}" for letter in "abcdefghijklmnopqrstuvwxyzäö"),
    ]
    room = Classroom(server, "\n".join(names))
    pupils = sorted(room.register()["pupils"], key=lambda each: each["number"])
    pairs = [[a, b] for a in MISSES for b in MISSES if a < b]
    begun = [[(3, 5)], [(5, 5)], *([cell] for cell in MISSES), *pairs]
    pages = (new_page(viewport={"width": 568, "height": 320}) for _ in range(10))  # cheap to draw
    computers = [Computer(page, server).open(f"/class/{room.id}") for page in pages]

    def lesson(seat_of, work):
        for turn in range(3):
            seated = [(computers[seat_of(n)], n) for n in range(30) if n % 3 == turn]
            for computer, n in seated:
                computer.enter("Your code", pupils[n]["code"])
            for computer, n in seated:
                computer.is_used_by(names[n])
                work(computer, n)
            for computer, n in seated:
                if n % 10 > 3:
                    computer.press("Leave")
                elif n % 10 == 0:  # they close it, and the next pupil opens the class's link
                    computer.page, closed = computer.page.context.new_page(), computer.page
                    closed.close()
                    computer.open(f"/class/{room.id}")
                else:  # they walk away, and the next pupil finds the page some minutes later
                    computer.page.evaluate(GO_AWAY)
                    computer.press("No, I am someone else")

    unfinished = {0, 1, 5, 10, 12, 17}

    def run(computer):
        computer.keys("End")
        computer.sees("This try is counted.")

    def begin(computer, n):
        computer.open_puzzle()
        computer.shows(GIVEN)
        for cell in begun[n]:
            computer.click(*cell)
        if n not in unfinished:
            run(computer)

    def finish(computer, n):
        expect(computer.page.get_by_text("1 try")).to_have_count(int(n not in unfinished))
        if n in unfinished:
            computer.open_puzzle()
            computer.shows([*GIVEN, *begun[n]])
            run(computer)

    lesson(lambda n: n // 3, begin)
    lesson(lambda n: (n // 3 + 1 + n % 3) % 10, finish)

    assert len({str(cells) for cells in begun}) == room.register()["count"] == 30
    for n, pupil in enumerate(pupils):
        done = room.ask("GET", f"/pupils/{pupil['id']}/{FIRST}").json()
        assert (cells_of(done["placements"]), done["tries"]) == (begun[n], 1)
        assert done["solved"] == (names[n] == "Sam")
    for computer in computers:
        computer.asks_for_a_code()
        assert computer.player() is None


GO_AWAY = """() => {
  const key = "multilife:sitter", sitter = JSON.parse(localStorage[key]);
  localStorage[key] = JSON.stringify({ ...sitter, activeAt: Date.now() - 4 * 60_000 });
  dispatchEvent(new StorageEvent("storage", { key }));
}"""


def test_a_teacher_hands_out_and_a_newcomer_joins_on_someone_elses_phone(server, new_page):
    teacher = Computer(new_page(), server).open("/teach")
    teacher.press("Hand out")
    teacher.sees("Pick at least one puzzle.")
    teacher.page.get_by_role("checkbox", name=CHAPTER, exact=True).check()
    teacher.page.reload()
    teacher.sees("5 puzzles picked")
    teacher.press("Hand out")
    teacher.sees("No pupils yet")
    teacher.press("Add names")
    teacher.page.get_by_label("Paste them").fill("1. King, Ada\n2. =<b>Bo")
    teacher.page.reload()
    teacher.press("Add names")
    teacher.press("Add 2 pupils")
    code = teacher.region("How to join").locator(".short-code")
    expect(code).not_to_contain_text("·")

    owner = new_player(server, "Keen Fox")
    phone = Computer(new_page(**PHONE), server, storage_of(owner)).open("/")
    phone.enter("code or a link", code.inner_text())
    phone.enter("Your name, which", "ada king")
    phone.press("I am someone else with that name")
    own_code = phone.region("Write down your code").locator(".short-code").inner_text()
    phone.press("I have written it down")
    phone.press("Correct my name")
    phone.page.get_by_role("dialog").get_by_label("Name").fill("Ada King")
    phone.press("Save")
    phone.is_used_by("Ada King")
    phone.open_puzzle()
    phone.page.reload()
    phone.shows(GIVEN)
    phone.page.touchscreen.tap(*phone.point(4, 5))
    expect(teacher.rows_of_table()).to_have_text(["=<b>Bo", "Ada King (1)", "Ada King (2)"])

    teacher.press("Live wall")
    wall = teacher.page.get_by_role("dialog", name="Live wall")
    teacher.sees("1 of 3 at work")
    teacher.shows([*GIVEN, (4, 5)])
    teacher.press("Hide names")
    teacher.page.reload()
    expect(wall.get_by_role("listitem")).to_have_count(3)
    expect(wall).not_to_contain_text("Ada")
    phone.press("To the end")
    wall.get_by_role("img", name="3 of 3 stars").click()
    teacher.sees("Answer 1 of 1")
    teacher.sees("This is their board")
    teacher.keys("End")
    teacher.sees("Solved!")
    teacher.keys("Escape", "Escape")

    teacher.press("Ada King (2)")
    teacher.press("Merge…")
    teacher.page.get_by_label("The pupil who stays").select_option(label="Ada King (1)")
    teacher.press("Merge")
    expect(teacher.rows_of_table()).to_have_text(["=<b>Bo", "Ada King"])
    phone.open("/").enter("code or a link", own_code)
    phone.sees("1 of 5 solved")
    assert (phone.player()["id"], phone.stored()["name"]) == (owner["id"], "Keen Fox")
    assert "Ada" not in str(phone.stored())

    teacher.press("Ada King")
    teacher.press("Remove…")
    teacher.press("Remove")
    expect(teacher.rows_of_table()).to_have_text(["=<b>Bo"])
    phone.follow("Carry on")
    phone.asks_for_a_code()
    files = {}
    for kind in "CSV", ".xlsx":
        teacher.press("Download the table")
        with teacher.page.expect_download() as download:
            teacher.press(f"Download {kind}")
        files[kind] = download.value
    lines = files["CSV"].path().read_text("utf-8-sig").splitlines()
    assert [row[0] for row in csv.reader(lines)] == ["Name", "'=<b>Bo"]
    assert files[".xlsx"].suggested_filename == f"{CHAPTER}.xlsx"
    with files[".xlsx"].path().open("rb") as file:
        assert [row[0] for row in openpyxl.load_workbook(file).active.values] == ["Name", "=<b>Bo"]


def test_work_that_was_cut_off_reaches_its_pupil_who_had_joined_before_codes(server, new_page):
    room, ada = Classroom(server, "Bo"), new_player(server, "Keen Fox")
    headers = {"Authorization": f"Bearer {ada['key']}"}
    server.http.post(f"/api{room.path}/pupils", json={"name": "Ada"}, headers=headers)
    earlier = {f"other-player:{ada['key']}": ada, f"pupil:{ada['id']}": {"name": "Ada"}}
    begun = {"puzzle": FIRST, "player": ada["id"], "answer": [{"cells": [[3, 6]]}]}
    earlier["puzzle-answers"] = {"format": 1, "answers": [begun]}
    desk = Computer(new_page(), server, storage_of(new_player(server, "Calm Owl")) | earlier)
    desk.open(f"/puzzle/{FIRST}?class={room.id}").press("Carry on as Ada")
    desk.press("I have written it down")
    desk.open_puzzle()
    desk.shows([*GIVEN, (3, 6)])
    desk.click(3, 6)
    desk.page.route("**/api/puzzles/*/{attempts,board}", lambda call: call.abort())
    desk.click(4, 5)
    desk.keys("End")
    desk.sees("This try is waiting to be sent.")
    desk.click(2, 6)
    desk.press("Leave")
    desk.enter("Your code", room.rows("code")[1][0])
    desk.is_used_by("Bo")
    expect(desk.page.get_by_text("Your tries are kept")).to_have_count(0)

    desk.page.unroute_all()
    desk.open_puzzle()
    desk.shows(GIVEN)
    desk.page.wait_for_function("() => !localStorage['multilife:puzzle-attempts']")
    assert [(name, list(work)) for name, work in room.rows("name", "work")] == [
        ("Ada", [FIRST]),
        ("Bo", []),
    ]
    assert cells_of(room.sit()[0].ask("GET", f"/puzzles/{FIRST}/board").json()) == [(2, 6), (4, 5)]
    desk.page.go_back()
    desk.press("Leave")
    desk.page.go_forward()
    desk.asks_for_a_code()
    expect(desk.button("Carry on as Ada")).to_have_count(0)


def test_a_class_changes_and_outlasts_a_cut_network_but_not_its_deletion(server, new_page):
    room = Classroom(server, "Cy")
    teacher = teachers_computer(new_page(), room)
    teacher.follow("See it as a pupil")
    teacher.open_puzzle()
    teacher.keys("End")
    teacher.sees("This try is counted.")
    teacher.follow("Your class")
    teacher.sees("1 pupil")

    teacher.page.context.set_offline(True)
    teacher.sees("The table may be out of date.")
    room.sit()[0].tries(FIRST, RIGHT)
    teacher.page.context.set_offline(False)
    teacher.sees("1 of 2")
    teacher.page.get_by_label("Closed").check()
    teacher.press("Change the class")
    teacher.follow("Change its puzzles")
    teacher.page.get_by_role("checkbox", name=PATH[SECOND].puzzle.title).uncheck()
    teacher.press("Save")
    teacher.sees("1 of 1")
    assert room.join("Di").json()["code"] == "class_closed"
    teacher.press("Show on the projector")
    teacher.page.reload()
    expect(teacher.page.get_by_role("dialog")).to_contain_text("1 pupil")

    teacher.keys("Escape")
    teacher.press("Change the class")
    teacher.press("Delete this class…")
    teacher.sees("The work of its 1 pupil goes for good")
    teacher.press("Delete the class")
    teacher.sees("Teach with puzzles")
    assert teacher.page.goto(f"{server.url}/class/{room.id}").status == 404
    teacher.sees("There is no such class")


def test_a_puzzle_is_corrected_twice_and_never_copied(server, new_page):
    room = Classroom(server, "Ada")
    own = room.teacher.ask("POST", "/puzzles", **STILL, placements=BLOCK).json()["id"]
    room.ask("PATCH", puzzles=[own])
    room.sit()[0].tries(own, BLOCK)
    teacher = teachers_computer(new_page(), room)
    teacher.columns = teacher.rows = STILL["width"]

    def edit(title):
        teacher.open("/teach").follow("Edit")
        teacher.page.get_by_label("Title").fill(title)
        teacher.press("Next: solve it")
        teacher.sees("A correction keeps")

    edit("Stay still")
    teacher.press("Correct it, with my earlier answer")
    teacher.sees("Of the 1 who have tried it, 1 had solved it, and now 1 have.")
    desk = Computer(new_page(), server).open("/")
    desk.enter("code or a link", room.rows("code")[0][0])
    desk.follow("Stay still")
    desk.sees("Make something")
    edit("Stay put")
    for cell in (1, 1), (2, 1), (1, 2):
        teacher.click(*cell)
    teacher.keys("End")
    teacher.page.get_by_role("button", name="Correct “").click()
    teacher.sees("is published")
    made = room.teacher.ask("GET", f"/players/{room.teacher.id}/puzzles").json()["puzzles"]
    assert [(each["id"], each["title"]) for each in made] == [(own, "Stay put")]
    assert [work[own]["stars"] for (work,) in room.rows("work")] == [2]
    desk.keys("End")
    desk.sees("has just corrected this puzzle")
    expect(desk.page.get_by_role("heading", level=1)).to_have_text("Stay put")
    expect(desk.page.get_by_title("Your best")).to_have_accessible_name("2 of 3 stars")


def test_back_closes_the_wall_and_a_pupil_who_is_removed_mid_puzzle_is_told(server, new_page):
    room = Classroom(server, "Ada")
    [ada] = room.register()["pupils"]
    teacher = teachers_computer(new_page(), room)
    teacher.press("Live wall")
    teacher.page.go_back()
    expect(teacher.page.get_by_role("dialog")).to_have_count(0)
    teacher.sees("1 pupil")

    pupil = Computer(new_page(), server).open(f"/class/{room.id}")
    pupil.enter("Your code", ada["code"])
    pupil.open_puzzle()
    room.ask("DELETE", f"/pupils/{ada['id']}")
    pupil.click(4, 3)
    pupil.keys("End")
    pupil.sees("Your code no longer opens this class")
