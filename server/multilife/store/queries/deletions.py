"""Deletes that can be undone.

The rows are really deleted, so no other query has to know of this. A copy of each waits in
`deleted_rows`, found by following the foreign keys, so a new table needs no change here.
"""

import secrets
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import orjson
from sqlalchemy import (
    Column,
    Connection,
    LargeBinary,
    Select,
    Table,
    delete,
    insert,
    select,
    update,
)

from multilife.protocol.admin import Deletion, Moderated
from multilife.refusals import Refusal
from multilife.store.queries import entries, inventory
from multilife.store.queries.sql import put
from multilife.store.schema import (
    deleted_rows,
    deletions,
    devices,
    forgotten,
    metadata,
    players,
    room_mentions,
    sizes,
)

Row = dict[str, Any]

UNDO_DAYS = 7
KEYS_AT_ONCE = 500


def delete_for_now(db: Connection, kind: Moderated, key: str, now: float) -> None:
    entry, deletion = entries.require(db, kind, key), f"{kind}/{key}"
    copies = list(_copies(db, deletion, metadata.tables[kind], key))
    if not inventory.remove(db, kind, key, is_final=False):
        return  # another request got there first
    db.execute(delete(deletions).where(deletions.c.id == deletion))  # a room's id can recur
    about = {"name": entry["name"], "author": entry["author"] and entry["author"]["id"]}
    db.execute(insert(deletions).values(id=deletion, until=now + UNDO_DAYS * 86400, **about))
    db.execute(insert(deleted_rows), copies)


def undo(db: Connection, kind: Moderated, key: str, now: float) -> None:
    deletion = f"{kind}/{key}"
    waiting = select(deletions).where(deletions.c.id == deletion, deletions.c.until > now)
    if not (found := db.execute(waiting.with_for_update()).first()):
        raise Refusal("not_found", "That is back already, or has been deleted for good.")
    if inventory.exists_in(db, kind, key):
        raise Refusal("wrong_phase", "A newer room has its id. Delete that one first.")
    if found.author and not inventory.exists_in(db, "players", found.author):
        raise Refusal("wrong_phase", "Its author has been deleted too. Bring them back first.")
    copies = db.execute(select(deleted_rows).where(deleted_rows.c.deletion == deletion)).all()
    db.execute(delete(deletions).where(deletions.c.id == deletion))
    rows: defaultdict[tuple[str, bool], list[Row]] = defaultdict(list)
    for copy in copies:
        rows[copy.source, copy.is_link].append(_unpacked(metadata.tables[copy.source], copy.data))
    for table in metadata.sorted_tables:
        if whole := _with_parents(db, table, rows[table.name, False]):
            db.execute(insert(table), whole)
            grown = sizes.c.size + len(whole)
            db.execute(update(sizes).where(sizes.c.name == table.name).values(size=grown))
        for link in rows[table.name, True]:
            _relink(db, table, link)
    _forget_again(db, {row["player"] for row in rows[room_mentions.name, False]})


def latest(db: Connection, now: float, limit: int) -> list[Deletion]:
    found = select(deletions).where(deletions.c.until > now).order_by(deletions.c.until.desc())
    return [
        {"kind": kind, "id": key, "name": row.name, "until": row.until}
        for row in db.execute(found.limit(limit))
        for kind, key in [row.id.split("/", 1)]
    ]


def lapse(db: Connection, now: float) -> bool:
    """Make final one whose days are over. False if there is none."""
    if deletion := db.scalar(select(deletions.c.id).where(deletions.c.until <= now).limit(1)):
        _make_final(db, deletion)
    return bool(deletion)


def give_up(db: Connection, player_id: str, key_digest: str) -> bool:
    """A deleted player asks to be forgotten. False unless that was one of their keys."""
    deletion, copy = f"players/{player_id}", deleted_rows.c
    is_theirs = copy.deletion == deletion, copy.source == devices.name, copy.row_key == key_digest
    if found := db.scalar(select(copy.id).where(*is_theirs)):
        _make_final(db, deletion)
    return bool(found)


def _make_final(db: Connection, deletion: str) -> None:
    kind, key = deletion.split("/", 1)
    if (
        db.execute(delete(deletions).where(deletions.c.id == deletion)).rowcount
        and kind == "players"
    ):
        inventory.forget(db, [key])


