"""Starts the Chromium that is installed on this computer."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

# Chromium reaches this name on loopback, yet treats it as any insecure site on a network.
LAN_HOST = "multilife.test"


def launch(playwright: Playwright) -> Browser:
    """Use $CHROMIUM, else one on PATH, else the one from `playwright install chromium`."""
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or next(found, None),
        args=[
            "--disable-gpu",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
        ],
    )
