"""What a server's host does with all of the data at once. None of it destroys any."""

import itertools
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import column, inspect, select, table
from sqlalchemy.exc import DBAPIError

from multilife.refusals import Unusable
from multilife.settings import Settings
from multilife.store import copying, postgres, revisions, sqlite
from multilife.store.opening import MIGRATED, existing_file, folder_errors, reading
from multilife.store.queries import farewells

SQLITE_MARK = b"SQLite format 3\0"


def last_uses(settings: Settings, kind: str) -> Iterator[tuple[str, float]]:
    """Ids and times, the oldest first. Every format has had these two columns."""
    key, used_at = table(kind, column("id"), column("used_at")).c
    with reading(settings) as db:
        if inspect(db).has_table(kind):
            found = select(key, used_at).where(used_at.is_not(None)).order_by(used_at)
            yield from ((row[0], row[1]) for row in db.execute(found))


def back_up(settings: Settings, file: Path) -> None:
    """A data folder's file, whichever database it is of. It replaces an earlier backup."""
    source = None if settings.database else existing_file(settings.data_dir)
    _require_replaceable(file, source)
    with folder_errors(file.parent), copying.whole_or_absent(file) as part:
        if source:
            sqlite.copy(source, part)
        else:
            with reading(settings) as db, copying.new_database(part) as target:
                copying.copy_tables(db, target)


def copy_into(folder: Path, url: str) -> dict[str, int]:
    """Gives how many there are of each kind of thing."""
    file = existing_file(folder)
    with (
        folder_errors(folder),
        closing(sqlite.lock(folder, "Stop it first, or what it stores next would be left behind.")),
    ):
        return _fill(url, file)


def restore(settings: Settings, backup: Path) -> Path | None:
    """Gives the file in which the data that it replaced is kept, if there was any."""
    _require_sound(backup)
    if settings.database:
        _fill(settings.database, backup)
        return None
    folder = settings.data_dir
    file, ready = folder / sqlite.FILE, folder / MIGRATED
    with folder_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite.lock(folder, "Stop it first.")):
            with copying.whole_or_absent(ready) as part:
                _copy_without(_forgotten_in(file), backup, part)
            kept = _set_aside(file)
            ready.rename(file)  # after a kill, the server's next start does this
    return kept


def _forgotten_in(file: Path) -> list[str]:
    """Data that is missing, damaged or of an older format names nobody."""
    with suppress(sqlite3.DatabaseError, DBAPIError, Unusable):
        if sqlite.stored_format(file) >= copying.FIRST_WITH_TABLES:
            with sqlite.transaction(file, sqlite.TO_READ) as db:
                return farewells.everyone(db)
    return []


def _copy_without(forgotten: list[str], backup: Path, empty_file: Path) -> None:
    """A backup of an older format is migrated first, if there is anyone to take out of it."""
    is_imported = forgotten and sqlite.stored_format(backup) < copying.FIRST_WITH_TABLES
    if not is_imported:
        sqlite.copy(backup, empty_file)
    if forgotten:
        with copying.new_database(empty_file) as db:
            if is_imported:
                copying.copy_file(backup, db)
            farewells.forget(db, *forgotten)


def _require_sound(backup: Path) -> None:
    if not backup.is_file():
        raise Unusable(f"There is no file {backup}.")
    with suppress(sqlite3.DatabaseError):
        if sqlite.stored_format(backup) and sqlite.is_sound(backup):
            return
    raise Unusable(f"{backup} is damaged, or is not a Multilife backup. Nothing was changed.")


def _set_aside(file: Path) -> Path | None:
    """It may be damaged, and its log then goes with it as it is."""
    stem = time.strftime("multilife.replaced-%Y-%m-%d", time.gmtime())
    names = (file.with_name(f"{stem}-{n}.sqlite3") for n in itertools.count(1))
    kept = next(name for name in names if not (name.exists() or sqlite.log_of(name).exists()))
    if file.exists():
        with suppress(sqlite3.DatabaseError):
            sqlite.fold_log(file)
    for old, new in (sqlite.log_of(file), sqlite.log_of(kept)), (file, kept):
        with suppress(FileNotFoundError):
            old.rename(new)
    return kept if kept.exists() else None


def _fill(url: str, file: Path) -> dict[str, int]:
    with postgres.transaction(url, changes=True) as target:
        revisions.upgrade(target)
        if any(copying.sizes_of(target).values()):
            raise Unusable("That database already holds data. Copy into a new, empty one.")
        copying.copy_file(file, target)
        return copying.sizes_of(target)


def _require_replaceable(file: Path, source: Path | None) -> None:
    if file.is_dir():
        raise Unusable(f"{file} is a folder. Give the backup a file's name.")
    if not file.exists():
        return
    if (source and file.samefile(source)) or sqlite.log_of(file).exists():
        raise Unusable(f"{file} is data that is in use. Give the backup another name.")
    with file.open("rb") as existing:
        if existing.read(len(SQLITE_MARK)) not in (SQLITE_MARK, b""):
            raise Unusable(f"{file} exists, and is not a backup. Give the backup another name.")
