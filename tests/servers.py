"""Real servers, each in a process of its own."""

import itertools
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psycopg
import redis

from tests.forks import MAIN, Fork

DEPLOY = Path(__file__).parents[1] / "deploy"
COMMAND = (sys.executable, "-m", "multilife")


class Server:
    def __init__(self, command=MAIN, **settings):
        """`command` is a script's path, which runs in a fork, or the arguments of a new process.

        Each setting becomes a MULTILIFE_* variable, in either case and with no prefix.
        """
        self.folder = tempfile.TemporaryDirectory()
        self.command = command
        self.settings = {"port": 0, "data_dir": Path(self.folder.name, "data"), **settings}
        self._log = Path(self.folder.name, "log")
        self.start()

    def start(self):
        variables = {f"MULTILIFE_{name.upper()}": str(v) for name, v in self.settings.items()}
        place = {"env": {**os.environ, **variables}, "cwd": self.folder.name}
        with self._log.open("a") as log:
            if isinstance(self.command, str):
                self.process = Fork(self.command, "serve", **place, log=log.name)
            else:
                streams = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
                self.process = subprocess.Popen([*self.command, "serve"], **place, **streams)
        with self.process.stdout as output:
            self.greeting = output.readline()
        assert "running at" in self.greeting, self.log()
        self.url = self.greeting.split()[-1]
        self.ws_url = self.url.replace("http", "ws")
        self.port = self.settings["port"] = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=20)

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()

    def log(self):
        return self._log.read_text()

    def metrics(self, *samples):
        """These samples' values, by their names and labels as /metrics prints them."""
        lines = (line.rpartition(" ") for line in self.http.get("/metrics").text.splitlines())
        values = {sample: value for sample, _, value in lines}
        return [float(values.get(sample, 0)) for sample in samples]

    def metric(self, sample):
        return self.metrics(sample)[0]

    def sql(self, statement, *parameters):
        """On its own database, behind its back. Parameters are written `?`."""
        if url := self.settings.get("database"):
            with psycopg.connect(url) as db:
                cursor = db.execute(statement.replace("?", "%s"), parameters)
                return cursor.fetchall() if cursor.description else []
        with closing(sqlite3.connect(self.settings["data_dir"] / "multilife.sqlite3")) as db, db:
            return db.execute(statement, parameters).fetchall()

    def create_room(self, **settings):
        response = self.http.post("/api/rooms", json={"mode": "sandbox", **settings})
        assert response.status_code == 201, response.text
        return response.json()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.folder.cleanup()


class Redis:
    """redis-server on loopback, set up as the cluster profile has it."""

    def __init__(self):
        self.folder = tempfile.TemporaryDirectory()
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(port=self.port, host="127.0.0.1")
        self.start()

    def start(self):
        place = "--bind", "127.0.0.1", "--port", str(self.port), "--dir", self.folder.name
        self.process = subprocess.Popen(
            ["redis-server", DEPLOY / "redis.conf", *place], stdout=subprocess.PIPE, text=True
        )
        with self.process.stdout as log:
            assert any("Ready to accept" in line for line in log)

    def kill(self):
        self.client.close()
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.folder.cleanup()


class Postgres:
    """PostgreSQL on loopback. It will not run as root, who lends it the user `postgres`."""

    def __init__(self, durable=False):
        """Unless it is `durable`, it outlasts its own crash but not the machine's."""
        self.folder = tempfile.TemporaryDirectory()
        self.port, self._durable, self._numbers = free_port(), durable, itertools.count()
        self._user = {"user": "postgres"} if os.geteuid() == 0 else {}
        if self._user:
            shutil.chown(self.folder.name, **self._user)
        options = "--no-sync", "--auth=trust", "--username=life", "--encoding=UTF8", "--no-locale"
        self._run("initdb", *options, stdout=subprocess.DEVNULL).wait()
        self.start()

    def start(self):
        place = "-h", "127.0.0.1", "-p", str(self.port), "-k", ""
        options = "-c", "shared_buffers=32MB", "-c", f"fsync={self._durable}"
        self.process = self._run("postgres", *place, *options, stderr=subprocess.DEVNULL)
        eventually(self._answers)

    def url(self, name="postgres"):
        return f"postgresql://life@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"life{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name} TEMPLATE template0 {options}")
        return self.url(name)

    def pids(self):
        """Each connection has a process of its own."""
        pid = self.process.pid
        return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]

    def signal_all(self, number):
        for pid in self.pids() if self.process.poll() is None else ():
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def kill(self):
        """As a crash does, with no checkpoint."""
        self.signal_all(signal.SIGCONT)
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def _run(self, program, *arguments, **streams):
        debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        command = debian[-1] if debian else program, "-D", self.folder.name, *arguments
        return subprocess.Popen(command, cwd="/", **self._user, **streams)

    def _answers(self):
        assert self.process.poll() is None, "PostgreSQL did not start"
        with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.folder.cleanup()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=20):
    """Poll for something that no message announces."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result
