import pytest
from playwright.sync_api import expect

from .audit import audit
from .tab import AMBER, PHONE, coloured, picture

SPILL = "[document.documentElement.scrollWidth - innerWidth, scrollY, visualViewport.scale]"


@pytest.fixture
def room(server):
    return server.create_room(mode="match", width=64, height=64, tick_ms=50, bots="none")


def test_thumb_aims_from_afar_either_way_up_and_only_the_button_places(visit):
    player = visit(host=True, **PHONE)
    page = player.page
    player.button("Start the match").tap()
    page.get_by_role("button", name="Block").tap()
    player.shows(picture(15, 15, "##", "##"), "overlay")
    page.touchscreen.tap(*player.point(12, 12))
    player.shows(picture(11, 11, "##", "##"), "overlay")
    player.swipe([player.point(50, 45)], [player.point(54, 43)])
    player.shows(picture(15, 9, "##", "##"), "overlay")
    expect(page.locator("#pad")).to_contain_text("+4 ground")

    for width, height, down, corner in [(390, 844, 4, (17, 13)), (844, 390, -4, (19, 9))]:
        page.set_viewport_size({"width": width, "height": height})
        player.drawn()
        for part in ("#board", "#seats", "#energy", "#stamps"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        pad, side = (
            page.locator("#pad").bounding_box(),
            player.point(1, 0)[0] - player.point(0, 0)[0],
        )
        x, y = pad["x"] + 40, pad["y"] + 40
        player.swipe([(x, y)], [(x + 2 * side, y + down * side)])
        player.shows(picture(*corner, "##", "##"), "overlay")
        assert page.evaluate(SPILL) == [0, 0, 1]

    expect(page.locator("#phase")).to_have_text("Running")
    page.touchscreen.tap(*player.point(20, 10))
    fingers = [player.point(20, 20), player.point(40, 20)]
    player.swipe(fingers, fingers)
    player.drawn()
    assert player.read("ground") == {}
    expect(page.get_by_role("log")).not_to_contain_text("Placed")
    player.button("Place").tap()
    player.shows(coloured(AMBER, *picture(19, 9, "##", "##")))
    audit(page)
