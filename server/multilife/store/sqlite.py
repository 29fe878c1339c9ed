"""Connects to one node's SQLite file, for SQLite 3.34 or later."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, QueuePool, create_engine, event

from multilife.refusals import Unusable
from multilife.store.database import Database, Lane
from multilife.store.schema import FORMAT

FILE = "multilife.sqlite3"
PAGES_AT_ONCE = 512  # of a copy

# With less than FULL, a power cut could lose commits that were acknowledged.
TO_WRITE = (
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    "PRAGMA secure_delete = ON;"  # or a forgotten name would stay in the file's free pages
)
TO_READ = "PRAGMA query_only = ON;"
# For a file that nothing uses yet
TO_BUILD = "PRAGMA journal_mode = OFF; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"


def database(file: Path) -> Database:
    """Writes that come together share one wait for the disk."""
    writes = Lane(engine(file, TO_WRITE), together=True)
    return Database(Lane(engine(file, TO_READ)), writes, writes, is_shared=False)


def engine(file: Path, pragmas: str) -> Engine:
    made = create_engine("sqlite://", creator=lambda: _connect(file, pragmas), poolclass=QueuePool)
    begin = "BEGIN" if pragmas == TO_READ else "BEGIN IMMEDIATE"
    event.listen(made, "begin", lambda db: db.connection.dbapi_connection.execute(begin))
    return made


@contextmanager
def transaction(file: Path, pragmas: str) -> Iterator[Connection]:
    made = engine(file, pragmas)
    try:
        with made.begin() as db:
            yield db
    finally:
        made.dispose()


def stored_format(file: Path) -> int:
    """It is 0 if there is no data yet. A newer one than this release's is refused."""
    if not file.exists():
        return 0
    with closing(_connect(file, TO_READ)) as db:
        found = int(db.execute("PRAGMA user_version").fetchone()[0])
    if found > FORMAT:
        raise Unusable(f"{file} has format {found}, from a newer Multilife. This reads {FORMAT}.")
    return found


def size_on_disk(file: Path) -> int:
    """With its log."""
    return sum(part.stat().st_size for part in (file, log_of(file)) if part.exists())


def log_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def is_sound(file: Path) -> bool:
    with closing(_connect(file, TO_READ)) as db:
        return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")


def copy(file: Path, empty_file: Path, after_step: Callable[[], None] = lambda: None) -> None:
    """All as of one moment, in whatever format it has."""
    with closing(_connect(file, TO_READ)) as db, closing(sqlite3.connect(empty_file)) as target:
        target.executescript("PRAGMA journal_mode = OFF;")
        # Outside a transaction, each write to the source would start the copy again.
        db.executescript("BEGIN; SELECT count(*) FROM sqlite_master;")
        db.backup(target, pages=PAGES_AT_ONCE, progress=lambda *_: after_step())
        target.execute("PRAGMA journal_mode = DELETE")


def fold_log(file: Path) -> None:
    """Leave all of the data in the file itself, so that it can be moved."""
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = DELETE")


def lock(folder: Path, advice: str = "") -> sqlite3.Connection:
    """An open transaction on an empty file, which the system lets go however the process ends."""
    held = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None)
    try:
        held.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError:
        held.close()
        raise Unusable(f"Another Multilife server is using {folder}. {advice}".strip()) from None
    return held


def _connect(file: Path, pragmas: str) -> sqlite3.Connection:
    """A reader leaves the folder as it was: it neither folds a log in, nor leaves one behind."""
    mode = "rwc" if pragmas != TO_READ else "ro" if log_of(file).exists() else "rw"
    address = f"{file.resolve().as_uri()}?mode={mode}"
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(pragmas)
    except sqlite3.Error:
        db.close()
        raise
    return db
