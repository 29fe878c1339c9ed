"""A sandbox's selections, other rules and ways of sharing, as a hobbyist uses them."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from multilife.patterns.library import LIBRARY
from multilife.patterns.reader import read_pattern
from tests.clients import Client

from .replays import upload_match
from .tab import AMBER, PHONE, ROSE, SKY, Tab, coloured, picture
from .test_patterns import download

ELL = "#.", "#.", "##"


def draw(server, room, cells, species=1):
    with Client(server, room) as host:
        host.do("place", cells=cells, species=species, host_token=room["host_token"])


def select(tab, start, end):
    if tab.button("Select").get_attribute("aria-pressed") != "true":
        tab.press("Select")
    tab.drag(start, end)


def take(tab, name):
    tab.press("Library")
    tab.page.get_by_role("dialog").get_by_role("button", name=name).first.click()


@pytest.mark.parametrize(
    ("keys", "after"),
    [
        ("r", picture(5, 5, "###", "#..")),
        ("f", picture(5, 5, ".#", ".#", "##")),
        ("v", picture(5, 5, "##", "#.", "#.")),
        ("a", picture(4, 6, "##.", ".##")),
        ("Delete", []),
        ("m Shift+ArrowLeft ArrowRight ArrowRight Enter", [(39, 5), (39, 6), (39, 7), (0, 7)]),
        ("Control+d Enter", picture(5, 5, *ELL) + picture(9, 5, *ELL)),
    ],
)
def test_each_deed_changes_only_my_cells_and_is_one_step_of_undo(server, room, visit, keys, after):
    mine, theirs = coloured(AMBER, *picture(5, 5, *ELL)), {(20, 20): SKY}
    draw(server, room, list(mine))
    draw(server, room, list(theirs), species=2)
    player = visit()
    select(player, (2, 2), (12, 12))
    player.keys("t")
    player.sees("2 × 3")
    player.keys(*keys.split())
    player.shows(coloured(AMBER, *after) | theirs)
    player.keys("Control+z")
    player.shows(mine | theirs)
    player.keys("Control+a", "Delete")
    player.shows(theirs)


def test_the_host_cuts_pastes_recolours_fills_and_crops(server, room, visit):
    draw(server, room, [(5, 5)], species=2)
    draw(server, room, [(6, 5), (30, 30)])
    host = visit(host=True)
    select(host, (5, 5), (6, 5))
    host.keys("Control+x")
    host.shows([(30, 30)])
    host.hover(11, 11)
    host.keys("Control+v")
    host.press("Place")
    host.shows({(10, 11): SKY, (11, 11): AMBER, (30, 30): AMBER})
    host.press("Draw as Rose")
    host.press("Recolour")
    host.press("Clear outside")
    host.shows(coloured(ROSE, (10, 11), (11, 11)))
    select(host, (20, 20), (29, 29))
    host.press("Fill at random")
    expect(host.population).not_to_have_text("2")
    host.drawn()
    assert {cell for cell in host.read() if not 20 <= min(cell) <= max(cell) < 30} == {
        (10, 11),
        (11, 11),
    }


def test_a_finger_moves_a_selection_but_not_on_to_someone_elses_cell(server, room, visit):
    draw(server, room, picture(5, 5, *ELL))
    draw(server, room, [(25, 5)], species=2)
    player = visit(**PHONE)
    player.press("Select")
    player.swipe([player.point(2, 2)], [player.point(9, 9)])
    player.swipe([player.point(5, 5)], [player.point(15, 5)])
    moved = [*picture(15, 5, *ELL), (25, 5)]
    player.shows(moved)
    player.swipe([player.point(15, 5)], [player.point(25, 5)])
    player.sees("cells that are not yours")
    player.press("Cancel")
    player.shows(moved)


def test_the_host_steps_back_and_jumps_and_anyone_hides_the_ground(server, room, visit):
    draw(server, room, picture(9, 10, "###"))
    host = visit(host=True)
    host.keys("j")
    host.page.get_by_label("Generation", exact=True).fill("500")
    host.press("Jump")
    expect(host.generation).to_have_text("500")
    host.press("Back")
    host.shows(picture(10, 9, "#", "#", "#"))
    expect(host.generation).to_have_text("499")
    host.hover(7, 31)
    host.sees("x 7, y 31")
    host.shows_some("ground")
    host.keys("g")
    expect(host.page.locator("canvas.ground")).to_have_count(0)


def test_two_people_build_a_gun_and_its_eater_and_open_them_in_golly(room, visit, tmp_path):
    gunner, catcher = visit(host=True), visit()
    take(gunner, "Gosper glider gun")
    gunner.click(20, 6)
    expect(catcher.population).to_have_text("36")
    gunner.keys("Escape", "j")
    gunner.page.get_by_label("Generation", exact=True).fill("30")
    gunner.press("Jump")
    expect(catcher.generation).to_have_text("30")
    select(catcher, (20, 11), (30, 16))
    expect(gunner.page.locator(".pointer[data-species='2']")).to_have_text(re.compile(r"\w+ \w+"))
    catcher.press("Identify")
    catcher.sees("A diagonal spaceship of period 4, with a speed of c/4.")
    expect(catcher.page.get_by_label("Its apgcode")).to_have_value("xq4_153")
    catcher.press("Close")

    take(catcher, "Eater")
    catcher.click(10, 30)
    expect(catcher.population).to_have_text("48")
    catcher.keys("Escape")
    select(catcher, (5, 25), (15, 35))
    catcher.drag((10, 30), (38, 24))
    eater = coloured(SKY, *picture(36, 22, "##", "#.#", "..#", "..##"))
    gun = {cell: colour for cell, colour in gunner.read().items() if colour == AMBER}
    gunner.shows(gun | eater)
    gunner.press("Select")
    gunner.keys("Control+a", "k")  # species pass through each other
    catcher.shows(coloured(AMBER, *gun, *eater))
    gunner.press("Export")
    gunner.page.get_by_label("Plain").check()
    (tmp_path / "in.rle").write_bytes(download(gunner, "Download RLE"))
    runs = []
    for generation in 120, 720:
        command = f"bgolly -m {generation} -q -q -o out.rle in.rle"
        subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
        runs.append(read_pattern((tmp_path / "out.rle").read_bytes(), 2**21).grid)
    assert runs[0].tolist() == runs[1].tolist()
    assert runs[0].sum() > len(LIBRARY["gosper-gun"].cells) + 7


def test_a_pattern_under_another_rule_opens_a_sandbox_that_runs_and_explains_it(visit):
    player = visit()
    player.paste("#N Replicator\nx = 5, y = 5, rule = B36/S23:T40,40\n2b3o$bo2bo$o3bo$o2bo$3o!")
    player.sees("It needs the rule HighLife")
    with player.page.expect_navigation():
        player.press("Open a sandbox for it")
    player.ready().sees("Replicator")
    for _ in range(12):
        player.keys("n")
    expect(player.population).to_have_text("24")
    player.keys("w")
    player.hover(1, 1)
    player.sees("3 or 6")
    player.press("Export")
    assert download(player, "Download GIF").startswith(b"GIF89a")
    player.page.goto(player.page.url.partition("/r/")[0])
    gallery = player.region("Your sandboxes")
    expect(gallery.get_by_role("link", name="Replicator").locator("img")).to_have_js_property(
        "naturalWidth", 480
    )


def test_another_site_frames_a_sandbox_and_a_replay_but_no_other_page(
    server, room, visit, new_page, tmp_path
):
    draw(server, room, picture(9, 10, "###"))
    host = visit(host=True)
    host.press("Export")
    host.press("Embed…")
    code = host.page.get_by_label("HTML for your site").input_value()
    assert room["id"] not in code
    page = new_page()
    others = f"/embed/{upload_match(server)}", f"/r/{room['id']}"
    body = code + "".join(f'<iframe src="{server.url}{path}"></iframe>' for path in others)
    (site := tmp_path / "blog.html").write_text(body)
    page.goto(site.as_uri())
    sandbox, replay, refused = page.main_frame.child_frames
    for frame in sandbox, replay:
        frame.get_by_role("button", name="Step forward").click()
        expect(frame.get_by_role("timer")).to_have_text("Generation 1")
        assert frame.evaluate("Object.keys(localStorage)") == []
    Tab(sandbox, 40, 40).shows(picture(10, 9, "#", "#", "#"))
    assert not refused.url.startswith("http")
    expect(host.generation).to_have_text("0")
