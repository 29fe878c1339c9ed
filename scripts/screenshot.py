"""Takes the README's picture: a real server, a host in Chromium and three more players.

Run it from the repository's root as `python -m scripts.screenshot`.
"""

import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.chromium import launch

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "sandbox.png"
SIDE = 100
GENERATIONS = 260
PLAYERS = {"Ada": (27, 27), "Kenji": (73, 27), "Marisol": (73, 73), "Tom": (27, 73)}


@contextmanager
def serving() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    command = [str(Path(sys.executable).with_name("multilife")), "serve", "--port", str(port)]
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(command, cwd=folder) as server:
        try:
            while not answers(url):
                if server.poll() is not None:
                    sys.exit("The server did not start.")
                time.sleep(0.2)
            yield url
        finally:
            server.terminate()


def answers(url: str) -> bool:
    try:
        return httpx.get(f"{url}/healthz").is_success
    except httpx.TransportError:
        return False


def arrive(browser: Browser, url: str, name: str) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 880})
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    return page


def point(page: Page, x: int, y: int) -> tuple[float, float]:
    box = page.locator("#board").bounding_box()
    assert box
    return box["x"] + (x + 0.5) * box["width"] / SIDE, box["y"] + (y + 0.5) * box["height"] / SIDE


def sow(page: Page, home: tuple[int, int], dice: random.Random) -> None:
    """Scatters stamps around a player's corner of the board."""
    for stamp in ["R-pentomino", "Acorn", "R-pentomino", "Acorn", "Glider", "R-pentomino"]:
        page.get_by_role("button", name=stamp).last.click()
        for _ in range(dice.randrange(4)):
            page.keyboard.press("r")
        x, y = (centre + dice.randint(-15, 15) for centre in home)
        page.mouse.click(*point(page, x, y))


def stage(browser: Browser, url: str) -> Page:
    host, *guests = pages = [arrive(browser, url, name) for name in PLAYERS]
    host.get_by_role("button", name="Create a room").click()
    host.wait_for_selector(".leave:visible")
    for guest in guests:
        guest.goto(host.url)
        guest.wait_for_selector(".leave:visible")
    dice = random.Random(59)
    for page, home in zip(pages, PLAYERS.values(), strict=True):
        sow(page, home, dice)
    browser.new_page().goto(f"{host.url}?watch")
    expect(host.locator("#watching")).to_have_text("1 watching")

    host.get_by_role("button", name="Start").click()
    reached = f"() => document.querySelector('#generation').textContent >= {GENERATIONS}"
    host.wait_for_function(reached, timeout=120_000)
    host.get_by_role("button", name="Spaceship").click()
    host.mouse.move(*point(host, 66, 89))
    return host


def main() -> None:
    with serving() as url, sync_playwright() as playwright:
        stage(launch(playwright), url).screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
