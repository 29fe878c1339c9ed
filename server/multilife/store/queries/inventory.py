"""What holds for every kind of stored thing: its count, its last use and its deletion."""

from typing import Any, Literal, get_args

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    select,
    update,
)

from multilife.store import schema
from multilife.store.queries.sql import put
from multilife.store.schema import (
    Stake,
    admin_keys,
    classes,
    codes,
    counters,
    deleted_rows,
    deletions,
    forgotten,
    maps,
    players,
    puzzles,
    reports,
    sizes,
    tickets,
)

Kind = Literal["rooms", "replays", "players", "puzzles", "classes", "maps"]


# A crowd runs these many times a second, and building a statement costs more than running it.
_GROW = (
    update(sizes)
    .where(sizes.c.name == bindparam("kind"), sizes.c.size < bindparam("limit", type_=BigInteger))
    .values(size=sizes.c.size + 1)
)
_IDS = {kind: schema.metadata.tables[kind].c.id for kind in get_args(Kind)}
_FIND = {kind: select(key).where(key == bindparam("of")) for kind, key in _IDS.items()}


def grow(db: Connection, kind: Kind, limit: int | None = None) -> bool:
    """Count one more, unless there are already so many."""
    return bool(db.execute(_GROW, {"kind": kind, "limit": limit or 2**62}).rowcount)


def size(db: Connection, kind: Kind) -> int:
    return int(db.execute(select(sizes.c.size).where(sizes.c.name == kind)).scalar_one())


def exists_in(db: Connection, kind: Kind, key: str) -> bool:
    return db.scalar(_FIND[kind], {"of": key}) is not None


def touch(db: Connection, kind: Kind, keys: list[str], now: float) -> None:
    table = schema.metadata.tables[kind]
    db.execute(update(table).where(table.c.id.in_(keys), table.c.used_at < now).values(used_at=now))


def remove(db: Connection, kind: Kind, key: str, is_final: bool = True) -> bool:
    """With all that belongs to it. A player takes all that they made with them."""
    if kind == "players":
        db.execute(select(players.c.id).where(players.c.id == key).with_for_update())
        _remove_where(db, "classes", classes.c.teacher == key)
        _remove_where(db, "puzzles", puzzles.c.author == key)
        _remove_where(db, "maps", maps.c.author == key)
    table = schema.metadata.tables[kind]
    return bool(
        _remove_where(db, kind, (table.c.id == key) & table.c.used_at.is_not(None), is_final)
    )


def remove_unused(db: Connection, kind: Kind, before: float, limit: int, *only: Any) -> int:
    """Some of those that were last used before then, and that meet these conditions."""
    table = schema.metadata.tables[kind]
    if kind == "players":  # what they made may still be in use
        made = puzzles.c.author, classes.c.teacher, maps.c.author
        only = *only, *(~exists().where(maker == players.c.id) for maker in made)
    is_unused = table.c.used_at < before
    found = list(db.scalars(select(table.c.id).where(is_unused, *only).limit(limit)))
    return _remove_where(db, kind, table.c.id.in_(found) & is_unused) if found else 0


def has_stake(most: Stake) -> ColumnElement[bool]:
    return players.c.stake.in_([stake.value for stake in Stake if stake <= most])


def remove_expired(db: Connection, now: float) -> None:
    for table in admin_keys, codes, counters, reports, tickets:
        db.execute(delete(table).where(table.c.until < now))


def forget(db: Connection, player_ids: list[str]) -> None:
    """No undo brings back anything of theirs, and live/forgetting.py erases their names."""
    for player_id in player_ids:
        put(db, forgotten, {"player": player_id})
    db.execute(delete(deletions).where(deletions.c.author.in_(player_ids)))
    db.execute(delete(deleted_rows).where(deleted_rows.c.player.in_(player_ids)))


def _remove_where(
    db: Connection, kind: Kind, where: ColumnElement[bool], is_final: bool = True
) -> int:
    table = schema.metadata.tables[kind]
    going = select(table.c.id).where(where)
    if kind == "players" and is_final:
        forget(db, list(db.scalars(going)))
    db.execute(delete(reports).where(reports.c.kind == kind, reports.c.key.in_(going)))
    if count := db.execute(delete(table).where(where)).rowcount:
        db.execute(update(sizes).where(sizes.c.name == kind).values(size=sizes.c.size - count))
    return count
