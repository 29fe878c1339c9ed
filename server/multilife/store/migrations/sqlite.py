"""Brings a SQLite file up to date. A new file goes through every step, so there is one schema."""

import logging
import sqlite3
from collections.abc import Callable

from multilife.store.base import FORMAT
from multilife.store.migrations import rooms_2

logger = logging.getLogger(__name__)


def stored_format(db: sqlite3.Connection) -> int:
    """It is 0 in a new file."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """All the steps are one transaction, so a kill or a failure leaves the file as it was."""
    found = stored_format(db)
    if found == FORMAT:
        return
    if found:
        logger.warning("Migrating the data from format %d to %d.", found, FORMAT)
    db.execute("PRAGMA foreign_keys = OFF")  # or to rebuild a table would delete what refers to it
    with db:
        db.execute("BEGIN IMMEDIATE")
        for number in range(found + 1, FORMAT + 1):
            STEPS[number](db)
        db.execute(f"PRAGMA user_version = {FORMAT}")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # the log has grown as large as the data
    if found:
        logger.warning("The data now has format %d.", FORMAT)


def _run(db: sqlite3.Connection, script: str) -> None:
    """Statements with a blank line between them. `executescript` would end the transaction."""
    for statement in script.split("\n\n"):
        db.execute(statement)


SCHEMA_1 = """
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, progress BLOB NOT NULL, used_at REAL NOT NULL, header BLOB NOT NULL,
    summary BLOB NOT NULL, shelf TEXT NOT NULL, awake INTEGER NOT NULL
)

CREATE INDEX rooms_by_shelf ON rooms (shelf) WHERE shelf != ''

CREATE TABLE checkpoints (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, data BLOB NOT NULL
)

CREATE TABLE journal (
    n INTEGER PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    entry BLOB NOT NULL
)

CREATE INDEX journal_by_room ON journal (room)

CREATE TABLE replays (id TEXT PRIMARY KEY, used_at REAL NOT NULL, data BLOB NOT NULL)
"""


def _to_1(db: sqlite3.Connection) -> None:
    _run(db, SCHEMA_1)


# SQLite 3.34 cannot drop a column, so `rooms` is rebuilt without its `summary`.
SCHEMA_2 = """
CREATE TABLE rooms_2 (
    id TEXT PRIMARY KEY, progress BLOB NOT NULL, used_at REAL NOT NULL, header BLOB NOT NULL,
    listing TEXT NOT NULL, awake INTEGER NOT NULL
)

INSERT INTO rooms_2 SELECT id, progress, used_at, header, shelf, awake FROM rooms

DROP TABLE rooms

ALTER TABLE rooms_2 RENAME TO rooms

CREATE INDEX rooms_by_use ON rooms (used_at)

CREATE INDEX rooms_by_listing ON rooms (listing, awake, used_at) WHERE listing != ''

CREATE INDEX replays_by_use ON replays (used_at)

CREATE TABLE players (
    id TEXT PRIMARY KEY, used_at REAL NOT NULL, established INTEGER NOT NULL, record BLOB NOT NULL
)

CREATE INDEX players_by_use ON players (used_at)

CREATE INDEX newcomers_by_use ON players (used_at) WHERE NOT established

CREATE TABLE played (
    n INTEGER PRIMARY KEY, player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    replay TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (player, replay)
)

CREATE TABLE ratings (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE, value INTEGER NOT NULL,
    deviation REAL NOT NULL, matches INTEGER NOT NULL, best_level INTEGER NOT NULL,
    program INTEGER NOT NULL, hidden INTEGER NOT NULL, ranked INTEGER NOT NULL
)

CREATE INDEX leaders ON ratings (program, value) WHERE ranked AND NOT hidden

CREATE TABLE entries (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE, sheet TEXT NOT NULL,
    data BLOB NOT NULL, score INTEGER NOT NULL, PRIMARY KEY (player, sheet)
)

CREATE INDEX entries_by_score ON entries (sheet, score)

CREATE TABLE held (key TEXT PRIMARY KEY, value TEXT NOT NULL, until REAL NOT NULL)

CREATE INDEX held_by_end ON held (until)

CREATE TABLE sizes (name TEXT PRIMARY KEY, size INTEGER NOT NULL)
"""
DOCUMENTS_2 = """
CREATE TABLE {table} (id TEXT PRIMARY KEY, used_at REAL NOT NULL, data BLOB NOT NULL)

CREATE INDEX {table}_by_use ON {table} (used_at)

CREATE TRIGGER {table}_sheet AFTER DELETE ON {table}
BEGIN DELETE FROM entries WHERE sheet = old.id; END
"""
# count(*) reads a whole index, so each table's size is kept as its rows come and go.
SIZE_2 = """
INSERT INTO sizes SELECT '{table}', count(*) FROM {table}

CREATE TRIGGER {table}_grow AFTER INSERT ON {table}
BEGIN UPDATE sizes SET size = size + 1 WHERE name = '{table}'; END

CREATE TRIGGER {table}_shrink AFTER DELETE ON {table}
BEGIN UPDATE sizes SET size = size - 1 WHERE name = '{table}'; END
"""


def _to_2(db: sqlite3.Connection) -> None:
    for (room_id,) in db.execute("SELECT id FROM rooms").fetchall():
        sql = "SELECT header, summary FROM rooms WHERE id = ?"
        header, summary = db.execute(sql, [room_id]).fetchone()
        sql = "SELECT n, entry FROM journal WHERE room = ? ORDER BY n"
        journal = dict(db.execute(sql, [room_id]))
        if upgraded := rooms_2.upgrade_room(room_id, header, summary, list(journal.values())):
            header, entries = upgraded
            db.execute("UPDATE rooms SET header = ? WHERE id = ?", (header, room_id))
            rows = zip(entries, journal, strict=True)
            db.executemany("UPDATE journal SET entry = ? WHERE n = ?", rows)
    _run(db, SCHEMA_2)
    for table in ("puzzles", "classes"):
        _run(db, DOCUMENTS_2.format(table=table))
    for table in ("rooms", "replays", "players", "puzzles", "classes"):
        _run(db, SIZE_2.format(table=table))


STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _to_1, 2: _to_2}
