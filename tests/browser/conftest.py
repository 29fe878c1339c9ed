import contextlib
import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import Server

from . import short_waits
from .chromium import launch
from .relay import Relay
from .tab import PATIENCE_MS, Tab

expect.set_options(timeout=PATIENCE_MS)

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.effectiveDirective} blocked ${event.blockedURI}`);
})"""
# Painting is dear with no GPU, and changes no layout, press or canvas. Whoever looks at the page's
# colours sets `data-painted` on its root.
SPARE_THE_PAINT = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root:not([data-painted]) { &, dialog { opacity: 0 } }");
  document.adoptedStyleSheets = [sheet];
}"""


# The scope is the package because Playwright's event loop would get in the way of later tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def locale():
    return "en-US"


@pytest.fixture
def new_page(browser, locale):
    """Opens a page in a profile of its own. An uncaught error or a CSP violation fails the test."""
    contexts, errors = [], []

    def new_page(**options):
        usual = {"viewport": {"width": 1100, "height": 720}, "locale": locale}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_init_script(REPORT_VIOLATIONS)
        context.add_init_script(SPARE_THE_PAINT)
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def quick_server():
    with Server(short_waits.__file__, connections_per_address=0, rooms_per_minute=0) as server:
        yield server
        assert server.log() == "", "the server should be quiet when all is well"


@pytest.fixture
def relay(server):
    with contextlib.closing(Relay(server.url)) as relay:
        yield relay


@pytest.fixture
def room(server, request):
    """A small sandbox, unless the test's parameter asks for a match."""
    if getattr(request, "param", None) == "match":
        return server.create_room(mode="match", width=64, height=64)
    return server.create_room(width=40, height=40, tick_ms=20, seed=1)


@pytest.fixture
def visit(server, room, new_page):
    """Opens the room as a new visitor, who is its host if asked."""

    def visit(*, host=False, watch=False, origin=server.url, before=None, **options):
        page = new_page(**options)
        if host:
            entry = json.dumps([f"multilife:host:{room['id']}", room["host_token"]])
            page.add_init_script(f"localStorage.setItem(...{entry})")
        if before:
            before(page)
        page.goto(f"{origin}/r/{room['id']}{'?watch' if watch else ''}")
        return Tab(page, room["width"], room["height"]).ready()

    return visit
