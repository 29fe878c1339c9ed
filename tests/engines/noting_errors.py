"""The real server, whose pages' first script also notes their errors in sessionStorage.

WebDriver can run no script before a page's own, and WebKit shows it no console.
"""

from multilife.cli import app
from multilife.web.http.assets import ENCODINGS
from multilife.web.process import server

NOTE_ERRORS = b"""for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => {
    const what = event.message ?? event.reason ?? event.blockedURI;
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${what}\\n`;
  });
"""


def add_the_notes(assets):
    [boot] = [name for name in assets._files if name.startswith("boot") and name.endswith(".js")]
    assets._files[boot] = NOTE_ERRORS + assets._files[boot]
    for suffix in ENCODINGS.values():
        assets._files.pop(boot + suffix, None)


if __name__ == "__main__":
    add_the_notes(server.create_app().state.assets)  # in a fork, it is the one that will serve
    app()
