import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from .tab import AMBER, PHONE, Tab, coloured


def painted(page):
    page.evaluate("document.documentElement.toggleAttribute('data-painted', true)")
    return page


def amber_box(tab):
    """The box around the one Amber cell on the screen itself, in device pixels, if it is crisp."""
    tab.page.mouse.move(0, 0)
    tab.shows([], "overlay")
    screen = Image.open(io.BytesIO(painted(tab.page).screenshot())).convert("RGB")
    ratio = tab.page.evaluate("devicePixelRatio")
    board = tab.page.locator(tab.board).bounding_box()
    left, top = int(board["x"] * ratio), max(0, int(board["y"] * ratio))
    right, bottom = (board["x"] + board["width"]) * ratio, (board["y"] + board["height"]) * ratio
    shown = screen.crop((left, top, int(right), int(bottom)))
    box = shown.getchannel("B").point(lambda blue: 255 * (blue < 60)).getbbox()
    assert [colour for _, colour in shown.crop(box).getcolors()] == [tuple(bytes.fromhex(AMBER))]
    return left + box[0], top + box[1], left + box[2], top + box[3]


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_pointer_hits_a_crisp_cell_after_zoom_pan_and_scroll(visit, ratio):
    player = visit(viewport={"width": 1101, "height": 640}, device_scale_factor=ratio)
    mouse, population = player.page.mouse, player.population
    fitted = player.point(1, 0)[0] - player.point(0, 0)[0]
    x, y = player.point(1, 38)
    mouse.move(x, y)
    mouse.wheel(0, -300 * ratio)  # Chromium divides an emulated turn by the ratio.
    player.drawn()
    mouse.down(button="right")
    mouse.move(x + 203, y - 131)
    mouse.up(button="right")
    player.page.evaluate("document.body.style.height = '200vh'; scrollTo(0, 38)")
    x, y = x + 203, y - 131 - 38

    mouse.click(x, y)
    expect(population).to_have_text("1")
    left, top, right, bottom = amber_box(player)
    assert left <= x * ratio < right
    assert top <= y * ratio < bottom
    assert right - left == bottom - top > 1.5 * fitted * ratio

    for corner in [(left + 0.5, top + 0.5), (right - 0.5, bottom - 0.5)]:
        for count in "01":
            mouse.click(corner[0] / ratio, corner[1] / ratio)
            expect(population).to_have_text(count)
    # These two lie over the seam, to the left and below.
    side = right - left + 1
    mouse.click(x - 2 * side / ratio, y)
    mouse.click(x, y + 2 * side / ratio)
    player.page.keyboard.press("0")
    player.shows([(1, 38), (39, 38), (1, 0)])


def test_space_drag_pans_round_the_torus_and_presses_no_button(visit):
    host = visit(host=True)
    host.click(38, 1)
    host.shows([(38, 1)])
    host.button("Clear").focus()
    host.page.keyboard.down("Space")
    host.drag((10, 10), (15, 7))
    host.page.keyboard.up("Space")
    host.click(20, 20)
    host.shows([(3, 38), (20, 20)])


def test_grid_has_a_one_pixel_line_for_every_cell(visit):
    alphas = visit(device_scale_factor=1.5).page.evaluate("""() => {
      const canvas = document.querySelector("canvas[data-under=true]");
      const { data } = canvas.getContext("2d").getImageData(0, 5, canvas.width, 1);
      return [...data].filter((_, at) => at % 4 === 3);
    }""")
    lines = [x for x, alpha in enumerate(alphas) if alpha]
    assert lines == list(range(0, len(alphas), len(alphas) // 40))
    assert len(lines) == 40


def test_two_fingers_pan_and_pinch_without_drawing(visit):
    player = visit(**PHONE, device_scale_factor=2)

    def gesture(start, end):
        player.swipe([player.point(*at) for at in start], [player.point(*at) for at in end])

    player.page.touchscreen.tap(*player.point(17, 20))
    player.shows(coloured(AMBER, (17, 20)))
    gesture([(10, 5), (10, 35)], [(13, 5), (13, 35)])
    player.shows([(20, 20)])
    gesture([(16, 20), (24, 20)], [(8, 20), (32, 20)])
    player.shows([(x, y) for x in (19, 20, 21) for y in (19, 20, 21)])
    player.page.get_by_role("tab", name="View").click()
    player.press("Whole board")
    player.shows([(17, 20)])
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(
    "screen",
    [{"viewport": {"width": 1440, "height": 900}}, {**PHONE, "device_scale_factor": 3}],
    ids=["desktop", "phone"],
)
def test_glider_shows_in_full_colour_on_the_largest_board(server, connect, new_page, screen):
    room = server.create_room(width=1024, height=1024)
    host = connect(room, encoding="binary")
    host.do("control", action="glider", host_token=room["host_token"])
    page = new_page(**screen)
    page.goto(f"{server.url}/r/{room['id']}?watch")
    expect(Tab(page, 1024, 1024).population).to_have_text("5")
    Tab(page, 1024, 1024).drawn()
    board = Image.open(io.BytesIO(painted(page).locator(Tab.board).screenshot())).convert("RGB")
    areas = {colour: area for area, colour in board.getcolors(2**16)}
    ratio = screen.get("device_scale_factor", 1)
    assert areas.get(tuple(bytes.fromhex(AMBER)), 0) >= (2 * ratio) ** 2
