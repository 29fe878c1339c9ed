"""Home, a profile, /player, a replay, and the pages that say what is missing."""

from playwright.sync_api import expect

from ..chromium import LAN_HOST
from ..device import Device, link_of, new_player, storage_of
from ..replays import upload_match
from . import Screen
from .match import Stills

LONGEST_NAME = "Maximiliana Wollstonecra"


def veteran(server, page, name):
    """A browser whose player has had a season of rated matches, and is on the leaderboard."""
    player = new_player(server, name)
    match = {"room": "r", "kind": "public", "name": name, "area": 1000, "placements": 9}
    matches = [
        match
        | {"replay": f"m{n}" if n != 4 else None, "finished_at": 1_800_000_000 - n * 40_000}
        | {"species": n % 4 + 1, "place": place, "ground": 440 - 80 * place + 7 * n}
        | {"left": n == 3, "rating_change": (46, 12, -15, -38)[place - 1]}
        for n, place in enumerate([1, 2, 1, 4, 1, 3, 2, 1, 1, 3, 2, 1])
    ]
    figures = {"rating": 1244, "provisional": False, "rated_matches": 12}
    profile = {"id": player["id"], "name": name, **figures, "best_level": 3, "matches": matches}
    page.route(f"**/api/players/{player['id']}", lambda call: call.fulfill(json=profile))
    names = "Swift Heron", LONGEST_NAME, "Keen Newt"
    people = [
        figures | {"id": n, "name": n, "rating": 1900 - 140 * at} for at, n in enumerate(names)
    ]
    leaders = {"people": [*people, profile], "programs": [], "shown": True}
    page.route("**/api/leaderboard", lambda call: call.fulfill(json=leaders))
    standing = {"id": "daily", "engine": 900, "players": 31, "place": 4, "best": 812, "streak": 3}
    page.route("**/standing", lambda call: call.fulfill(json=standing))
    return Device(page, server.url, {**storage_of(player), "played": "yes"}), player


def with_a_still_showcase(page):
    """A live match would be drawn for as long as the walk takes."""
    Stills(page).stop_at(lambda message: isinstance(message, bytes))
    return page


def tour_home(server, new_page):
    server.create_room(listed=True)
    home = Device(with_a_still_showcase(new_page()), server.url).open("/")
    page = home.page
    home.sees("seats free")
    home.sees("0 of")
    ways = page.get_by_role("navigation").locator("a, button")
    yield Screen("home", page, [home.button("Play"), ways])
    home.press("Settings")
    yield Screen("settings", page, [page.get_by_role("radio")])
    home.keys("Escape")
    home.press("Custom room…")
    page.get_by_label("Board size").select_option("custom")
    yield Screen("custom-room", page)

    page.close()
    home, player = veteran(server, with_a_still_showcase(new_page()), LONGEST_NAME)
    home.open("/").sees("3 days in a row")
    yield Screen("home-returning", home.page, [home.button("Play")])
    home.open(f"/p/{player['id']}").sees("Best bot beaten")
    yield Screen("profile", home.page, [home.button("Play")])


def tour_player(server, new_page):
    ada, bob = new_player(server, "Ada"), new_player(server, LONGEST_NAME)
    stored = {**storage_of(ada), f"other-player:{bob['key']}": {**bob, "unknown": True}}
    tablet = Device(new_page(), server.url.replace("127.0.0.1", LAN_HOST), stored)
    tablet.own_link()
    expect(tablet.page.get_by_role("img", name="QR code")).to_be_visible()
    yield Screen("player-link", tablet.page)
    tablet.keys("Escape")
    tablet.press("Make a recovery code")
    tablet.sees("It works once")
    yield Screen("player", tablet.page)
    tablet.press("Shut out all others…")
    yield Screen("player-shut-out", tablet.page)
    tablet.open("/privacy").sees("90 days")
    yield Screen("privacy", tablet.page)
    tablet.open(link_of(bob)).sees("Switch to")
    yield Screen("player-switch", tablet.page)
    tablet.press("Forget me…")
    yield Screen("player-forget", tablet.page)


def tour_replay(server, new_page):
    viewer = Device(new_page(reduced_motion="reduce"), server.url)
    page = viewer.open(f"/replay/{upload_match(server)}").page
    page.get_by_label("Timeline").fill("500")
    viewer.sees("Better moves")
    playback = page.get_by_role("region", name="Playback").locator("button, select, input")
    yield Screen("replay", page, [playback, page.get_by_role("application")])
    page.get_by_role("list", name="Better moves").get_by_role("button").first.click()
    page.get_by_label("Generations after the move").fill("90")
    yield Screen("comparison", page)

    page.set_viewport_size({"width": 390, "height": 844})
    teams, room = upload_match(server, team_size=3), server.create_room()["id"]
    page.evaluate(f"sessionStorage['multilife:replay-room:{teams}'] = '{room}'")
    viewer.open(f"/replay/{teams}").sees("Back to the room")
    page.get_by_label("Timeline").fill("100")
    page.get_by_role("tab", name="Result").click()
    yield Screen("replay-teams", page, [playback])


def tour_dead_ends(server, new_page):
    visitor = Device(new_page(), server.url)
    way_home = visitor.page.get_by_role("link", name="Go and play")
    for name, path in ("missing", "/nowhere"), ("missing-replay", "/replay/gone"):
        visitor.open(path).sees("There is no such")
        yield Screen(name, visitor.page, [way_home])
