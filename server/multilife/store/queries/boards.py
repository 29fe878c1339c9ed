"""Each pupil's answers as they stand, which follow the pupil and make the teacher's wall."""

from sqlalchemy import Connection, Double, bindparam, case, func, select, update

from multilife.protocol.classes import PupilBoard
from multilife.protocol.puzzles import PlacedCells
from multilife.store.queries.sql import put
from multilife.store.schema import pupil_boards as boards
from multilife.store.schema import pupil_tries, pupils

STUCK_TRIES, STUCK_SECONDS = 5, 300  # at a puzzle that is not solved: either is enough
BREAK_SECONDS = 240  # with no word from a pupil, after which their time at a puzzle starts again

# A whole school sends these every few seconds, and building one costs more than running it.
_AT = bindparam("at", type_=Double)
_OWN = update(boards).filter_by(pupil=bindparam("whose"), puzzle=bindparam("which"))
_PRESENCE = _OWN.values(
    began_at=case((boards.c.seen_at + BREAK_SECONDS > _AT, boards.c.began_at), else_=_AT),
    seen_at=case((boards.c.seen_at > _AT, boards.c.seen_at), else_=_AT),
)
_EDIT = _OWN.where(func.coalesce(boards.c.edited_at, 0) <= _AT).values(edited_at=_AT)


def save(
    db: Connection, pupil_id: str, puzzle_id: str, placements: list[PlacedCells] | None, at: float
) -> None:
    """With no placements, it notes only that the pupil had the puzzle open.

    An answer that has waited in a browser does not replace a later one from another.
    """
    given = {"whose": pupil_id, "which": puzzle_id, "at": at}
    if not db.execute(_PRESENCE, given).rowcount:
        put(db, boards, {"pupil": pupil_id, "puzzle": puzzle_id, "began_at": at, "seen_at": at})
    if placements is not None:
        db.execute(_EDIT, {**given, "placements": placements})


def load(db: Connection, pupil_id: str, puzzle_id: str) -> list[PlacedCells] | None:
    found = select(boards.c.placements).filter_by(pupil=pupil_id, puzzle=puzzle_id)
    placements: list[PlacedCells] | None = db.scalar(found)
    return placements


def merge(db: Connection, pupil_id: str, into: str) -> None:
    for row in db.execute(select(boards).filter_by(pupil=pupil_id)).all():
        if row.edited_at:
            save(db, into, row.puzzle, row.placements, row.edited_at)
        save(db, into, row.puzzle, None, row.seen_at)


def latest(db: Connection, class_id: str, among: list[str], since: int) -> list[PupilBoard]:
    """Each pupil's last among these puzzles, if it or its pupil has changed since then."""
    own = boards.alias()
    is_own = (own.c.pupil == pupils.c.id) & own.c.puzzle.in_(among)
    last = select(own.c.puzzle).where(is_own).order_by(own.c.seen_at.desc()).limit(1)
    is_last = (boards.c.pupil == pupils.c.id) & (boards.c.puzzle == last.scalar_subquery())
    is_tried = (pupil_tries.c.solver == boards.c.pupil) & (pupil_tries.c.puzzle == boards.c.puzzle)
    best = pupil_tries.c.placements.label("best")
    found = (
        select(boards, pupil_tries.c.solved, pupil_tries.c.tries, best)
        .select_from(pupils.join(boards, is_last).outerjoin(pupil_tries, is_tried))
        .where(pupils.c.class_id == class_id)
        .where((pupils.c.changed_at >= since) | (pupils.c.seen_at >= since))
    )
    return [
        {
            "pupil": row.pupil,
            "puzzle": row.puzzle,
            "placements": row.placements if row.edited_at else row.best or [],
            "seen_at": row.seen_at,
            "stuck": not row.solved
            and ((row.tries or 0) >= STUCK_TRIES or row.seen_at - row.began_at >= STUCK_SECONDS),
        }
        for row in db.execute(found)
    ]
