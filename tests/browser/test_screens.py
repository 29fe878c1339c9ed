"""Walks every screen in `screens/` at every size, and audits it in both themes and forced colours.

It walks in a pseudo-language, which is as long as the longest translation, unless WALK_IN is `en`.
With SCREENSHOTS set to a folder, it also leaves a picture of each there.
"""

import importlib
import inspect
import os
import pkgutil
from pathlib import Path

import pytest

from . import screens
from .audit import audit
from .screens import DESKTOPS, Screen

SURVEY, FORCED = (
    Path(screens.__file__).with_name(name).read_text().rstrip().removesuffix(";")
    for name in ("survey.js", "forced.js")
)
SETTLE = """async (isPainted) => {
  document.documentElement.toggleAttribute("data-painted", isPainted);
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}"""
# The elements stay in the page, as a handle to each would cost more than the whole survey.
GATHER = "found => ((window.atOnce ??= []).push(...found), found.length)"
PICTURED = [(1440, 900), (390, 844), (568, 320)]

TOURS = {
    f"{found.name}-{name.removeprefix('tour_')}": tour
    for found in pkgutil.iter_modules(screens.__path__)
    for name, tour in vars(importlib.import_module(f"{screens.__name__}.{found.name}")).items()
    if name.startswith("tour_")
}


@pytest.fixture
def locale():
    return os.environ.get("WALK_IN", "en-XA")


def faults_of(screen, boards):
    page = screen.page
    device = page.context.new_cdp_session(page)
    # The two themes are audited in two layouts.
    themes = {screen.sizes[0]: "dark", screen.sizes[-1]: "light"}
    for width, height in screen.sizes:
        size, is_touch = (width, height), (width, height) not in DESKTOPS
        device.send("Emulation.setTouchEmulationEnabled", {"enabled": is_touch})
        page.set_viewport_size({"width": width, "height": height})
        if size in themes:
            page.emulate_media(color_scheme=themes[size])
        page.evaluate(SETTLE, False)
        wanted = [*screen.at_once, *(screen.by_touch if is_touch else ())]
        faults = [f"{each} is missing" for each in wanted if not each.evaluate_all(GATHER)]
        found = page.evaluate(SURVEY)
        faults += found["faults"]
        if screen.steady_board and boards.setdefault(size, found["boardAt"]) != found["boardAt"]:
            faults.append("the board has moved")
        if size in themes:
            try:
                audit(page, "target-size")
            except AssertionError as violations:
                faults.append(f"in the {themes[size]} theme, {violations}")
        if size in PICTURED and (folder := os.environ.get("SCREENSHOTS")):
            for theme in "dark", "light":
                page.emulate_media(color_scheme=theme)
                page.evaluate(SETTLE, True)
                page.screenshot(path=f"{folder}/{screen.name}-{width}x{height}-{theme}.png")
        yield from (f"{screen.name} at {width}×{height}: {fault}" for fault in faults)
    yield from (f"{screen.name} in forced colours: {fault}" for fault in forced_faults_of(screen))


def forced_faults_of(screen):
    page = screen.page
    look_again = page.evaluate_handle(FORCED)
    page.emulate_media(forced_colors="active")
    faults = look_again.evaluate("look => look()")
    if folder := os.environ.get("SCREENSHOTS"):
        page.evaluate(SETTLE, True)
        page.screenshot(path=f"{folder}/{screen.name}-forced.png")
    page.emulate_media(forced_colors="none")
    return faults


@pytest.mark.parametrize("name", TOURS)
def test_every_control_and_word_is_in_reach(name, request):
    fixtures = map(request.getfixturevalue, inspect.signature(TOURS[name]).parameters)
    boards, faults = {}, []
    for screen in TOURS[name](*fixtures):
        faults += faults_of(screen, boards)
    assert not faults, "\n".join(faults)


def test_the_walk_finds_each_kind_of_fault(new_page):
    page = new_page()
    page.set_content("""<!doctype html>
      <button style="position: fixed; top: 400px">Low</button>
      <button>Covered</button><i style="position: fixed; inset: 0 auto auto 0; padding: 30px"></i>
      <p style="color: #eee">Faint</p>
      <b style="display: block; height: 9px; background: red"></b>
      <style>[aria-pressed=true] { background: red }</style><button aria-pressed="true">On</button>
      <p style="width: 30px; overflow: hidden">Maximiliana</p>
      <p style="width: 30px; overflow-wrap: anywhere">Squeezed</p>
      <div style="height: 9px; overflow: hidden"><input aria-label="Deep" style="margin: 9px"></div>
    """)
    absent = page.get_by_role("link")
    found = "\n".join(faults_of(Screen("bad", page, [absent], sizes=[(658, 320)]), {}))
    for fault in (
        '"Low" (button) is off the screen',
        '"Covered" (button) is under',
        '"Maximiliana" does not fit',
        '"Deep" (input) is out of reach',
        '"Squeezed" is broken',
        "is missing",
        "document-title",
        "color-contrast",
        "</b> vanishes",
        "does not show its aria-pressed",
    ):
        assert fault in found
