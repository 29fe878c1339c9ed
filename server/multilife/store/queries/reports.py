"""What people have reported, which waits for the server's host. Nothing says who reported it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, func, select, update

from multilife.protocol.admin import Moderated
from multilife.refusals import Refusal
from multilife.store.queries.sql import put
from multilife.store.schema import reports

MAX_WAITING, MAX_NOTES = 10_000, 5  # things, and the notes on each
WAIT_SECONDS = 30 * 86400


def add(db: Connection, kind: Moderated, key: str, shown: str, note: str, now: float) -> None:
    new = {"kind": kind, "key": key, "shown": shown, "times": 0, "notes": []}
    if put(db, reports, {**new, "until": now + WAIT_SECONDS}) and count(db) > MAX_WAITING:
        raise Refusal(
            "server_full", "This server already holds its {limit} reports.", limit=MAX_WAITING
        )
    row = db.execute(select(reports).where(_about(kind, key)).with_for_update()).one()
    notes = list(dict.fromkeys(filter(None, [*row.notes, note])))[:MAX_NOTES]
    db.execute(update(reports).where(_about(kind, key)).values(times=row.times + 1, notes=notes))


def count(db: Connection) -> int:
    return db.execute(select(func.count()).select_from(reports)).scalar_one()


def most_reported(db: Connection, limit: int) -> Sequence[Row[Any]]:
    found = select(reports).order_by(reports.c.times.desc(), reports.c.until)
    return db.execute(found.limit(limit)).all()


def dismiss(db: Connection, kind: Moderated, key: str) -> None:
    db.execute(delete(reports).where(_about(kind, key)))


def _about(kind: Moderated, key: str) -> ColumnElement[bool]:
    return (reports.c.kind == kind) & (reports.c.key == key)
