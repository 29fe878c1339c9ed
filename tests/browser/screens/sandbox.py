"""A sandbox, for its host, a guest and someone who watches, and the patterns' dialogs."""

from . import DESKTOPS, SIDEWAYS, UPRIGHT, Screen

FEW = SIDEWAYS[0], UPRIGHT[1], DESKTOPS[-1]


def tour_host(server, room, visit):
    host = visit(host=True)
    page = host.page
    tools = [host.button(name) for name in ("Start", "Step", "Draw", "Library", "Undo", "Flip")]
    at_once = [*tools, page.get_by_role("button", name="R-pentomino")]
    yield Screen("sandbox", page, at_once, [host.button("Place")], steady_board=True)

    host.press("Random")
    for _ in range(9):
        host.keys("n")
    host.keys("w")
    host.drop("hunt.rle", "x = 3, y = 3, rule = Multilife-fair\n.A$2.B$3A!")
    host.sees("It has 2 species")
    load = host.button("Load as the whole board")
    yield Screen("sandbox-arrival", page, [load], sizes=[SIDEWAYS[-1], *FEW], steady_board=True)
    host.press("Select")
    host.drag((5, 5), (20, 14))
    host.press("Leave your seat")
    yield Screen("sandbox-selection", page, [host.button("Identify"), *tools], sizes=FEW)

    host.press("Identify")
    host.sees("It is no still life")
    yield Screen("identify", page, sizes=FEW[::2])
    host.press("Close")
    host.press("Export")
    host.sees("The selection as RLE")
    yield Screen("export", page, sizes=FEW[::2])
    host.press("Close")
    host.press("Library")
    page.get_by_label("Search the library").fill("o")
    host.sees("to pick from")
    yield Screen("library", page, [page.get_by_label("Group")], sizes=FEW)
    host.press("Close")
    host.press("Manage seats")
    yield Screen("manage-seats", page, [host.button("Lock the seats")], sizes=FEW[:1])
    host.press("Close")

    for tab in "Host", "View", "Seats":
        page.set_viewport_size({"width": 390, "height": 844})
        page.get_by_role("tab", name=tab).click()
        yield Screen(f"sandbox-{tab.lower()}", page, [host.button("Start")], sizes=FEW[:1])

    watcher = visit(watch=True)
    yield Screen("sandbox-watching", watcher.page, sizes=FEW[::2])
    watcher.page.goto(f"{server.url}/r/{room['id']}?projector")
    watcher.sees("Join at")
    yield Screen("sandbox-projector", watcher.page, sizes=FEW)
    watcher.page.goto(f"{server.url}/embed/{room['id']}")
    watcher.sees("Generation 9")
    yield Screen("embed", watcher.page, sizes=FEW)
    page.goto(server.url)
    host.region("Your sandboxes").scroll_into_view_if_needed()
    yield Screen("gallery", page, sizes=FEW[1:])
