"""All that the database holds about one player, found by following its foreign keys."""

import re
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Table, select

from multilife.store.schema import metadata, players, puzzles

_UNSHOWN = re.compile("digest|sealed|secret|folded")


def export(db: Connection, player_id: str) -> bytes:
    """As JSON: each table's rows under its name, without the digests and seals of secrets."""
    theirs: dict[Table, ColumnElement[bool]] = {players: players.c.id == player_id}
    for table in metadata.sorted_tables:
        for key in table.foreign_keys:
            owner = key.column.table
            # A puzzle's tries go with it, but are not its author's.
            if owner in theirs and owner is not puzzles and key.ondelete == "CASCADE":
                is_owned = key.parent.in_(select(key.column).where(theirs[owner]))
                theirs[table] = theirs[table] | is_owned if table in theirs else is_owned
    found = {str(table.name): _rows(db, table, where) for table, where in theirs.items()}
    return orjson.dumps(found, default=orjson.Fragment, option=orjson.OPT_INDENT_2)


def _rows(db: Connection, table: Table, where: ColumnElement[bool]) -> list[dict[str, Any]]:
    shown = [c for c in table.c if not _UNSHOWN.search(c.name)]
    rows = db.execute(select(*shown).where(where)).mappings()
    return [{str(name): value for name, value in row.items()} for row in rows]
