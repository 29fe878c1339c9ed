"""A party: its lobby and its projector, with a few friends and with 32 long names."""

from playwright.sync_api import expect

from ..chromium import LAN_HOST
from ..device import Device
from ..short_waits import held_at
from ..tab import picture
from . import DESKTOPS, SIDEWAYS, UPRIGHT, Screen

FEW = SIDEWAYS[0], UPRIGHT[1], DESKTOPS[-1]
WALLS = (1024, 768), (1280, 720), DESKTOPS[-1]
NAMES = "Ada", "Maximiliana Wollstonecra", "Oluwaseun Adeyemi", "Bo", "W" * 24, "Mei Lin", "Zoë"


def tour_party(quick_server, new_page, connect):
    room = quick_server.create_room(mode="match", party=True, generations=50, tick_ms=20)
    origin = quick_server.url.replace("127.0.0.1", LAN_HOST)
    key = {f"host:{room['id']}": room["host_token"]}
    host = Device(new_page(), origin, key).open(f"/r/{room['id']}").ready()
    guests = [connect(room, on=quick_server, encoding="binary") for _ in range(32)]

    def join(first, last):
        return [guests[at].do("join", name=NAMES[at % 7])["player"] for at in range(first, last)]

    players = join(0, 4)
    start = host.button("Start the match")
    host.sees("5 players")
    yield Screen("party", host.page, [start, host.page.get_by_label("your name")], sizes=FEW)
    host.page.get_by_role("button", name="Move or remove").first.click()
    yield Screen("party-person", host.page, sizes=FEW[:1])
    host.keys("Escape")

    wall = Device(new_page(), origin).open(f"/r/{room['id']}?projector")
    host.press("Just watch")
    host.sees("are not playing")
    join(4, 32)
    with held_at(10, quick_server):
        guests[0].control("start")
        guests[0].until(lambda message: message.get("phase") == "running")
        seats = [seat["player"] for seat in guests[0].status["players"]]
        home = guests[0].room["homes"][seats.index(players[0])]
        guests[0].do("place", cells=picture(home["x"], home["y"], ".##", "##.", ".#."))
    wall.sees("Running score")
    code = wall.page.get_by_role("img", name="QR code")
    yield Screen("projector-result", wall.page, [code], sizes=WALLS)

    host.button("Rematch").click(trial=True)
    yield Screen("party-result", host.page, [host.button("Rematch")], sizes=FEW)

    guests[0].control("lobby")
    expect(wall.page.locator(".member")).to_have_count(32)
    yield Screen("projector-lobby", wall.page, [code], sizes=WALLS)
    host.sees("32 players")
    yield Screen("party-full", host.page, [start], sizes=[*FEW, UPRIGHT[0], *DESKTOPS[:2]])


def tour_cup(quick_server, new_page, connect):
    room = quick_server.create_room(mode="match", party=True, rounds=2, maps=["open", "gates"])
    key = {f"host:{room['id']}": room["host_token"]}
    guests = [connect(room, on=quick_server, encoding="binary") for _ in range(10)]
    for at, guest in enumerate(guests):
        guest.do("join", name=NAMES[at % 7])
    host = Device(new_page(reduced_motion="reduce"), quick_server.url, key)
    host.open(f"/r/{room['id']}").ready()

    def begin(winner):
        winner.control("start")
        winner.until(lambda message: message.get("phase") == "running")
        home = next(each["home"] for each in reversed(winner.seen) if "home" in each)
        winner.do("place", cells=picture(home["x"], home["y"], ".##", "##.", ".#."))
        winner.control("pause")

    begin(guests[1])
    host.sees("The host has paused")
    yield Screen("cup-paused", host.page, [host.button("Resume")], sizes=FEW)
    for action in "end", "lobby", "shuffle":
        guests[0].control(action)
    host.sees("Round 2 of 2. ")
    yield Screen("cup-lobby", host.page, [host.button("Start the match")], sizes=FEW)
    begin(guests[4])
    guests[0].control("end")
    host.sees("Final standings")
    yield Screen("cup-result", host.page, sizes=FEW)
    host.open(f"/r/{room['id']}?projector").sees("The cup is decided")
    yield Screen("cup-podium", host.page, sizes=WALLS)
