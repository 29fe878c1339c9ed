"""A room's page as a visitor meets it: buttons by their names, and the board by its pixels."""

from dataclasses import dataclass

from playwright.sync_api import Page, expect
from playwright.sync_api import TimeoutError as Timeout

# From client/board/palette.ts, in the light theme: a sandbox's colours, and then a match's cells.
AMBER, SKY, MOSS, ROSE = "b86a00", "1475d1", "0b8555", "d1327f"
AMBER_GROUND = "f5e8d4"
CELLS = "331700", "04183f", "012213", "3b031c"
GROUND = "d47f00", "3796ee", "17a56c", "f05ea2"
# Only a failing test waits this long, unless the machine is very busy.
PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# The colour at the middle of each cell that has one, when the whole board is in view.
READ_LAYER = """([layer, columns, rows]) => {
  const part = document.querySelector(`canvas.${layer}`);
  const [box, whole] = [part, part.parentElement].map((each) => each.getBoundingClientRect());
  const pixels = (length) => Math.round(length * devicePixelRatio);
  const size = { width: pixels(whole.width) || 1, height: pixels(whole.height) || 1 };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(part, pixels(box.x - whole.x), pixels(box.y - whole.y));
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const found = {};
  for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) {
    const top = Math.floor((y + 0.5) * canvas.height / rows);
    const at = 4 * (top * canvas.width + Math.floor((x + 0.5) * canvas.width / columns));
    const rgb = data[at] << 16 | data[at + 1] << 8 | data[at + 2];
    if (data[at + 3]) found[`${x},${y}`] = rgb.toString(16).padStart(6, "0");
  }
  return found;
}"""

FILLED_FIELD = """value => {
  const field = Object.assign(document.createElement("textarea"), { value });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.select();
  return field;
}"""

FILE_TRANSFER = """([name, text]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], name));
  return transfer;
}"""

CLICK_AT_THE_START = """([cells, columns, rows]) => {
  const [board, phase] = [".board-surface", ".phase"].map((id) => document.querySelector(id));
  new MutationObserver((_, observer) => {
    if (phase.textContent !== "Running") return;
    observer.disconnect();
    const { left, top, width, height } = board.getBoundingClientRect();
    for (const [x, y] of cells) for (const type of ["pointerdown", "pointerup"]) {
      board.dispatchEvent(new PointerEvent(type, {
        pointerId: 1, pointerType: "mouse", bubbles: true, buttons: Number(type === "pointerdown"),
        clientX: left + (x + 0.5) * width / columns, clientY: top + (y + 0.5) * height / rows,
      }));
    }
  }).observe(phase, { childList: true, characterData: true, subtree: true });
}"""

RECORD = """(selector) => {
  const seen = [];
  const look = () => {
    const shown = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const text = shown.map((each) => each.textContent).sort().join("|");
    if (text && text !== seen.at(-1)) seen.push(text);
  };
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(look).observe(document.body, changes);
  return seen;
}"""


def until(page, condition, arg=None):
    """Like `wait_for_function`, whose polling needs an `eval` that the pages' policy forbids."""
    poll = f"""async (arg) => {{
      for (const end = Date.now() + {PATIENCE_MS}; Date.now() < end; ) {{
        const found = ({condition})(arg);
        if (found) return found;
        await new Promise((resolve) => setTimeout(resolve, 16));
      }}
    }}"""
    if not (found := page.evaluate(poll, arg)):
        raise Timeout(f"never true: {condition}")
    return found


def as_guest(page):
    """The server will make no player for this page."""
    refusal = {"code": "rate_limited", "message": "Too many new players."}
    page.route("**/api/players", lambda call: call.fulfill(status=429, json=refusal))
    return page


def isolated(name):
    """As a plain sentence holds someone's name."""
    return f"\u2068{name}\u2069"


def coloured(colour, *cells):
    return dict.fromkeys(cells, colour)


def picture(left, top, *rows):
    return [
        (left + x, top + y)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == "#"
    ]


