"""The path, a puzzle, the daily and the editor."""

from multilife.puzzles.path import PATH

from ..device import Device
from ..test_puzzles import Bench, bench
from . import SIDEWAYS, Screen

FEW = [SIDEWAYS[0], (390, 844), (1440, 900)]


def tools_of(page):
    """All that it takes to place an answer and run it."""
    controls = page.locator(":is(.desk-controls, .desk-aids) :is(button, input)")
    return [controls, page.get_by_role("application")]


def tour_path(server, new_page):
    page = new_page()
    tab, tools = bench(page, server, "first-birth"), tools_of(page)
    yield Screen("puzzle", page, tools, steady_board=True)
    tab.click(4, 5)
    tab.press("To the end")
    tab.says("This try is counted.")
    yield Screen("puzzle-solved", page, [*tools, tab.link("Next")], sizes=FEW, steady_board=True)
    tab = bench(page, server, "roadblock")
    tab.click(15, 13)
    tab.keys("h", "End")
    tab.press("Show me")
    yield Screen("puzzle-missed", page, [*tools, tab.button("Show me")])
    page.goto(f"{server.url}/puzzles")
    tab.sees(f"Continue: {PATH['roadblock'].puzzle.title}")
    yield Screen("path", page)


def tour_daily(server, new_page):
    tab = Bench(Device(new_page(), server.url).open("/puzzle/daily").page, 80, 80).ready()
    tab.keys("Space", "Space")
    tab.sees("0 days")
    yield Screen("daily", tab.page, [*tools_of(tab.page), tab.figures()])


def tour_editor(server, new_page):
    tab = Bench(Device(new_page(), server.url).open("/editor/first-birth").page, 9, 9).ready()
    page = tab.page
    tab.sees("With nothing placed")
    yield Screen("editor", page, [tab.button("Next: solve it"), page.get_by_role("application")])
    tab.press("Next: solve it")
    tab.sees("Solve it once")
    tab.click(4, 5)
    tab.press("To the end")
    yield Screen("editor-solved", page, [tab.button("Publish")], sizes=FEW)
    tab.press("Publish")
    tab.sees("is published")
    yield Screen("editor-published", page, sizes=FEW)
