"""The backups that a server on SQLite makes of its own data folder, a day apart."""

import logging
import os
import shutil
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from multilife.refusals import Note
from multilife.store import copying, sqlite

logger = logging.getLogger(__name__)

DAY_SECONDS = 86400
FIRST_SECONDS, LOOK_SECONDS = 60, 3600  # a server that keeps crashing never gets as far as one
SPARE_BYTES = 512 * 2**20  # stay free, or as many as the data takes if that is more
REST_SECONDS = 0.005  # after each step, which leaves the disk to the rooms
NAMES = "multilife-????-??-??.sqlite3"


class Backup(NamedTuple):
    file: Path
    made_at: float
    size: int


class _Stopped(Exception):
    """The server is closing."""


class _NoSpace(Exception):
    """The backup would take space that the data may need."""


class DailyBackups:
    def __init__(self, data_dir: Path, count: int) -> None:
        self._source, self._folder = data_dir / sqlite.FILE, data_dir / "backups"
        self._count, self._stopping = count, threading.Event()
        self.problem: Note | None = None  # why the one that is due has not been made

    def start(self) -> None:
        """Nothing waits for its thread. What it leaves half made, the next backup clears away."""
        if self._count:
            threading.Thread(target=self._run, name="backups", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def kept(self) -> list[Backup]:
        """The latest first."""
        found = []
        for file in self._folder.glob(NAMES):
            with suppress(FileNotFoundError):
                found.append(Backup(file, (stat := file.stat()).st_mtime, stat.st_size))
        return sorted(found, key=lambda backup: -backup.made_at)

    def look(self, now: float) -> None:
        """Make a backup if one is due, and drop those that are too many or are in the way."""
        try:
            is_due = all(abs(now - each.made_at) >= DAY_SECONDS for each in self.kept())
            self._make_space(self._data_size() if is_due else 0)
            if is_due:
                self._back_up(now)
            for backup in self.kept()[self._count :]:
                backup.file.unlink()
            self.problem = None
        except _Stopped:
            pass
        except _NoSpace:
            self._fail(Note("Today's backup was not made, as the disk has too little free space."))
        except (OSError, sqlite3.Error) as error:
            self._fail(Note("Today's backup failed: {cause}.", cause=str(error)))

    def _run(self) -> None:
        wait = FIRST_SECONDS
        while not self._stopping.wait(wait):
            self.look(time.time())
            wait = LOOK_SECONDS

    def _make_space(self, wanted: int) -> None:
        """The oldest go first, and the latest never does."""
        for half_made in self._folder.glob(f".{NAMES}.*.part"):
            half_made.unlink()
        older = self.kept()[1:]
        while older and self._spare() < wanted:
            older.pop().file.unlink()

    def _back_up(self, now: float) -> None:
        if self._spare() < self._data_size():
            raise _NoSpace
        self._folder.mkdir(mode=0o700, exist_ok=True)
        file = self._folder / time.strftime("multilife-%Y-%m-%d.sqlite3", time.gmtime(now))
        with copying.whole_or_absent(file) as part, part.open("r+b") as written:

            def pace() -> None:
                os.fsync(written.fileno())  # all at once, it would hold up the rooms' commits
                if self._stopping.wait(REST_SECONDS):
                    raise _Stopped
                if self._spare() < 0:
                    raise _NoSpace

            sqlite.copy(self._source, part, pace)
            os.utime(part, (now, now))

    def _data_size(self) -> int:
        return sqlite.size_on_disk(self._source)

    def _spare(self) -> int:
        return shutil.disk_usage(self._source.parent).free - max(SPARE_BYTES, self._data_size())

    def _fail(self, problem: Note) -> None:
        if not self.problem:
            logger.error("%s It is tried again each hour.", problem)
        self.problem = problem
