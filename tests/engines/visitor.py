"""A page in any browser that speaks WebDriver, worked with a real pointer and real keys."""

import os
from pathlib import Path

from tests.browser.tab import PATIENCE_MS, READ_LAYER, Tab
from tests.servers import eventually

# The middle of a control, once nothing covers it.
FIND = """const [name] = arguments;
  const named = (each) => (each.ariaLabel ?? each.innerText).trim().split("\\n")[0] === name;
  const control = [...document.querySelectorAll("a:not(nav *), button:enabled")].find(named);
  if (!control || document.querySelector(".shield")) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  return control.contains(document.elementFromPoint(...point)) ? point : null;"""

LOCATE = f"""const [x, y] = arguments;
  const box = document.querySelector("{Tab.board}")?.getBoundingClientRect();
  return box?.width ? [box.left + x * box.width, box.top + y * box.height] : null;"""


class Visitor:
    def __init__(self, name, browser):
        self.name, self.browser = name, browser

    def open(self, url, side=None):
        """`side` is the width and height in cells of the board that the visitor will come to."""
        self.side = side
        self.browser.open(url)

    def text(self):
        """There is none between two pages."""
        return self.browser.run("return document.body?.innerText") or ""

    def sees(self, text):
        self._until(lambda: text in self.text(), f"saw {text!r}")

    def reaches(self, name):
        return self._until(lambda: self.browser.run(FIND, name), f"could press {name!r}")

    def press(self, name):
        self._mouse(self.reaches(name), "pointerDown", "pointerUp")

    def hover(self, x, y):
        self._mouse(self._point(x, y))

    def click(self, x, y):
        self._mouse(self._point(x, y), "pointerDown", "pointerUp")

    def key(self, key):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.browser.act({"type": "key", "id": "keyboard", "actions": actions})

    def read(self, layer="cells"):
        script = (
            f"return document.querySelector('canvas.{layer}') ? ({READ_LAYER})(arguments) : {{}}"
        )
        found = self.browser.run(script, layer, self.side, self.side)
        return {tuple(map(int, cell.split(","))): colour for cell, colour in found.items()}

    def shows(self, cells, layer="cells"):
        """Waits for exactly these cells: a dict with their colours, or a list for any colour."""
        kind, wanted = (dict, cells) if isinstance(cells, dict) else (set, set(cells))
        self._until(lambda: kind(self.read(layer)) == wanted, f"saw {cells} in {layer}")

    def picture(self, screen):
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.screenshot(Path(folder, f"{screen}-{self.name}.png"))

    def _point(self, x, y):
        shares = (x + 0.5) / self.side, (y + 0.5) / self.side
        return self._until(lambda: self.browser.run(LOCATE, *shares), "saw a board")

    def _mouse(self, point, *presses):
        x, y = map(round, point)
        actions = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        actions += [{"type": kind, "button": 0} for kind in presses]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.browser.act({**mouse, "actions": actions})

    def _until(self, condition, what):
        try:
            return eventually(condition, PATIENCE_MS / 1000)
        except AssertionError:
            self.picture("failure")
            raise AssertionError(f"{self.name} never {what}. It shows:\n{self.text()}") from None
