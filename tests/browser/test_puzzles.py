import json
import re
from pathlib import Path

from playwright.sync_api import expect

from multilife.puzzles.daily import make_daily
from multilife.puzzles.path import PATH

from . import set_day
from .device import Device, link_of, new_player, storage_of
from .screens import SIDEWAYS
from .tab import PHONE, Tab, picture, until

GIVEN = [(3, 3), (5, 3)]  # the live cells of first-birth
SAVED = "() => localStorage.getItem('multilife:player')"


class Bench(Tab):
    def ready(self):
        self.page.wait_for_selector(".board-surface[role=application][style*=width]")
        return self

    def says(self, text):
        expect(self.page.get_by_role("region", name="Verdict")).to_contain_text(text)

    def figures(self):
        return self.page.get_by_role("region", name="Your standing").get_by_role("definition")

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.point(x, y))


def bench(page, server, key, query=""):
    page.goto(f"{server.url}/puzzle/{key}{query}")
    return Bench(page, PATH[key].puzzle.width, PATH[key].puzzle.height).ready()


def as_player(page, player):
    page.add_init_script(f"localStorage['multilife:player'] = {json.dumps(json.dumps(player))}")
    return page


def bearer(player):
    return {"Authorization": f"Bearer {player['key']}"}


def test_a_newcomer_misses_learns_why_solves_it_and_goes_on_from_another_device(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/puzzles")
    page.get_by_role("link", name="Start: A birth").click()
    tab = Bench(page, 9, 9).ready()
    tab.click(0, 0)
    tab.sees("only place inside the lit area")
    tab.click(2, 6)
    page.reload()
    tab.ready().shows([*GIVEN, (2, 6)])
    tab.press("Run")
    tab.says("the marked cell had 2 live neighbours, and a birth needs exactly 3")
    tab.press("Hint")
    tab.sees(PATH["first-birth"].puzzle.hint)

    tab.click(4, 5)
    tab.press("Step forward")
    tab.says("Use 1 cell for three stars")
    tab.click(2, 6)
    tab.press("Step forward")
    tab.says("Solved!")
    tab.shows([(4, 4)])
    tab.says("This try is counted.")
    tab.link("Next puzzle").click()
    second = list(PATH.values())[1].puzzle
    expect(page.get_by_role("heading", level=1)).to_have_text(second.title)

    player = json.loads(page.evaluate(SAVED))
    progress = server.http.get("/api/puzzles/first-birth/progress", headers=bearer(player)).json()
    assert (progress["tries"], progress["stars"]) == (3, 3)
    phone = as_player(new_page(**PHONE), player)
    phone.goto(f"{server.url}/puzzles")
    expect(phone.get_by_role("link", name=f"Continue: {second.title}")).to_be_visible()
    phone.get_by_role("link", name="A birth 3 of 3 stars").click()
    Bench(phone, 9, 9).ready().shows([*GIVEN, (4, 5)])


def test_a_stamp_is_placed_turned_moved_and_run_by_the_keyboard(server, new_page):
    tab = bench(new_page(), server, "glider-post")
    glider = ".#.", "..#", "###"
    tab.keys("Space", "Space")
    tab.shows(picture(4, 4, *glider))
    tab.keys("r")
    tab.shows(picture(4, 4, "#..", "#.#", "##."))
    tab.keys("Control+z", "Space", *["ArrowRight"] * 5, *["ArrowUp"] * 5, "Space")
    tab.shows(picture(7, 2, *glider))  # against the area's corner
    tab.keys("End")
    tab.says("The nearest was 1 cell away, at generation 61.")
    tab.keys("Delete")
    tab.shows([])
    tab.keys("Control+z", "Control+z")
    tab.shows(picture(4, 4, *glider))
    tab.keys("End")
    expect(tab.link("Next")).to_be_focused()
    tab.click(7, 7)
    tab.keys("ArrowLeft")  # after a click, the arrows nudge
    tab.shows(picture(5, 6, *glider))

    other = bench(tab.page.context.new_page(), server, "glider-post")
    other.shows(picture(5, 6, *glider))
    other.press("Clear")
    tab.shows([])


def test_a_pupil_on_a_phone_loses_no_try_to_a_cut_network(server, new_page):
    teacher = server.http.post("/api/players", json={"name": "Ms Ada"}).json()
    handing = {"title": "Year 7", "puzzles": ["glider-post", "first-birth"]}
    class_id = server.http.post("/api/classes", json=handing, headers=bearer(teacher)).json()["id"]
    page = new_page(**PHONE)
    page.goto(f"{server.url}/puzzle/glider-post?class={class_id}")
    page.get_by_label("Your name, which").fill("Bo")
    page.keyboard.press("Enter")
    tab = Bench(page, PATH["glider-post"].puzzle.width, PATH["glider-post"].puzzle.height)
    tab.press("I have written it down")
    tab.link("Start").tap()
    tab.ready()
    tab.sees("1 of 2 · Year 7")
    expect(tab.link("Your class")).to_have_attribute("href", f"/class/{class_id}")
    page.route("**/attempts", lambda call: call.abort())
    tab.tap(8, 5)
    tab.swipe([tab.point(20, 10)], [tab.point(17, 10)])  # a finger steers from anywhere
    tab.shows(picture(4, 4, ".#.", "..#", "###"))
    tab.button("To the end").tap()
    tab.sees("Your tries are kept in this browser")
    expect(tab.link("Next puzzle")).to_be_in_viewport(ratio=1)

    tab.link("Next puzzle").tap()
    page.wait_for_url(f"**/puzzle/first-birth?class={class_id}")
    tab.sees("Your tries are kept in this browser")
    page.unroute("**/attempts")
    tab.sees("Your try at “Special delivery” was sent and counted.")
    expect(page.get_by_text("Your tries are kept")).to_be_hidden()
    register = server.http.get(f"/api/classes/{class_id}/pupils", headers=bearer(teacher)).json()
    work = register["pupils"][0]["work"]["glider-post"]
    assert (work["tries"], work["solved"]) == (1, True)


def test_the_daily_keeps_to_the_day_that_was_loaded_across_midnight(start_server, new_page):
    server = start_server(command=set_day.__file__)
    day = Path(server.folder.name, "day")
    day.write_text("2027-01-01")
    daily = make_daily("2027-01-01")
    engine, answer = f"{daily.puzzle.engine:,}", [placed.model_dump() for placed in daily.answer]
    saved = [{"puzzle": daily.puzzle.id, "player": None, "answer": answer}]
    page = new_page()
    page.goto(f"{server.url}/puzzle/nothing")
    expect(page.get_by_role("heading")).to_have_text("There is no such puzzle")
    page.evaluate(
        "saved => localStorage['multilife:puzzle-answers'] = JSON.stringify(saved)",
        {"format": 1, "answers": saved},
    )
    page.goto(f"{server.url}/puzzle/daily")
    tab = Bench(page, 80, 80).ready()
    figures = tab.figures()
    tab.press("To the end")
    tab.says(f"You won {engine} cells!")
    expect(figures).to_have_text([f"+{engine}", f"+{engine}", "1 of 1", "1 day"])
    line = re.compile(f"2027-01-01: I won {engine} cells, .*/puzzle/daily$")
    expect(page.get_by_label("A line to share")).to_have_value(line)

    day.write_text("2027-01-02")
    tab.press("Remove")
    with page.expect_response("**/api/puzzles/daily-2027-01-01/attempts") as answered:
        tab.press("To the end")
    tab.says(f"That would have won {answered.value.json()['score']:,} cells.")
    expect(page.get_by_role("main").get_by_text("You won")).to_have_count(0)
    tab.sees("This day is over")
    tab.link("Play today's daily").click()
    tab.sees("January 2, 2027")
    expect(figures).to_have_text(["–", re.compile(r"\d"), "–", "1 day"])  # noqa: RUF001


def test_sideways_phone_has_large_cells_and_a_standing_that_follows_any_tabs_try(server, new_page):
    page = Device(new_page(**PHONE), server.url).open("/puzzle/daily").page
    tab = Bench(page, 80, 80).ready()
    tab.keys("Space")
    for width, height in SIDEWAYS:
        page.set_viewport_size({"width": width, "height": height})
        tab.drawn()
        # The keyboard's ring is as wide as a cell's diagonal.
        until(page, "() => parseFloat(document.querySelector('.cursor').style.width) >= 6 * 1.41")

    page.route("**/attempts", lambda call: call.abort())
    tab.keys("End")
    tab.says("This try is waiting to be sent.")
    expect(tab.figures().first).to_have_text("–")  # noqa: RUF001
    page.context.new_page().goto(f"{server.url}/player")
    expect(tab.figures().first).to_have_text("0")
    expect(tab.figures().nth(2)).to_have_text(re.compile(r"\d+ of \d+"))


def test_whoever_sits_down_next_finds_none_of_the_last_ones_work(server, new_page):
    ada, bo = new_player(server, "Ada"), new_player(server, "Bo")
    laptop = Device(new_page(), server.url, storage_of(ada))
    tab = bench(laptop.page, server, "first-birth")
    tab.click(4, 5)
    tab.press("To the end")
    expect(tab.page.get_by_title("Your best")).to_be_visible()
    Device(tab.page.context.new_page(), server.url).open(link_of(bo)).press("Switch")
    tab.shows(GIVEN)
    expect(tab.page.get_by_title("Your best")).to_be_hidden()
    expect(tab.button("Undo")).to_be_disabled()


def test_what_the_last_release_left_in_a_browser_opens_whole(server, new_page):
    left = json.loads((Path(__file__).parents[1] / "client/stored/format-2.json").read_text())
    ada, stored = new_player(server, "Ada"), {}
    for key, text in left["localStorage"].items():
        stored[key.removeprefix("multilife:")] = text.replace("f0c52bd8dab25707", ada["id"])
    laptop = Device(new_page(), server.url, stored | storage_of(ada))
    tab = bench(laptop.page, server, "first-birth")
    tab.shows([*GIVEN, (4, 5)])
    expect(tab.page.get_by_title("Your best")).to_have_accessible_name("3 of 3 stars")
    laptop.open("/editor/lunar-clover-fluffy-violet-8569")
    Bench(laptop.page, 48, 48).shows([(3, 3)])
    expect(laptop.page.get_by_label("Title")).to_have_value("Unfinished")
    laptop.sees("Reach box A with any live cell within 80 generations.")
