"""Classes, and the puzzles that are handed out in them."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from multilife.protocol.puzzles import ClassOutline, PuzzleOutline
from multilife.refusals import Refusal
from multilife.store.queries import inventory, players, puzzles
from multilife.store.queries.sql import put
from multilife.store.schema import Stake, classes, handouts, pupils

MAX_MADE = 200  # by one player


class Class(NamedTuple):
    id: str
    teacher: str | None
    title: str
    closed: bool
    puzzles: list[PuzzleOutline]
    used_at: float


def add(
    db: Connection, made: ClassOutline, teacher: str, puzzle_ids: list[str], now: float, limit: int
) -> None:
    players.note_use(db, teacher, Stake.WORK, now)
    if len(made_by(db, teacher)) >= MAX_MADE:
        raise Refusal(
            "too_large", "A player may keep {limit} classes. Delete one first.", limit=MAX_MADE
        )
    if not inventory.grow(db, "classes", limit):
        raise Refusal("server_full", "This server already holds its {limit} classes.", limit=limit)
    row = {"teacher": teacher, "closed": False, "made_at": now, "used_at": now}
    db.execute(insert(classes), {**made, **row})
    _hand_out(db, made["id"], puzzle_ids)


def change(
    db: Connection,
    class_id: str,
    now: float,
    title: str | None = None,
    closed: bool | None = None,
    puzzles: list[str] | None = None,
) -> Class:
    hold(db, class_id)
    given = {"title": title, "closed": closed, "used_at": now}
    row = {name: value for name, value in given.items() if value is not None}
    db.execute(update(classes).where(classes.c.id == class_id).values(row))
    if puzzles is not None:
        _hand_out(db, class_id, puzzles)
        everyone = update(pupils).where(pupils.c.class_id == class_id)
        db.execute(everyone.values(changed_at=int(now * 1000)))
    return load(db, class_id)


def hold(db: Connection, class_id: str) -> bool:
    """Changes to who is in a class take turns. It says whether the class is closed."""
    found = select(classes.c.closed).where(classes.c.id == class_id).with_for_update()
    if (closed := db.scalar(found)) is None:
        raise _no_such_class()
    return bool(closed)


def require_handout(db: Connection, class_id: str, puzzle_id: str) -> None:
    """One that has been taken out will do, since work on it may have been on its way."""
    is_it = (handouts.c.class_id == class_id) & (handouts.c.puzzle == puzzle_id)
    if not db.scalar(select(handouts.c.puzzle).where(is_it)):
        raise Refusal("bad_request", "That class does not have this puzzle.")


def load(db: Connection, class_id: str) -> Class:
    if not (row := db.execute(select(classes).where(classes.c.id == class_id)).first()):
        raise _no_such_class()
    outlines = puzzles.outlines(db, handed_out(db, class_id))
    return Class(row.id, row.teacher, row.title, row.closed, outlines, row.used_at)


def handed_out(db: Connection, class_id: str) -> list[str]:
    is_out = (handouts.c.class_id == class_id) & handouts.c.position.is_not(None)
    return list(db.scalars(select(handouts.c.puzzle).where(is_out).order_by(handouts.c.position)))


def made_by(db: Connection, teacher: str) -> list[ClassOutline]:
    """The latest first."""
    found = select(classes).where(classes.c.teacher == teacher).order_by(classes.c.made_at.desc())
    return [{"id": row.id, "title": row.title} for row in db.execute(found)]


def _hand_out(db: Connection, class_id: str, puzzle_ids: list[str]) -> None:
    for puzzle_id in sorted(puzzle_ids):
        puzzles.require(db, puzzle_id)
    db.execute(update(handouts).where(handouts.c.class_id == class_id).values(position=None))
    for position, puzzle_id in enumerate(dict.fromkeys(puzzle_ids)):
        row = {"class_id": class_id, "puzzle": puzzle_id, "position": position}
        put(db, handouts, row, position=position)


def _no_such_class() -> Refusal:
    return Refusal("no_such_class", "There is no class with this id, or not any more.")
