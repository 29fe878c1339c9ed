"""Which node runs which room.

A node has one row, for a term that it keeps renewing. A room's owner is such a term, so deleting
one that has run out frees all of that node's rooms at once.
"""

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from multilife.store.queries.sql import clock
from multilife.store.schema import is_asleep, nodes, rooms


def begin_term(db: Connection, term: str, seconds: float, former: list[str] | None) -> None:
    """It ends the node's former terms. A node that is alone gives None, and ends all others."""
    db.execute(delete(nodes) if former is None else delete(nodes).where(nodes.c.id.in_(former)))
    db.execute(insert(nodes).values(id=term, until=clock(db) + seconds))


def renew_term(db: Connection, term: str, seconds: float) -> bool:
    """Say whether it was still there to renew."""
    renewing = update(nodes).where(nodes.c.id == term).values(until=clock(db) + seconds)
    is_renewed = bool(db.execute(renewing).rowcount)
    _end_lapsed_terms(db)
    return is_renewed


def end_term(db: Connection, term: str) -> None:
    db.execute(delete(nodes).where(nodes.c.id == term))


def claim(db: Connection, term: str, leases: dict[str, str]) -> set[str]:
    """Take each of these rooms under its lease, unless another node has it. Gives those taken."""
    _end_lapsed_terms(db)
    is_free = rooms.c.id.in_(leases) & (is_asleep | (rooms.c.owner == term))
    free = set(db.scalars(select(rooms.c.id).where(is_free).with_for_update(skip_locked=True)))
    if free:
        taking = update(rooms).where(rooms.c.id == bindparam("room")).values(owner=term, version=0)
        db.execute(taking, [{"room": room_id, "lease": leases[room_id]} for room_id in free])
    return free


def release(db: Connection, leases: dict[str, str]) -> None:
    is_held = (rooms.c.id == bindparam("room")) & (rooms.c.lease == bindparam("held"))
    rows = [{"room": room_id, "held": lease} for room_id, lease in leases.items()]
    db.execute(update(rooms).where(is_held).values(owner=None), rows)


def census(db: Connection) -> tuple[int, int]:
    """How many nodes are up, and how many rooms they run."""
    up = select(func.count()).where(nodes.c.until >= clock(db))
    running = select(func.count()).where(rooms.c.owner.is_not(None))
    return db.execute(up).scalar_one(), db.execute(running).scalar_one()


def _end_lapsed_terms(db: Connection) -> None:
    lapsed = select(nodes.c.id).where(nodes.c.until < clock(db)).with_for_update(skip_locked=True)
    db.execute(delete(nodes).where(nodes.c.id.in_(lapsed)))
