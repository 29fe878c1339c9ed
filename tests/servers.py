"""A real server in a process of its own."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

COMMAND = (sys.executable, "-m", "multilife")


class Server:
    def __init__(self, command=COMMAND, **settings):
        """Each setting becomes a MULTILIFE_* variable, in either case and with no prefix."""
        self.folder = tempfile.TemporaryDirectory()
        self.command = command
        self.settings = {"port": 0, "data_dir": Path(self.folder.name, "data"), **settings}
        self._log = Path(self.folder.name, "log")
        self.start()

    def start(self):
        variables = {f"MULTILIFE_{name.upper()}": str(v) for name, v in self.settings.items()}
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve"],
                env=os.environ | variables,
                cwd=self.folder.name,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        with self.process.stdout as output:
            self.greeting = output.readline()
        assert "running at" in self.greeting, self.log()
        self.url = self.greeting.split()[-1]
        self.ws_url = self.url.replace("http", "ws")
        self.port = self.settings["port"] = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=20)

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()

    def log(self):
        return self._log.read_text()

    def create_room(self, **settings):
        response = self.http.post("/api/rooms", json={"mode": "sandbox", **settings})
        assert response.status_code == 201, response.text
        return response.json()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.folder.cleanup()