def _copies(db: Connection, deletion: str, root: Table, key: str) -> Iterator[Row]:
    """Of each row that would go with this one, and of each link to them that would be cut."""
    ids: dict[Table, list[str]] = {}
    for table in metadata.sorted_tables:
        locked, rows = select(table).with_for_update(), {}
        ways = [(table.c.id, [key])] if table is root else []
        for foreign in table.foreign_keys:
            parents = ids.get(foreign.column.table, [])
            if foreign.ondelete == "CASCADE":
                ways.append((foreign.parent, parents))
            else:
                for row in _among(db, locked, foreign.parent, parents):
                    yield _link(deletion, table, row, foreign.parent.name)
        for column, values in ways:
            for row in _among(db, locked, column, values):
                row |= {"owner": None} if "owner" in row else {}  # a room comes back asleep
                rows[tuple(row[part.name] for part in table.primary_key)] = row
        ids[table] = [first for first, *_ in rows]
        yield from (_copy(deletion, table, row) for row in rows.values())


def _with_parents(db: Connection, table: Table, rows: list[Row]) -> list[Row]:
    """A row may also belong to something that has gone since, such as a try to its puzzle.

    If that can still be brought back, the row joins its deletion and comes back with it.
    """
    for foreign in sorted(table.foreign_keys, key=lambda each: each.ondelete != "CASCADE"):
        name, parent = foreign.parent.name, foreign.column.table
        gone = _gone(db, parent, {row[name] for row in rows} - {None})
        is_owned, passed_on = foreign.ondelete == "CASCADE", []
        for row in (row for row in rows if row[name] in gone):
            if other := gone[row[name]]:
                passed_on.append(
                    _copy(other, table, row) if is_owned else _link(other, table, row, name)
                )
            if not is_owned:
                row[name] = None
        if passed_on:
            db.execute(insert(deleted_rows), passed_on)
        rows = [row for row in rows if row[name] not in gone]
    return rows


def _relink(db: Connection, table: Table, link: Row) -> None:
    key = {part: link.pop(part.name) for part in table.primary_key}
    is_cut = (table.c[name].is_(None) for name in link)
    db.execute(update(table).where(*(part == key[part] for part in key), *is_cut).values(link))


def _forget_again(db: Connection, mentioned: set[str]) -> None:
    """A room comes back with the names of those who were forgotten while it was away."""
    for player_id, deletion in _gone(db, players, mentioned).items():
        if not deletion:
            put(db, forgotten, {"player": player_id})


def _gone(db: Connection, table: Table, keys: set[str]) -> dict[str, str | None]:
    """Those of these ids that the table lacks, each with the deletion that holds it, if any."""
    keys = keys - {row["id"] for row in _among(db, select(table.c.id), table.c.id, keys)}
    copy = deleted_rows.c
    held = select(copy.row_key, copy.deletion).where(copy.source == table.name, ~copy.is_link)
    holders = {row["row_key"]: row["deletion"] for row in _among(db, held, copy.row_key, keys)}
    return {key: holders.get(key) for key in keys}


def _among(
    db: Connection, query: Select[*tuple[Any, ...]], column: Column[Any], values: Iterable[str]
) -> Iterator[Row]:
    wanted = list(values)
    for start in range(0, len(wanted), KEYS_AT_ONCE):
        found = db.execute(query.where(column.in_(wanted[start : start + KEYS_AT_ONCE])))
        yield from ({str(name): value for name, value in row.items()} for row in found.mappings())


def _copy(deletion: str, table: Table, row: Mapping[str, Any]) -> Row:
    owners = (
        row.get(foreign.parent.name)
        for foreign in table.foreign_keys
        if foreign.column.table is players and foreign.ondelete == "CASCADE"
    )
    return {
        "id": secrets.token_hex(12),
        "deletion": deletion,
        "source": table.name,
        "row_key": row[next(iter(table.primary_key)).name],
        "player": next(owners, None),
        "is_link": False,
        "data": orjson.dumps(row, default=lambda data: b64encode(data).decode()),
    }


def _link(deletion: str, table: Table, row: Row, column: str) -> Row:
    kept = *(str(part.name) for part in table.primary_key), str(column)
    return _copy(deletion, table, {name: row[name] for name in kept}) | {"is_link": True}


def _unpacked(table: Table, data: bytes) -> Row:
    return {
        name: b64decode(value)
        if isinstance(table.c[name].type, LargeBinary) and value is not None
        else value
        for name, value in orjson.loads(data).items()
    }
