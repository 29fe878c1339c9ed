"""Replaces a puzzle, and with it the figures of everyone's tries, so that every star is true."""

from typing import Any

import orjson
from sqlalchemy import Connection, bindparam, select, update

from multilife.protocol.puzzles import Correction, Verdict
from multilife.puzzles.puzzle import Puzzle
from multilife.store.queries.puzzles import Corrected, no_such_puzzle
from multilife.store.queries.tries import Row, figures_of, merit
from multilife.store.schema import folded, player_tries, pupil_tries, pupils, puzzles

KEPT_SOLUTIONS = 20  # of one solver's, from before corrections

TABLES = player_tries, pupil_tries

Verdicts = dict[bytes, Verdict]  # by answer, as JSON


class Unjudged(Exception):
    """Its argument is the answers that have no verdict yet."""


def replace(
    db: Connection, puzzle: Puzzle, document: bytes, was: int, verdicts: Verdicts, now: float
) -> Correction:
    """`was` is the revision that it replaces. Only a new one needs `verdicts`."""
    is_it = puzzles.c.id == puzzle.id
    if not (
        stored := db.execute(select(puzzles.c.revision).where(is_it).with_for_update()).first()
    ):
        raise no_such_puzzle()
    if (stored.revision or 0) != was:
        raise Corrected
    row = {"title": puzzle.title, "document": document, "revision": puzzle.revision, "used_at": now}
    db.execute(update(puzzles).where(is_it).values(**row, folded=folded(puzzle.title)))
    tables = {
        table: db.execute(select(table).filter_by(puzzle=puzzle.id).with_for_update()).all()
        for table in TABLES
    }
    before = [each for rows in tables.values() for each in rows]
    solved = solved_before = sum(each.solved for each in before)
    if puzzle.revision != was:
        if missing := {key for each in before for key in _answers(each)} - verdicts.keys():
            raise Unjudged(missing)
        solved = 0
        for table, rows in tables.items():
            if changes := [_judged(each, verdicts) for each in rows]:
                is_theirs = (table.c.puzzle == puzzle.id) & (table.c.solver == bindparam("whose"))
                db.execute(update(table).where(is_theirs), changes)
                solved += sum(each["solved"] for each in changes)
        tried = pupils.c.id.in_(select(pupil_tries.c.solver).filter_by(puzzle=puzzle.id))
        db.execute(update(pupils).where(tried).values(changed_at=int(now * 1000)))
    return {"id": puzzle.id, "tried": len(before), "solved_before": solved_before, "solved": solved}


def _answers(row: Any) -> list[bytes]:
    return list(dict.fromkeys(map(orjson.dumps, [row.placements, *row.earlier])))


def _judged(row: Any, verdicts: Verdicts) -> Row:
    """A solution that now misses is put by, since the next correction may bring it back."""
    judged = [figures_of(verdicts[key], orjson.loads(key)) for key in _answers(row)]
    solutions = [each["placements"] for each in judged]
    if not row.solved and row.placements not in row.earlier:
        del solutions[0]
    return max(judged, key=merit) | {"earlier": solutions[:KEPT_SOLUTIONS], "whose": row.solver}
