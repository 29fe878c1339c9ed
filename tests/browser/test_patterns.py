import base64
import gzip
import re

from playwright.sync_api import expect

from tests.clients import Client

from .chromium import LAN_HOST
from .tab import AMBER, MOSS, ROSE, SKY, coloured, isolated, picture, until

GLIDER = ".#.", "..#", "###"

SHIPS = [f"{weight}weight spaceship" for weight in ("Light", "Middle", "Heavy")]
SEARCHES = {
    "lwss": SHIPS[:1],
    "  MWSS ": SHIPS[1:2],
    "hwss": SHIPS[2:],
    "p30": ["Queen bee shuttle", "Gosper glider gun"],
    "P30  gun": ["Gosper glider gun"],
    "p2": ["Blinker", "Toad", "Beacon", "Clock"],
    "period 3": ["Pulsar"],
    "c/4": ["Glider", "Canada goose"],
    "c/4 orthogonal": [],
    "c/2": [*SHIPS, "Schick engine"],
    "2c/7o": ["Weekender"],
    "glider guns": ["Gosper glider gun", "Simkin glider gun"],
    "rpent": ["R-pentomino"],
    "r pentomino": ["R-pentomino"],
    "die hard": ["Diehard"],
    "koks": ["Kok's galaxy"],
    "figure 8": ["Figure eight"],
    "1103": ["R-pentomino"],
    "norton": ["Toad", "Clock", "Figure eight"],
}

READ_PNG = """async ([encoded, x, y]) => {
  const bytes = Uint8Array.from(atob(encoded), letter => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return [image.width, image.height, [...context.getImageData(x, y, 1, 1).data]];
}"""


def download(tab, name):
    with tab.page.expect_download() as started:
        tab.page.get_by_text(name).click()
    return started.value.path().read_bytes()


def test_pasted_pattern_becomes_a_stamp_that_stays_in_the_browser(visit):
    player = visit()
    player.paste("Dear class, please bring a pencil.")
    player.sees("That pattern cannot be used")
    player.paste("41o!")
    player.sees("It is 41 × 1, and this board is 40 × 40")

    player.hover(10, 20)
    player.paste("#N <i>Pair</i>\nx = 3, y = 3, rule = Multilife-fair\n.A$2.B$3A!")
    player.sees("<i>Pair</i> 3 × 3, 5 cells. It has 2 species")
    player.shows(picture(9, 19, *GLIDER), "overlay")
    player.click(10, 20)
    player.shows(coloured(AMBER, *picture(9, 19, *GLIDER)))

    player.page.reload()
    player.ready().press("Library")
    player.page.get_by_text("Bring your own pattern").click()
    with player.page.expect_file_chooser() as chooser:
        player.press("Choose a file…")
    packed = gzip.compress(b"OOO\n")
    chooser.value.set_files({"name": "bar.cells.gz", "mimeType": "", "buffer": packed})
    player.sees("bar 3 × 1, 3 cells")
    player.press("Library")
    player.page.get_by_label("Group").select_option("Your stamps")
    expect(player.page.locator(".pattern b")).to_have_text(["bar", "<i>Pair</i>"])
    player.press(f"Remove {isolated('bar')}")
    expect(player.page.locator(".pattern b").first).to_have_text("<i>Pair</i>")


def test_library_is_searched_moves_and_is_dragged_on_to_the_board(server, visit):
    fetched = []
    player = visit(before=lambda page: page.on("request", lambda sent: fetched.append(sent.url)))
    assert not [url for url in fetched if "library" in url]
    player.page.keyboard.press("l")
    search = player.page.get_by_label("Search the library")
    for query, names in SEARCHES.items():
        search.fill(query)
        expect(player.page.locator(".pattern b"), query).to_have_text(names)
    search.fill("TOAD oscillator")
    toad = player.page.locator(".pattern")
    expect(toad).to_contain_text(["period 2"])
    preview = "document.querySelector('.pattern canvas.cells')"
    first = until(player.page, f"() => {preview}?.width > 1 && {preview}.toDataURL()")
    until(player.page, f"first => {preview}.toDataURL() !== first", arg=first)

    library = server.http.get("/api/library").json()
    [cells] = [entry["cells"] for entry in library if entry["name"] == "Toad"]
    landing = [(x + 28, y + 29) for x, y in cells]
    toad.hover()
    player.page.mouse.down()
    player.hover(30, 30)
    player.shows(landing, "overlay")
    assert player.read() == {}
    player.page.mouse.up()
    player.shows(coloured(AMBER, *landing))


def test_host_loads_a_dropped_board_and_takes_it_out_over_plain_http(server, room, visit):
    other = server.create_room(width=40, height=40, rule="predator")
    header = server.http.get(f"/api/rooms/{other['id']}/board.rle").text.splitlines()[0]
    board = {(0, 5): AMBER, (1, 5): SKY, (39, 5): MOSS, (38, 7): ROSE}
    host = visit(host=True, origin=server.url.replace("127.0.0.1", LAN_HOST))
    host.drop("hunt.rle", f"{header}\n5$AB37.C2$38.D!")
    host.press("Load as the whole board")
    host.shows(board)
    host.sees("hunt It is now the board. It was made for the Predator rule. This room runs Classic")

    host.press("Export")
    saved = download(host, "Download RLE").decode()
    assert b"@RULE" in download(host, "Golly rule file")
    host.press("Copy")
    host.sees("Copied")
    assert host.clipboard() == saved
    host.page.keyboard.press("Escape")
    host.press("Clear")
    host.shows([])
    host.drop("saved.rle", saved)
    host.press("Load as the whole board")
    host.shows(board)
    host.sees("saved It is now the board")

    host.drag((20, 20), (30, 20), button="right")  # the seam is now ten cells in
    host.press("Select")
    host.drag((11, 17), (8, 5))
    host.shows([(x, y) for x in range(8, 12) for y in range(5, 18)], "selection")
    host.page.keyboard.press("Control+c")
    read_back = server.http.post("/api/patterns/parse", content=host.clipboard()).json()
    assert sorted(read_back["cells"]) == [[0, 2, 4], [1, 0, 3], [2, 0, 1], [3, 0, 2]]
    assert read_back["rule"] == room["rule"]
    host.press("Export")
    png = base64.b64encode(download(host, "Download PNG")).decode()
    assert host.page.evaluate(READ_PNG, [png, 24, 8]) == [64, 208, [*bytes.fromhex(MOSS), 255]]


def test_export_of_a_running_board_holds_its_generation_and_loads_back_at_it(server, room, visit):
    host = visit(host=True)
    host.drop("row.rle", "x = 3, y = 3, rule = B3/S23:T16,16\nbo$2bo$3o!")
    host.sees("3 × 3, 5 cells. It was made for a 16×16 torus")
    host.press("Load as the whole board")
    host.sees("row It is now the board. It was made for a 16×16 torus")
    host.press("Start")
    expect(host.generation).to_have_text(re.compile(r"\d\d"))
    host.press("Export")
    with host.page.expect_download() as png:
        host.press("Download PNG")
    generation = re.fullmatch(r"multilife-board-(\d+)\.png", png.value.suggested_filename)[1]
    saved = download(host, "Download RLE").decode()

    with Client(server, room) as client:
        client.control("reset")
        client.control("step", count=int(generation))
        assert saved == server.http.get(f"/api/rooms/{room['id']}/board.rle").text
        client.control("clear")
    host.drop("saved.rle", saved)
    host.press("Load as the whole board")
    expect(host.page.get_by_role("alert")).to_have_text("saved It is now the board.")
    expect(host.generation).to_have_text(f"{int(generation):,}")
