"""Tries at puzzles. A player's and a pupil's are kept alike, each in its own table."""

from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Table, func, select

from multilife.protocol.puzzles import PlacedCells, Progress, Tally, Verdict
from multilife.puzzles.puzzle import Answer
from multilife.store.queries import players
from multilife.store.queries.sql import put
from multilife.store.schema import Stake, player_tries

KEPT_ATTEMPT_IDS = 200  # a try that is sent again after so many others at its puzzle counts again
_LISTS = "attempt_ids", "earlier"

Row = dict[str, Any]


class Try(NamedTuple):
    puzzle: str
    verdict: Verdict
    answer: Answer
    attempt_id: str | None = None


def add(db: Connection, table: Table, solver: str, tried: Try, streak: int | None = None) -> None:
    """A solution is kept until a better one comes. Call `puzzles.hold` first."""
    earlier = _row(db, table, solver, tried.puzzle)
    counted = earlier.attempt_ids if earlier else []
    if tried.attempt_id in counted:
        return
    latest = figures_of(tried.verdict, placements_of(tried.answer))
    latest["streak"] = streak if latest["solved"] else None
    count = {
        "tries": 1 + (earlier.tries if earlier else 0),
        "attempt_ids": [*counted, *filter(None, [tried.attempt_id])][-KEPT_ATTEMPT_IDS:],
    }
    stands = earlier and earlier.solved and merit(earlier._asdict()) >= merit(latest)
    row = {"solver": solver, "puzzle": tried.puzzle, "earlier": [], **latest, **count}
    put(db, table, row, **count, **({} if stands else latest))


def merge(db: Connection, table: Table, solver: str, into: str) -> None:
    """`into` gets the sum of their tries at each puzzle, and the better of their answers."""
    both = db.execute(select(table).where(table.c.solver.in_([solver, into]))).mappings().all()
    own = {row["puzzle"]: dict(row) for row in both if row["solver"] == into}
    for other in (dict(row) for row in both if row["solver"] == solver):
        rows = [*filter(None, [own.get(other["puzzle"])]), other]
        sums = {name: [each for row in rows for each in row[name]] for name in _LISTS}
        row = max(rows, key=merit) | sums | {"tries": sum(each["tries"] for each in rows)}
        row["solver"] = into
        put(db, table, row, **row)


def merit(row: Row) -> tuple[int, ...]:
    """A solution is better if it scores more, or else costs less. All misses are equal."""
    return (row["score"], -row["cost"]) if row["solved"] else ()


def figures_of(verdict: Verdict, placements: list[PlacedCells]) -> Row:
    return {
        "solved": verdict["solved"],
        "score": max(0, verdict["score"]),
        "stars": verdict["stars"],
        "cost": verdict["cost"],
        "placements": placements,
    }


def placements_of(answer: Answer) -> list[PlacedCells]:
    return [{"cells": placed.cells} for placed in answer]


def add_players(
    db: Connection, player_id: str, tried: Try, day_before: str | None, now: float
) -> Progress | None:
    """A daily names the one before it, whose streak a solution carries on."""
    players.note_use(db, player_id, Stake.WORK, now)
    streak = 1 + streak_at(db, player_id, day_before) if day_before else None
    add(db, player_tries, player_id, tried, streak)
    return progress(db, player_tries, player_id, tried.puzzle)


def has_counted(db: Connection, player_id: str, tried: Try) -> bool:
    row = _row(db, player_tries, player_id, tried.puzzle)
    return bool(row and tried.attempt_id in row.attempt_ids)


def progress(db: Connection, table: Table, solver: str, puzzle_id: str) -> Progress | None:
    if not (row := _row(db, table, solver, puzzle_id)):
        return None
    found = cast(Progress, {**tally_of(row), "placements": row.placements})
    return {**found, "streak": row.streak} if row.streak else found


def tallies(db: Connection, table: Table, solver: str, among: list[str]) -> dict[str, Tally]:
    """By puzzle."""
    found = select(table.c.puzzle, *tally_columns(table)).where(table.c.solver == solver)
    return {row.puzzle: tally_of(row) for row in db.execute(found.where(table.c.puzzle.in_(among)))}


def streak_at(db: Connection, player_id: str, daily_id: str) -> int:
    row = _row(db, player_tries, player_id, daily_id)
    return int(row.streak or 0) if row else 0


def count_above(db: Connection, puzzle_id: str, score: int) -> int:
    """How many players have scored more. Nobody scores under 0."""
    is_above = (player_tries.c.puzzle == puzzle_id) & (player_tries.c.score > score)
    return db.execute(select(func.count()).where(is_above)).scalar_one()


def tally_columns(table: Table) -> list[Any]:
    return [table.c[name] for name in Tally.__annotations__]


def tally_of(row: Any) -> Tally:
    """Of a row that ends with `tally_columns`."""
    tries, solved, score, stars, cost = row[-5:]
    return {"tries": tries, "solved": solved, "score": score, "stars": stars, "cost": cost}


def _row(db: Connection, table: Table, solver: str, puzzle_id: str) -> Any:
    others = table.c.streak, table.c.placements, table.c.attempt_ids
    is_it = (table.c.solver == solver) & (table.c.puzzle == puzzle_id)
    return db.execute(select(*others, *tally_columns(table)).where(is_it)).first()
