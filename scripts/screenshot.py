"""Takes the README's pictures, of a real match and a real sandbox played in Chromium.

Run it from the repository's root as `python -m scripts.screenshot`.
"""

import random
import re
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.chromium import launch
from tests.servers import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SANDBOX_SIDE = 100
MATCH_SIDE = 128
MATCH_CLOCK = "2:10"
GOOD_GAIN = 130
GENERATIONS = 260
FILM_FRAMES = 60
PLAYERS = {
    "Keen Newt": (27, 27),
    "Calm Heron": (73, 27),
    "Jolly Puffin": (73, 73),
    "Swift Gecko": (27, 73),
}


def arrive(browser: Browser, url: str, name: str) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 880}, color_scheme="dark")
    page.goto(url)
    page.get_by_label("Your public name").fill(name)
    page.keyboard.press("Enter")
    return page


def point(page: Page, x: int, y: int, side: int = SANDBOX_SIDE) -> tuple[float, float]:
    box = page.get_by_role("application").bounding_box()
    assert box
    return box["x"] + (x + 0.5) * box["width"] / side, box["y"] + (y + 0.5) * box["height"] / side


def sow(page: Page, home: tuple[int, int], dice: random.Random) -> None:
    """Scatters stamps around a player's corner of the board."""
    for stamp in ["R-pentomino", "Acorn", "R-pentomino", "Acorn", "Glider", "R-pentomino"]:
        page.get_by_role("button", name=stamp).last.click()
        for _ in range(dice.randrange(4)):
            page.keyboard.press("r")
        x, y = (centre + dice.randint(-15, 15) for centre in home)
        page.mouse.click(*point(page, x, y))


def stage_sandbox(browser: Browser, url: str) -> Page:
    host, *guests = pages = [arrive(browser, url, name) for name in PLAYERS]
    host.get_by_role("button", name="Sandbox", exact=True).click()
    host.wait_for_selector("[data-seating=false]")
    for guest in guests:
        guest.goto(host.url)
        guest.wait_for_selector("[data-seating=false]")
    dice = random.Random(59)
    for page, home in zip(pages, PLAYERS.values(), strict=True):
        sow(page, home, dice)
    host.keyboard.press("j")
    host.get_by_label("Generation", exact=True).fill(str(GENERATIONS))
    host.keyboard.press("Enter")
    expect(host.locator(".generation .figure")).to_have_text(str(GENERATIONS))
    for page, (start, end) in (guests[1], ((60, 58), (88, 82))), (host, ((12, 14), (40, 38))):
        page.get_by_role("button", name="Select", exact=True).click()
        page.mouse.move(*point(page, *start))
        page.mouse.down()
        page.mouse.move(*point(page, *end))
        page.mouse.up()
    host.wait_for_timeout(2000)
    return host


def forecast_at(page: Page, spot: tuple[int, int]) -> int:
    """The least ground that the held stamp is forecast to win there."""
    page.mouse.move(*point(page, *spot, MATCH_SIDE))
    page.wait_for_timeout(300)
    gain = re.match(r"\+([\d,]+)", "".join(page.locator(".aim b").all_text_contents()))
    return int(gain[1].replace(",", "")) if gain else 0


def aim_well(page: Page, dice: random.Random, tries: int) -> tuple[float, float]:
    """Plays as a person does: tries spots until one is good, or settles for the best."""
    gains = {}
    for _ in range(tries):
        spot = dice.randint(4, 76), dice.randint(4, 76)
        gains[spot] = forecast_at(page, spot)
        if gains[spot] >= GOOD_GAIN:
            break
    return point(page, *max(gains, key=gains.__getitem__), MATCH_SIDE)


def stage_match(browser: Browser, server: Server) -> Page:
    page = arrive(browser, server.url, "Keen Newt")
    page.goto(f"{server.url}/r/{server.create_room(mode='match', map='twin-peaks', seed=7)['id']}")
    page.get_by_role("button", name="Start the match").click()
    page.get_by_role("button", name="Skip the tips").click()
    dice = random.Random(7)
    while page.locator(".room-clock .figure").first.inner_text() > MATCH_CLOCK:
        page.wait_for_selector(".stamp[aria-pressed=true] [data-ready=true]")
        page.mouse.click(*aim_well(page, dice, 15))
        page.wait_for_timeout(400)
    page.wait_for_selector(".stamp[aria-pressed=true] [data-ready=true]")
    page.mouse.move(*aim_well(page, dice, 100))
    return page


def film(page: Page, file: Path) -> None:
    """Aims, places and watches, and saves the screens as an animation."""
    dice, frames = random.Random(3), []
    for number in range(FILM_FRAMES):
        if number % 30 == 8:
            page.mouse.down()
            page.mouse.up()
        elif number == 26:
            page.keyboard.press("3")
            page.mouse.move(*aim_well(page, dice, 6))
        screen = Image.open(BytesIO(page.screenshot())).convert("RGB")
        frames.append(screen.resize((960, 587), Image.Resampling.BOX))
    palette = frames[0].quantize(256, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(file, save_all=True, append_images=rest, duration=140, loop=0)


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        with launch(playwright) as browser:
            film(stage_match(browser, server), IMAGES / "match.gif")
        with launch(playwright) as browser:
            stage_sandbox(browser, server.url).screenshot(path=IMAGES / "sandbox.png")


if __name__ == "__main__":
    main()
