"""Starts the installed Firefox and WebKit, each with a fresh profile."""

import gc
import os
import shutil
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from PIL import ImageGrab
from selenium import webdriver

from tests.servers import free_port

WIDTH, HEIGHT = 1280, 860
PREFS = {
    "network.proxy.type": 0,
    "network.dns.disabled": True,  # so that Firefox calls none of its own services
    "dom.ipc.processPrelaunch.enabled": False,  # it would start three spare processes
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed. scripts/test installs it."
    return found


@contextmanager
def firefox(folder):
    """Through Marionette, which is built into it."""
    driver = Marionette(
        bin=program("firefox-esr", "firefox"),
        app="fxdesktop",
        port=free_port(),
        headless=True,
        prefs=PREFS,
        gecko_log=str(folder / "firefox.log"),
        workspace=str(folder),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(driver)
    finally:
        driver.cleanup()
        gc.collect()  # the sockets that it leaks, while their warnings are still ignored


class Firefox:
    def __init__(self, driver):
        self.driver, self.open = driver, driver.navigate

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def act(self, source):
        self.driver.actions.perform([source])

    def screenshot(self, file):
        file.write_bytes(self.driver.screenshot(format="binary", full=False))


@contextmanager
def webkit(folder):
    """WebKitGTK's own small browser, which needs a display."""
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with display() as number:
        env = {**os.environ, "DISPLAY": f":{number}", "GDK_BACKEND": "x11", "no_proxy": "127.0.0.1"}
        env |= dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME"), str(folder))
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # it would emulate a GPU
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield WebKit(driver, env["DISPLAY"])


class WebKit:
    def __init__(self, driver, screen):
        self.driver, self.screen = driver, screen
        self.open, self.run = driver.get, driver.execute_script

    def act(self, source):
        self.driver.execute("actions", {"actions": [source]})

    def screenshot(self, file):
        """Of the whole display, as the driver's own sometimes never comes."""
        ImageGrab.grab(xdisplay=self.screen).save(file)


@contextmanager
def display():
    """Xvfb picks a free number, and prints it once it is ready."""
    command = program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield int(xvfb.stdout.readline())
        finally:
            xvfb.terminate()
