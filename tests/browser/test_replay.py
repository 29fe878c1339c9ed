import re

import pytest
from playwright.sync_api import expect

from tests.servers import eventually

from .device import Device, ask_as, new_player, storage_of
from .tab import CELLS, Tab, picture

COLOURS = dict(zip("ABCD", CELLS, strict=True))
PLACEMENTS = [(0, 1, 20, 20), (1, 2, 28, 20), (30, 3, 61, 61), (30, 4, 8, 45), (200, 2, 45, 45)]


@pytest.fixture
def replay(server):
    """The id of an uploaded match."""
    document = {
        "format": 1,
        "finished_at": 1_800_000_000,
        "settings": {"width": 64, "height": 64, "generations": 200, "rule": "predator"},
        "seats": [{"species": n, "name": f"<i>{n}</i>", "kind": "player"} for n in (1, 2, 3, 4)],
        "placements": [
            {"generation": at, "species": who, "cost": 9, "cells": picture(x, y, ".##", "##", ".#")}
            for at, who, x, y in PLACEMENTS
        ],
    }
    response = server.http.post("/api/replays", json=document)
    assert response.status_code == 201, response.text
    return response.json()["id"]


@pytest.fixture
def viewer(server, replay, new_page):
    page = new_page(reduced_motion="reduce")  # so that it opens paused
    page.goto(f"{server.url}/replay/{replay}")
    page.get_by_role("application").wait_for()
    return Tab(page, 64, 64)


@pytest.fixture
def board_at(server, replay):
    def board_at(generation):
        rle = server.http.get(f"/api/replays/{replay}/board.rle?generation={generation}").text
        body = "".join(line for line in rle.splitlines() if not line.startswith(("#", "x")))
        rows = re.sub(r"(\d+)(\D)", lambda run: run[2] * int(run[1]), body).split("$")
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        return {cell: COLOURS[mark] for cell, mark in marks.items() if mark in COLOURS}

    return board_at


def test_replay_shows_the_servers_board_wherever_it_is_taken(viewer, board_at):
    viewer.shows(board_at(0))
    for generation in (200, 29, 30, 137):
        viewer.page.get_by_label("Timeline").fill(str(generation))
        viewer.shows(board_at(generation))
    for key, generation in [("b", 136), ("Home", 0), ("n", 1)]:
        viewer.page.keyboard.press(key)
        viewer.shows(board_at(generation))

    viewer.page.get_by_label("Speed").select_option("16")
    viewer.page.keyboard.press("Space")
    viewer.shows(board_at(200))
    expect(viewer.button("Play")).to_be_visible()
    alive = list(board_at(200).values()).count(CELLS[1])
    sky = viewer.standing("Sky")
    expect(sky).to_contain_text(re.compile(rf"<i>2</i>\s*{alive} cells alive"))


def test_timeline_marks_each_placement_and_a_press_on_it_seeks(viewer):
    lanes = viewer.page.get_by_role("img", name="When each species placed").locator("path").all()
    marks = [re.findall(r"M(\d+)", lane.get_attribute("d")) for lane in lanes]
    assert marks == [["0"], ["1", "200"], ["30"], ["30"]]
    viewer.page.get_by_label("Timeline").click()
    viewer.sees("Generation 100")


def test_keys_zoom_and_calm_and_help_lists_them(viewer, board_at):
    board = viewer.page.get_by_role("application")
    whole = f"{board.bounding_box()['height']:g}px"
    viewer.keys("=")
    expect(board).not_to_have_css("height", whole)
    viewer.keys("0", "c", "?")
    expect(viewer.page.get_by_role("dialog")).to_contain_text(re.compile("Step backB,"))
    viewer.keys("n", "Escape")
    expect(viewer.button("Calm")).to_have_attribute("aria-pressed", "false")
    viewer.shows(board_at(0))


def test_moment_opens_as_a_sandbox_of_ones_own(viewer, board_at):
    viewer.page.get_by_label("Timeline").fill("77")
    viewer.press("Open this moment as a sandbox")
    viewer.ready().shows(list(board_at(77)))
    expect(viewer.region("You are the host")).to_be_visible()


def test_download_opens_again_from_a_dead_link_and_a_wrong_file_does_not(server, viewer, board_at):
    page = viewer.page
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert page.goto(f"{server.url}/replay/gone").status == 404
    viewer.sees("There is no such replay")

    def open_file(file):
        with page.expect_file_chooser() as chooser:
            viewer.press("Open a file…")
        chooser.value.set_files(file)

    open_file({"name": "notes.json", "mimeType": "application/json", "buffer": b"{}"})
    viewer.sees("This is not a replay")
    open_file(download.value.path())
    viewer.press("To the end")
    viewer.shows(board_at(200))


def test_back_returns_to_the_same_moment(server, viewer):
    page = viewer.page
    page.get_by_label("Timeline").fill("77")
    page.get_by_label("Speed").select_option(index=0)
    speed = page.get_by_label("Speed").input_value()
    page.goto(f"{server.url}/nowhere")
    expect(page.get_by_role("link", name="Go and play")).to_be_visible()
    page.go_back()
    viewer.sees("Generation 77")
    expect(page.get_by_label("Speed")).to_have_value(speed)


def test_only_someone_who_was_in_the_room_is_led_back_to_it(server, connect, new_page):
    ada = new_player(server, "Ada")
    room = server.create_room(mode="match", width=64, height=64, generations=50, tick_ms=20)
    client = connect(room)
    client.do("join", player_key=ada["key"])
    client.control("start")
    [played] = eventually(lambda: ask_as(server, ada).json()["matches"])
    path = f"/replay/{played['replay']}"
    assert room["id"] not in server.http.get(f"/api/replays/{played['replay']}").text

    player, stranger = (
        Device(new_page(), server.url, storage_of(ada)),
        Device(new_page(), server.url),
    )
    way_back = player.open(path).page.get_by_role("link", name="Back to the room")
    expect(way_back).to_have_attribute("href", f"/r/{room['id']}")
    stranger.open(path).sees("How it ends")
    assert room["id"] not in stranger.page.content() + "".join(stranger.asked)
