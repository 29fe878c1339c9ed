"""Pupils' work: handing it in, and reading it as a pupil or as their teacher."""

from sqlalchemy import Connection, select, update

from multilife.protocol.classes import Pupil
from multilife.protocol.puzzles import PlacedCells, Progress, Tally
from multilife.store import schema
from multilife.store.queries import boards, classes, passes, pupils, tries
from multilife.store.queries.players import Player
from multilife.store.queries.tries import Try
from multilife.store.schema import pupil_tries

_rows = schema.pupils


def add_try(db: Connection, key: str, tried: Try, now: float) -> Progress | None:
    """Their progress, if the key may read it."""
    bearer = passes.identify(db, key)
    classes.require_handout(db, bearer.class_id, tried.puzzle)
    pupils.note_change(db, bearer.pupil, now)
    tries.add(db, pupil_tries, bearer.pupil, tried)
    return tries.progress(db, pupil_tries, bearer.pupil, tried.puzzle) if bearer.may_read else None


def add_players_try(db: Connection, class_id: str, player: Player, tried: Try, now: float) -> None:
    """A program sends no boards, so the wall shows its tries."""
    pupil_id = pupils.enrolled(db, class_id, player, now)
    pupils.note_change(db, pupil_id, now)
    tries.add(db, pupil_tries, pupil_id, tried)
    boards.save(db, pupil_id, tried.puzzle, tries.placements_of(tried.answer), now)


def add_board(
    db: Connection,
    key: str,
    puzzle_id: str,
    placements: list[PlacedCells] | None,
    age: float,
    now: float,
) -> None:
    pupil_id, class_id, _ = passes.identify(db, key)
    classes.require_handout(db, class_id, puzzle_id)
    db.execute(update(_rows).where(_rows.c.id == pupil_id).values(seen_at=int(now * 1000)))
    boards.save(db, pupil_id, puzzle_id, placements, now - age)


def board(db: Connection, key: str, puzzle_id: str) -> list[PlacedCells] | None:
    return boards.load(db, passes.reader(db, key).pupil, puzzle_id)


def own_progress(db: Connection, key: str, puzzle_id: str) -> Progress | None:
    return tries.progress(db, pupil_tries, passes.reader(db, key).pupil, puzzle_id)


def answer_of(db: Connection, class_id: str, who: str, puzzle_id: str) -> Progress | None:
    return tries.progress(db, pupil_tries, pupils.find(db, class_id, who) or "", puzzle_id)


def register(db: Connection, class_id: str, among: list[str], since: int = 0) -> list[Pupil]:
    """Those who have joined or changed since that millisecond, by name."""
    card = schema.passes
    is_new = (_rows.c.class_id == class_id) & (_rows.c.changed_at >= since)
    found = select(_rows.c.id, _rows.c.name, _rows.c.number, card.c.code, card.c.player)
    rows = db.execute(found.join_from(_rows, card, card.c.id == _rows.c.id).where(is_new)).all()
    work: dict[str, dict[str, Tally]] = {row.id: {} for row in rows}
    columns = pupil_tries.c.solver, pupil_tries.c.puzzle, *tries.tally_columns(pupil_tries)
    wanted = set(among)
    for tried in db.execute(select(*columns).where(pupil_tries.c.solver.in_(work))):
        if tried.puzzle in wanted:
            work[tried.solver][tried.puzzle] = tries.tally_of(tried)
    listed = [
        Pupil(id=key, player=player or key, name=name, number=number, code=code, work=work[key])
        for key, name, number, code, player in rows
    ]
    return sorted(listed, key=lambda each: (each["name"].casefold(), each["number"], each["id"]))
