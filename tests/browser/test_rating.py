"""A rating, from Play to the result, the profile and the leaderboard."""

import re

from playwright.sync_api import expect

from . import short_waits
from .audit import audit
from .device import Device, ask_as, new_player, storage_of

MARKUP = "<img src=x>&amp;"


def test_rated_match_is_left_found_again_and_shown_on_the_profile(start_server, connect, new_page):
    server = start_server(command=short_waits.__file__, play_generations=250, play_tick_ms=20)
    forgotten = new_player(server, MARKUP)
    ask_as(server, forgotten, "DELETE")
    tab = Device(new_page(), server.url, {**storage_of(forgotten), "played": "yes"})
    page = tab.open("/p/" + forgotten["id"]).page
    tab.sees("There is no such player")
    page.get_by_role("link", name="Go and play").click()

    with short_waits.held_at(120, server):
        with short_waits.held_at("countdown", server):
            with page.expect_response(lambda answer: "/api/play" in answer.url and answer.ok):
                tab.press("Play")
            tab.sees("This match is rated")
        room, player = page.url, tab.player()
        assert player["id"] != forgotten["id"]

        expect(page.get_by_role("timer")).to_have_text(re.compile("0:0[1-4]"))
        latecomer = connect({"id": room.rpartition("/")[2]}, on=server)
        assert latecomer.do("join", player_key=new_player(server, "Bob")["key"])["rated"] is False
        tab.press("Leave your seat")
        tab.sees("than you stand now, which is 4th")
        tab.press("Leave the match")
        tab.sees("You are watching")
        tab.open("/").sees("Your rated match is still running")
        page.get_by_role("link", name="Back to the match").click()
        tab.plays("Amber")
        tab.press("Leave your seat")
        tab.press("Leave the match")

    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text("You left, and came 4th")
    profile = ask_as(server, player).json()
    rating = profile["rating"]
    shown = f"{rating}? \u2212{1000 - rating}"
    expect(result.get_by_role("link", name="Your rating")).to_contain_text(shown)
    audit(page)
    tab.button("Next match").click(trial=True)  # waits until the result takes presses
    with page.expect_request("**/api/play") as asked:
        tab.keys("Enter")
    assert asked.value.headers["authorization"] == f"Bearer {player['key']}"
    page.wait_for_url(lambda url: url != room)

    leader = {**profile, "rated_matches": 5}
    leaders = {"people": [leader], "programs": [], "shown": True}
    page.route("**/api/leaderboard", lambda call: call.fulfill(json=leaders))
    expect(tab.open("/").page.get_by_role("link", name="Your rating")).to_contain_text(shown)
    tab.sees("rivals who suit you")
    page.get_by_role("tab", name="People").press("ArrowRight")
    tab.sees("Write a bot")
    tab.keys("ArrowRight")
    page.get_by_role("link", name=f"1 {MARKUP} (you) {rating}?").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    tab.sees(f"From 1000 to {rating} in the last rated match")
    match = page.get_by_role("link", name=re.compile(f"4th .*\u2212{1000 - rating}"))
    expect(match).to_have_attribute("href", f"/replay/{profile['matches'][0]['replay']}")
    audit(page)

    leaders.update(people=[], shown=False)
    with page.expect_response("**/api/leaderboard"):
        tab.open("/")
    tab.drawn()
    expect(page.get_by_role("region", name="Leaderboard")).to_be_hidden()
