"""Sounds and swings, from a real match to the browser's own audio and the page."""

import re

from playwright.sync_api import expect

from .tab import Tab, until

RECORD_NOTES = """{
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    notes.push(this.frequency.value);
    start.call(this, when);
  };
}"""
PLACED, REFUSED, WON = "523,784", "262,247", "523,659,784,1047"


def test_match_is_heard_its_swing_is_seen_and_the_switch_is_remembered(quick_server, new_page):
    room = quick_server.create_room(
        mode="match", width=64, height=64, tick_ms=60, generations=125, bots="none"
    )
    page = new_page()
    page.add_init_script(RECORD_NOTES)
    page.goto(f"{quick_server.url}/r/{room['id']}")
    player = Tab(page, 64, 64).ready()
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="R-pentomino").click()
    swing = player.record(".swing")
    player.click_at_the_start((48, 48), (16, 16))
    player.press("Start the match")
    chip, label = swing("You").split("|")
    assert re.fullmatch(r"\+\d\.\d%", chip)
    assert label == f"■ You {chip}"
    notes = until(page, "won => notes.join().endsWith(won) && notes.join()", arg=WON)
    assert notes.count(REFUSED) == notes.count(PLACED) == 1

    player.keys("m")
    page.reload()
    player.sees("You win!")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    player.press("Sound")
    assert until(page, "() => notes.join()") == PLACED
