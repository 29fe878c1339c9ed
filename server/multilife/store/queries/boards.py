"""Each pupil's answers as they stand, which follow the pupil and make the teacher's wall."""

from sqlalchemy import Connection, func, select

from multilife.protocol.classes import PupilBoard
from multilife.protocol.puzzles import PlacedCells
from multilife.store.queries.sql import put
from multilife.store.schema import pupil_boards as boards
from multilife.store.schema import pupil_tries, pupils

STUCK_TRIES, STUCK_SECONDS = 5, 300  # at a puzzle that is not solved: either is enough
BREAK_SECONDS = 240  # with no word from a pupil, after which their time at a puzzle starts again


def save(
    db: Connection, pupil_id: str, puzzle_id: str, placements: list[PlacedCells], at: float
) -> None:
    """One that has waited in a browser does not replace a later one from another."""
    earlier = db.execute(select(boards).filter_by(pupil=pupil_id, puzzle=puzzle_id)).first()
    if earlier and earlier.seen_at > at:
        return
    goes_on = earlier and at - earlier.seen_at < BREAK_SECONDS
    began_at = earlier.began_at if earlier and goes_on else at
    row = {"placements": placements, "began_at": began_at, "seen_at": at}
    put(db, boards, {"pupil": pupil_id, "puzzle": puzzle_id, **row}, **row)


def load(db: Connection, pupil_id: str, puzzle_id: str) -> list[PlacedCells] | None:
    found = select(boards.c.placements).filter_by(pupil=pupil_id, puzzle=puzzle_id)
    placements: list[PlacedCells] | None = db.scalar(found)
    return placements


def merge(db: Connection, pupil_id: str, into: str) -> None:
    for row in db.execute(select(boards).filter_by(pupil=pupil_id)).all():
        save(db, into, row.puzzle, row.placements, row.seen_at)


def latest(db: Connection, class_id: str, among: list[str], since: int) -> list[PupilBoard]:
    """Each pupil's last among these puzzles, if it or its pupil has changed since then."""
    own = boards.alias()
    is_own = (own.c.pupil == pupils.c.id) & own.c.puzzle.in_(among)
    last = select(own.c.puzzle).where(is_own).order_by(own.c.seen_at.desc()).limit(1)
    is_last = (boards.c.pupil == pupils.c.id) & (boards.c.puzzle == last.scalar_subquery())
    is_tried = (pupil_tries.c.solver == boards.c.pupil) & (pupil_tries.c.puzzle == boards.c.puzzle)
    found = (
        select(boards, pupil_tries.c.solved, func.coalesce(pupil_tries.c.tries, 0).label("tries"))
        .select_from(pupils.join(boards, is_last).outerjoin(pupil_tries, is_tried))
        .where(pupils.c.class_id == class_id)
        .where((pupils.c.changed_at >= since) | (pupils.c.seen_at >= since))
    )
    return [
        {
            "pupil": row.pupil,
            "puzzle": row.puzzle,
            "placements": row.placements,
            "seen_at": row.seen_at,
            "stuck": not row.solved
            and (row.tries >= STUCK_TRIES or row.seen_at - row.began_at >= STUCK_SECONDS),
        }
        for row in db.execute(found)
    ]