@dataclass
class Tab:
    page: Page
    columns: int
    rows: int
    board = "#board, .board-surface:not(.minimap *, dialog *)"

    def ready(self):
        """Waits until the visitor has a seat or has been told that they are watching."""
        self.page.wait_for_selector("[data-seating=false]", state="attached")
        self.drawn()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def pick_tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def sees(self, text):
        """Leaves out the screen reader's commentary, which keeps its old lines."""
        found = self.page.get_by_text(text).and_(self.page.locator(":not([role=log] *)"))
        expect(found.filter(visible=True).first).to_be_visible()

    def plays(self, species):
        own = self.page.locator("li[aria-current=true]")
        expect(own.first).to_contain_text(species)

    def is_in(self, phase):
        expect(self.page.locator(".phase")).to_have_text(phase)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    @property
    def population(self):
        return self.page.locator(".population .figure")

    @property
    def generation(self):
        return self.page.locator(".generation .figure")

    def standing(self, species):
        standings = self.page.get_by_role("list", name="Ground held")
        return standings.get_by_role("listitem").filter(has_text=species)

    def point(self, x, y):
        """The middle of a cell on the page, when the whole board is in view."""
        box = self.page.locator(self.board).bounding_box()
        return (
            box["x"] + (x + 0.5) * box["width"] / self.columns,
            box["y"] + (y + 0.5) * box["height"] / self.rows,
        )

    def hover(self, x, y):
        self.page.mouse.move(*self.point(x, y))

    def click(self, x, y):
        self.page.mouse.click(*self.point(x, y))

    def click_at_the_start(self, *cells):
        """From inside the page, as a busy machine's mouse can miss the whole of a short match."""
        self.page.evaluate(CLICK_AT_THE_START, [cells, self.columns, self.rows])

    def record(self, selector):
        """Notes what these passing elements show. The function returned waits for a pattern."""
        seen = self.page.evaluate_handle(RECORD, selector)
        found = "([seen, pattern]) => seen.find((text) => new RegExp(pattern).test(text))"
        return lambda pattern: until(self.page, found, arg=[seen, pattern])

    def drag(self, start, end, button="left"):
        """In one jump, as a fast hand's drag reaches the page."""
        self.page.mouse.move(*self.point(*start))
        self.page.mouse.down(button=button)
        self.page.mouse.move(*self.point(*end))
        self.page.mouse.up(button=button)

    def swipe(self, start, end):
        """Each finger goes down in turn at its point of the page. All then move, and lift."""
        screen = self.page.context.new_cdp_session(self.page)
        downs = [("Start", start[: n + 1]) for n in range(len(start))]
        for kind, fingers in [*downs, ("Move", end), ("End", [])]:
            points = [{"x": x, "y": y} for x, y in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hears(self, text):
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def paste(self, text):
        """Through the real clipboard, by copying from a field that is then removed."""
        field = self.page.evaluate_handle(FILLED_FIELD, text)
        self.page.keyboard.press("Control+c")
        field.evaluate("field => field.remove()")
        self.page.keyboard.press("Control+v")

    def clipboard(self):
        field = self.page.evaluate_handle(FILLED_FIELD, "")
        self.page.keyboard.press("Control+v")
        return field.evaluate("field => (field.remove(), field.value)")

    def drop(self, name, text):
        transfer = self.page.evaluate_handle(FILE_TRANSFER, [name, text])
        self.page.dispatch_event(self.board, "drop", {"dataTransfer": transfer})

    def drawn(self):
        """Waits until whatever has happened so far is on the canvases."""
        self.page.evaluate(
            "new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def hold(self, url):
        """Keeps these requests waiting, and returns the list that they are added to."""
        held = []
        self.page.route(url, lambda call: held.append(call))
        return held

    def first(self, caught):
        """Waits for a route to fill this list, which happens only during a call to the page."""
        while not caught:
            self.drawn()
        return caught[0]

    def read(self, layer="cells"):
        found = self.page.evaluate(READ_LAYER, [layer, self.columns, self.rows])
        return {tuple(map(int, cell.split(","))): colour for cell, colour in found.items()}

    def shows_some(self, layer="cells", colour=None):
        """Waits for any cell at all, or any of one colour."""
        matches = f"""([where, colour]) =>
          Object.values(({READ_LAYER})(where)).some(found => !colour || found === colour)"""
        self.page.wait_for_selector(f"canvas.{layer}", state="attached")
        until(self.page, matches, arg=[[layer, self.columns, self.rows], colour])

    def shows(self, expected, layer="cells"):
        """Waits for exactly these cells: a dict with their colours, or a list for any colour."""
        colours = expected if isinstance(expected, dict) else dict.fromkeys(expected)
        wanted = [[f"{x},{y}", colour] for (x, y), colour in colours.items()]
        matches = f"""([where, wanted]) => {{
          const found = ({READ_LAYER})(where);
          return Object.keys(found).length === wanted.length
            && wanted.every(([at, colour]) => at in found && (!colour || found[at] === colour));
        }}"""
        self.page.wait_for_selector(f"canvas.{layer}", state="attached")
        try:
            until(self.page, matches, arg=[[layer, self.columns, self.rows], wanted])
        except Timeout:
            raise AssertionError(f"{layer} shows {self.read(layer)}, not {expected}") from None
