"""What is spelt differently for each database."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    Connection,
    Double,
    Executable,
    Table,
    literal_column,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite

_CLOCKS = {
    "postgresql": "extract(epoch from clock_timestamp())::float8",
    "sqlite": "(julianday('now') - 2440587.5) * 86400",
}
_NAMING = {"sqlite": sqlite.dialect(paramstyle="named")}
_SIZES = {
    "postgresql": "SELECT pg_database_size(current_database())",
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
}


class Prepared:
    """A statement that runs many times a second, whose rows go to the driver as they are.

    SQLAlchemy's work on a row costs more than SQLite's. Every value must be a named parameter.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql: dict[str, str] = {}  # by database

    def run(self, db: Connection, rows: list[dict[str, Any]]) -> int:
        """Gives how many rows it changed."""
        if (name := db.dialect.name) not in self._sql:
            self._sql[name] = str(self._statement.compile(dialect=_NAMING.get(name, db.dialect)))
        return db.exec_driver_sql(self._sql[name], rows).rowcount if rows else 0


def stored_bytes(db: Connection) -> int:
    return int(db.execute(text(_SIZES[db.dialect.name])).scalar_one())


def clock(db: Connection) -> ColumnElement[float]:
    """The database's own time, on which all nodes agree."""
    return literal_column(f"({_CLOCKS[db.dialect.name]})", Double)


def put(db: Connection, table: Table, row: dict[str, Any], **changes: Any) -> bool:
    """Add a row, or else make these changes to the one with its key. Say if either happened."""
    if all(name in row and value is row[name] for name, value in changes.items()):
        statement = _plain_upsert(db.dialect.name, table, *changes)
    else:
        statement = _upsert(db.dialect.name, table, lambda _: changes)
    return bool(db.execute(statement, row).rowcount)


@cache  # building a statement costs more than running it
def _plain_upsert(database: str, table: Table, *names: str) -> Executable:
    return _upsert(database, table, lambda new: {name: new[name] for name in names})


def _upsert(
    database: str, table: Table, changes_from: Callable[[Any], dict[str, Any]]
) -> Executable:
    insert = (postgresql if database == "postgresql" else sqlite).insert(table)
    key = list(table.primary_key)
    if changes := changes_from(insert.excluded):
        statement = insert.on_conflict_do_update(index_elements=key, set_=changes)
    else:
        statement = insert.on_conflict_do_nothing(index_elements=key)
    return cast(Executable, statement.execution_options(preserve_rowcount=True))
