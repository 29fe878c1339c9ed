"""Starts the Chromium that is installed on this computer."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

# The headless shell is Chromium without its windows, and takes about a third less CPU.
PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"

# Chromium reaches this name on loopback, yet treats it as any insecure site on a network.
LAN_HOST = "multilife.test"

# Every profile opens a window, whose toolbar and address bar load web pages of their own. Those
# take over a second of CPU, although nobody sees them.
WINDOW_FEATURES = [
    "InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup", "WebUIReloadButton",
]  # fmt: skip
# Chromium reads only the last --disable-features, so what Playwright turns off is named again.
PLAYWRIGHT_FEATURES = [
    "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades",
    "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding",
    "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning",
]  # fmt: skip


def launch(playwright: Playwright) -> Browser:
    """Use $CHROMIUM, else one on PATH, else the one from `playwright install chromium`."""
    found = filter(None, map(shutil.which, PROGRAMS))
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or next(found, None),
        args=[
            "--disable-gpu",
            f"--disable-features={','.join(WINDOW_FEATURES + PLAYWRIGHT_FEATURES)}",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
        ],
    )
