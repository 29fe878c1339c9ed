"""A year's data of format 2: how long it takes to migrate, and what a later start reads of it."""

import re
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from multilife.store.sqlite import FILE
from tests.cli.command import multilife
from tests.servers import COMMAND, Postgres, Server
from tests.store.released import FORMAT_2

ROOMS = 100_000
KEYS = {  # what makes a copy of each row distinct, and keeps it joined to the others' copies
    "rooms": ["id"],
    "checkpoints": ["room"],
    "journal": ["n", "room"],
    "replays": ["id"],
    "players": ["id"],
    "ratings": ["player"],
    "played": ["n", "player", "replay"],
    "entries": ["player"],
}


def multiply(file: Path) -> None:
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE rooms SET listing = '' WHERE listing = 'unfinished'")
        copies = ROOMS // db.execute("SELECT count(*) FROM rooms").fetchone()[0]
        db.execute("CREATE TEMP TABLE copies (copy)")
        db.executemany("INSERT INTO copies VALUES (?)", zip(range(copies)))
        for table, keys in KEYS.items():
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            copied = {key: "NULL" if key == "n" else f"{key} || copy" for key in keys}
            columns = ", ".join(copied.get(name, name) for name in names)
            db.execute(f"INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN {table}")


def start(folder: Path) -> tuple[float, float]:
    """Seconds until it serves, and the megabytes that it has read by its first answer."""
    began = time.monotonic()
    with Server(COMMAND, data_dir=folder, keep_days=1e6) as server:
        seconds = time.monotonic() - began
        server.http.get("/api/rooms").raise_for_status()
        read = re.findall(r"rchar: (\d+)", Path(f"/proc/{server.process.pid}/io").read_text())
    return seconds, int(read[0]) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Postgres(durable=True) as postgres:
        folder, empty = Path(name), Path(name, "empty")
        shutil.copy(FORMAT_2 / FILE, folder)
        multiply(folder / FILE)
        size, began = (folder / FILE).stat().st_size / 1e6, time.monotonic()
        copied = multilife("data", "copy", postgres.url(), "--data-dir", folder)
        print(f"{size:.0f} MB into PostgreSQL: {time.monotonic() - began:.0f} s. {copied.stdout}")
        print(f"The first start on SQLite: {start(folder)[0]:.0f} s")
        start(empty)
        (seconds, read), (empty_seconds, empty_read) = start(folder), start(empty)
        print(
            f"A later start: {seconds:.1f} s against {empty_seconds:.1f} s with no data, reading "
            f"{read - empty_read:.1f} MB more"
        )
