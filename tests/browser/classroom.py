"""A class that was made through the routes, and a browser at one of its pages."""

from playwright.sync_api import expect

from multilife.puzzles.path import PATH
from tests.web.test_puzzles import FIRST

from .device import Device, storage_of

CHAPTER = PATH[FIRST].puzzle.chapter
GIVEN = [(3, 3), (5, 3)]  # the live cells of the first puzzle


class Computer(Device):
    def __init__(self, page, server, stored=None, host=None):
        super().__init__(page, server.url.replace("127.0.0.1", host or "127.0.0.1"), stored)
        self.columns = self.rows = PATH[FIRST].puzzle.width

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def enter(self, label, text):
        field = self.page.get_by_label(label)
        field.fill(text)
        field.press("Enter")

    def is_used_by(self, name):
        expect(self.region("Who is working").locator("> b")).to_have_text(name)

    def asks_for_a_code(self):
        expect(self.page.get_by_label("Your code")).to_have_value("")

    def open_puzzle(self):
        self.follow(PATH[FIRST].puzzle.title)
        self.page.wait_for_selector(".board-surface[role=application][style*=width]")

    def rows_of_table(self):
        return self.page.locator("tbody th bdi")


def teachers_computer(page, room, host=None):
    key = room.teacher.headers["Authorization"].removeprefix("Bearer ")
    stored = storage_of({"id": room.teacher.id, "key": key, "name": "Teacher"})
    return Computer(page, room.server, stored, host).open(f"/class/{room.id}")
