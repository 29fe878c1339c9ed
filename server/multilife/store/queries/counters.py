"""Counts that hold across nodes, each forgotten some seconds after it began."""

from sqlalchemy import Connection, bindparam, select, update

from multilife.store.queries.sql import put
from multilife.store.schema import counters

# A crowd runs these many times a second, and building a statement costs more than running it.
_IS_IT = counters.c.key == bindparam("of")
_TAKEN = select(counters.c.taken).where(_IS_IT)
_ADD_ONE = (
    update(counters)
    .where(_IS_IT, counters.c.until > bindparam("now"), counters.c.taken < bindparam("limit"))
    .values(taken=counters.c.taken + 1)
)


def take(db: Connection, key: str, limit: int, now: float, seconds: float, start: int = 0) -> int:
    """Add one to a count that begins at `start`. Past the limit it writes nothing more."""
    if db.execute(_ADD_ONE, {"of": key, "now": now, "limit": limit}).rowcount:
        return int(db.execute(_TAKEN, {"of": key}).scalar_one())
    put(db, counters, {"key": key, "taken": 0, "until": 0})
    row = db.execute(select(counters).where(counters.c.key == key).with_for_update()).one()
    taken, until = (row.taken, row.until) if row.until > now else (start, now + seconds)
    if taken < limit:
        hold(db, key, taken + 1, until)
    return int(taken) + 1


def hold(db: Connection, key: str, taken: int, until: float) -> None:
    put(db, counters, {"key": key, "taken": taken, "until": until}, taken=taken, until=until)


def taken(db: Connection, keys: list[str], now: float) -> dict[str, int]:
    found = select(counters).where(counters.c.key.in_(keys), counters.c.until > now)
    return {row.key: row.taken for row in db.execute(found)}
