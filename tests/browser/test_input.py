"""The board's one input handler and its shared tools, under a real mouse, fingers and keys."""

import fcntl
import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from .tab import Tab, coloured, picture

ROOT = Path(__file__).parents[2]
PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<style>.board { height: 320px; margin: 21px } .board + .board { height: 80px }
button { padding: 30px; touch-action: none }</style>"""


@pytest.fixture(scope="module")
def harness(tmp_path_factory):
    run = tmp_path_factory.getbasetemp()
    built = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "harness"  # for them all
    options = (
        "--config=tests/browser/harness/vite.config.ts",
        f"--outDir={built}",
        "--logLevel=error",
    )
    path = {"PATH": f"{ROOT}/.venv/bin:{os.environ['PATH']}"}
    command = "node_modules/.bin/vite", "build", *options
    # Vite runs one build at a time, so this waits its turn as scripts/build does.
    with (ROOT / "scripts/build").open() as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        if not built.exists():
            subprocess.run(command, cwd=ROOT, env=os.environ | path, check=True)
    return built


class Harness(Tab):
    board = "[role=application]"

    def takes(self, tool):
        self.page.evaluate("tool => { chosen.value = tool }", tool)
        self.drawn()
        return self

    def noted(self):
        return " ".join(self.page.evaluate("noted.splice(0)"))

    def get(self, signal):
        return self.page.evaluate(f"{signal}.value")

    def box(self):
        area = self.get("area")
        return area and [area[key] for key in ("x", "y", "width", "height")]

    def middle_of(self, name):
        box = self.page.get_by_text(name).or_(self.page.get_by_label(name)).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def board(new_page, harness):
    page = new_page(viewport={"width": 390, "height": 700}, has_touch=True, device_scale_factor=3)
    page.goto(f"data:text/html,{PAGE}")
    page.add_style_tag(path=harness / "board.css")
    page.add_script_tag(path=harness / "board.iife.js")
    return Harness(page, 40, 40).takes("look")


def test_mouse_aims_stamps_draws_and_selects(board):
    board.takes("stamp").hover(39, 0)
    assert board.get("view.aim") == [39, 0]
    board.drag((3, 3), (4, 6))
    board.drag((3, 3), (-2, 3))
    assert (board.noted(), board.get("view.aim")) == ("place 4,6", None)
    board.takes("draw").drag((2, 1), (-2, 1))
    assert board.noted() == "2,1 1,1 0,1 end"
    board.takes("select").drag((9, 9), (7, 10))
    board.shows(coloured("ff0000", *picture(7, 9, "###", "###")), "marks")
    board.takes("adjust").click(20, 20)
    board.keys("ArrowLeft", "Shift+ArrowDown")
    assert board.box() == [6, 9, 3, 3]
    board.page.mouse.down()
    board.hover(30, 30)
    board.keys("Escape")
    board.page.mouse.up()
    assert board.box() == [6, 9, 3, 3]


def test_layers_wrap_round_the_board(board):
    board.page.evaluate("area.value = { x: 39, y: 39, width: 2, height: 1 }")
    marks = coloured("ff0000", (39, 39), (0, 39)) | coloured("0000ff", (39, 1))
    board.takes("adjust").shows(marks | coloured("00ff00", (1, 30), (2, 30), (39, 30)), "marks")


def test_camera_moves_and_the_tool_hears_nothing(board):
    board.drag((10, 10), (13, 10))
    board.page.mouse.click(*board.point(10, 10), button="right")
    assert board.noted() == "ping 7,10"
    board.takes("draw").drag((10, 10), (10, 12), button="right")
    board.page.keyboard.down("Space")
    board.drag((10, 10), (11, 10))
    board.page.keyboard.up("Space")
    board.hover(10, 10)
    board.page.mouse.wheel(0, -300)
    board.drawn()
    assert (board.noted(), board.get("view.aim")) == ("", [6, 8])
    assert board.get("view.camera")["zoom"] > 1.1
    board.takes("look").keys("ArrowRight")
    board.hover(10, 10)
    assert board.get("view.aim")[0] > 6


def test_keys_aim_press_hold_and_latch(board):
    board.takes("stamp").keys("Space", "Shift+ArrowRight", "ArrowUp", "Space")
    assert board.noted() == "place 13,4"
    expect(board.page.locator(".cursor")).to_be_attached()
    board.takes("draw").page.keyboard.down("Space")
    board.keys("ArrowDown", "ArrowDown")
    board.page.keyboard.up("Space")
    board.keys("ArrowDown")
    assert board.noted() == "13,4 13,5 13,6 end"
    board.takes("select").keys("Space", "ArrowRight", "ArrowDown", "Space", "ArrowRight")
    assert board.box() == [13, 7, 2, 2]


def test_finger_never_places_a_stamp_and_a_pinch_never_draws(board):
    point = board.point
    board.takes("stamp").page.touchscreen.tap(*point(4, 4))
    board.swipe([point(20, 20)], [point(23, 18)])
    assert board.get("view.aim") == [7, 2]
    x, y = board.middle_of("Pad")
    board.swipe([(x, y)], [(x - 16, y + 24)])
    assert (board.noted(), board.get("view.aim")) == ("", [5, 5])

    board.takes("draw").page.touchscreen.tap(*point(1, 1))
    board.swipe([point(5, 5)], [point(8, 5)])
    assert board.noted() == "1,1 end 5,5 6,5 7,5 8,5 end"
    board.swipe([point(15, 20), point(25, 20)], [point(10, 20), point(30, 20)])
    assert (board.noted(), board.get("view.camera")["zoom"]) == ("", pytest.approx(2, abs=0.05))
    board.page.touchscreen.tap(*point(20, 20))
    assert board.noted() == "20,20 end"


def test_a_card_is_dragged_on_to_the_board_and_a_map_takes_only_presses(board):
    mouse = board.takes("stamp").page.mouse
    mouse.move(*board.middle_of("Card"))
    mouse.down()
    board.hover(12, 30)
    mouse.up()
    assert board.noted() == "lift place 12,30"
    mouse.move(*board.middle_of("Map"))
    mouse.wheel(0, -300)
    mouse.click(*board.middle_of("Map"))
    assert board.noted() == "map 20,20"


def test_a_demo_plays_by_itself(board):
    demo = Tab(board.takes("demo").page, 5, 5)
    for cells in picture(2, 1, "#", "#", "#"), picture(1, 2, "###"):
        demo.shows(cells)
