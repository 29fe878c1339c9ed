"""A whole evening: three rounds, a pause, a latecomer and a crash."""

import csv
import re

import pytest
from playwright.sync_api import expect

from . import short_waits
from .device import Device, new_player, storage_of
from .tab import PHONE

NAMES = "Ada", "=1+1", "Cy", "Di", "Eli", "Flo", "Gus"
SMALL = PHONE | {"viewport": {"width": 390, "height": 640}, "reduced_motion": "reduce"}


def table_on(tab):
    rows = tab.region("The cup").locator("tbody tr")
    expect(rows.first).to_be_visible()
    cells = rows.evaluate_all("rows => rows.map(({ cells }) => [...cells].map((c) => c.innerText))")
    return [(name, int(place), int(points)) for place, _, name, _, points in cells]


@pytest.mark.timeout(300)
def test_nine_browsers_play_a_cup_whose_podium_and_table_agree(start_server, new_page):
    server = start_server(command=short_waits.__file__)
    room = server.create_room(mode="match", party=True, bots="none", tick_ms=1000, generations=600)
    path = f"/r/{room['id']}"

    def arrive(name, stored=None, **options):
        stored = {**storage_of(new_player(server, name)), "played": "yes", **(stored or {})}
        return Device(new_page(**options), server.url, stored).open(path).ready()

    def play(winner):
        host.press("Start the match")
        winner.is_in("Running")
        winner.press("Place")
        expect(host.page.get_by_text(re.compile(r"^[1-9]\d* alive"))).to_be_attached()
        host.press("Pause")

    def end(heading):
        host.press("End…")
        host.press("End it")
        host.sees(heading)

    host = arrive("Host", {f"host:{room['id']}": room["host_token"]})
    host.press("Just watch")
    host.page.get_by_label("Rounds").select_option(label="A cup of 3 rounds")
    host.page.get_by_label("A map for each round").click()
    host.page.get_by_label("Round 3").select_option(label="The Pass")
    friends = [arrive(name, **SMALL) for name in NAMES]
    play(friends[0])
    friends[1].sees("The host has paused the match")
    late = arrive("Hal", **SMALL)
    host.press("Resume")
    friends[1].is_in("Running")
    host.press("Pause")
    end("After round 1 of 3")
    first = table_on(host)
    assert (first[0], len(first)) == (("Ada", 1, 4), 7)

    server.kill()
    server.start()
    for tab in host, *friends, late:
        tab.is_in("Finished")
    assert table_on(friends[2]) == first
    for winner, heading in (late, "After round 2 of 3"), (friends[0], "Final standings"):
        host.press("Back to the lobby")
        host.press("Shuffle")
        play(winner)
        end(heading)

    final = table_on(host)
    wall = Device(host.page.context.new_page(), server.url).open(f"{path}?projector")
    steps = wall.page.get_by_role("list", name="Podium").locator("li")
    expect(steps.first).to_be_visible()
    taken = sorted({place for _, place, _ in final})
    places = [place for place in taken[:3] if place <= 3 or place < taken[-1]]  # none is for last
    for step, place in zip(steps.all(), places, strict=True):
        expect(step.locator("bdi")).to_have_text([name for name, at, _ in final if at == place])
    with host.page.expect_download() as download:
        host.page.get_by_role("link", name="CSV").click()
    _, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(name.removeprefix("'"), int(at), int(n)) for name, at, n, *_ in rows] == final
    assert "'=1+1" in [row[0] for row in rows]
    assert next(row for row in rows if row[0] == "Hal")[4:6] == ["0", "4"]
    link = host.page.get_by_role("link", name=re.compile("Round 3.*The Pass")).get_attribute("href")
    replay = server.http.get(link.replace("/replay/", "/api/replays/")).json()
    assert replay["settings"]["map"] == "the-pass"
