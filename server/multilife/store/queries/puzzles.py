"""Puzzles that are stored: the dailies, and those that people have made."""

from typing import Any

from sqlalchemy import Connection, func, insert, select

from multilife.protocol.puzzles import PuzzleOutline
from multilife.puzzles.path import PATH
from multilife.refusals import Refusal
from multilife.store.queries import inventory, players
from multilife.store.queries.sql import put
from multilife.store.schema import Stake, puzzles

MAX_MADE = 200  # by one player

_IS_SHOWN = puzzles.c.hidden.is_not(True)
_OUTLINES = select(puzzles.c.id, puzzles.c.chapter, puzzles.c.title).where(_IS_SHOWN)


def add_daily(db: Connection, outline: PuzzleOutline, document: bytes, now: float) -> None:
    """If another node has got there first, its puzzle stands."""
    if put(db, puzzles, {**outline, "document": document, "made_at": now, "used_at": now}):
        inventory.grow(db, "puzzles")


def add_own(
    db: Connection, outline: PuzzleOutline, document: bytes, author: str, now: float, limit: int
) -> None:
    players.note_use(db, author, Stake.WORK, now)
    if db.execute(select(func.count()).where(puzzles.c.author == author)).scalar_one() >= MAX_MADE:
        raise Refusal(
            "too_large", "A player may keep {limit} puzzles. Delete one first.", limit=MAX_MADE
        )
    if not inventory.grow(db, "puzzles", limit):
        raise Refusal("server_full", "This server already holds its {limit} puzzles.", limit=limit)
    row = {"document": document, "author": author, "made_at": now, "used_at": now}
    db.execute(insert(puzzles), {**outline, **row})


def require(db: Connection, puzzle_id: str) -> None:
    """Make sure that another row may refer to it."""
    if puzzle_id in PATH:
        put(db, puzzles, {"id": puzzle_id})
    elif not inventory.exists_in(db, "puzzles", puzzle_id):
        raise no_such_puzzle()


class Corrected(Exception):
    """The puzzle has changed since something was judged against it. Judge it again."""


def hold(db: Connection, puzzle_id: str, revision: int) -> None:
    """As `require`, and nobody can correct it until the transaction ends."""
    require(db, puzzle_id)
    found = select(puzzles.c.revision).where(puzzles.c.id == puzzle_id)
    if (db.scalar(found.with_for_update(read=True)) or 0) != revision:
        raise Corrected


def load(db: Connection, puzzle_id: str) -> tuple[bytes, float] | None:
    """Its document, and the time of its last use."""
    found = select(puzzles.c.document, puzzles.c.used_at).where(
        puzzles.c.id == puzzle_id, _IS_SHOWN
    )
    return next(((data, used_at) for data, used_at in db.execute(found) if data), None)


def outlines(db: Connection, puzzle_ids: list[str]) -> list[PuzzleOutline]:
    """Of those that still exist, in the same order."""
    stored = db.execute(_OUTLINES.where(puzzles.c.id.in_(puzzle_ids), puzzles.c.title.is_not(None)))
    on_path = (PATH[key].puzzle for key in puzzle_ids if key in PATH)
    found = {each.id: outline_of(each) for each in (*stored, *on_path)}
    return [found[key] for key in puzzle_ids if key in found]


def made_by(db: Connection, author: str) -> list[PuzzleOutline]:
    """The latest first."""
    found = _OUTLINES.where(puzzles.c.author == author).order_by(puzzles.c.made_at.desc())
    return list(map(outline_of, db.execute(found)))


def author_of(db: Connection, puzzle_id: str) -> str | None:
    author: str | None = db.scalar(select(puzzles.c.author).where(puzzles.c.id == puzzle_id))
    return author


def remove(db: Connection, puzzle_id: str, author: str) -> None:
    if author_of(db, puzzle_id) != author:
        raise Refusal("forbidden", "Only its author may delete a puzzle.")
    inventory.remove(db, "puzzles", puzzle_id)


def outline_of(puzzle: Any) -> PuzzleOutline:
    return {"id": puzzle.id, "chapter": puzzle.chapter, "title": puzzle.title}


def no_such_puzzle() -> Refusal:
    return Refusal("no_such_puzzle", "There is no puzzle with this id.")
