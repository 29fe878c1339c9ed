"""A class: some puzzles that a teacher has handed out, and each pupil's work on them."""

import time

from sqlalchemy import Connection, select

from multilife.live.uses import note_use
from multilife.protocol.classes import ClassPage, Pupil, Register
from multilife.protocol.puzzles import PuzzleOutline
from multilife.refusals import Heading
from multilife.store import schema
from multilife.store.database import Database
from multilife.store.queries import boards, classes, passes, pupils, tries, work
from multilife.store.queries.classes import Class
from multilife.tables import Table

CLASS = "class-"  # starts a class's id
MAX_PUZZLES = 60
OVERLAP_MS = 1000  # for a change that another node has yet to store


async def find_class(database: Database, class_id: str) -> Class:
    """It counts as a use of the class, and of its puzzles."""
    found = await database.read(classes.load, class_id)
    await note_use(database, "classes", found.used_at, class_id)
    await note_use(database, "puzzles", found.used_at, *_puzzle_ids(found))
    return found


def page(db: Connection, found: Class, player_id: str | None, key: str = "") -> ClassPage:
    """As that player sees it, or else as the pupil with that key does, or else as anyone does."""
    if player_id:
        pupil_id = passes.pupil_of(db, found.id, player_id)
    else:
        pupil_id = passes.reader(db, key, found.id).pupil if key else None
    own = db.execute(select(schema.pupils).filter_by(id=pupil_id or "")).first()
    return {
        "id": found.id,
        "title": found.title,
        "puzzles": found.puzzles,
        "closed": found.closed,
        "teaching": player_id is not None and player_id == found.teacher,
        "name": own.name if own else None,
        "work": tries.tallies(db, schema.pupil_tries, own.id, _puzzle_ids(found)) if own else None,
        "listed": bool(own and own.listed),
        "unclaimed": bool(own and own.player),
    }


def register(db: Connection, class_id: str, since: int, stored_until: float) -> Register:
    among = classes.handed_out(db, class_id)
    return {
        "pupils": work.register(db, class_id, among, since),
        "boards": boards.latest(db, class_id, among, since),
        "count": pupils.count(db, class_id),
        "since": int(stored_until * 1000) - OVERLAP_MS,
        "now": time.time(),
    }


def table_of(puzzles: list[PuzzleOutline], listed: list[Pupil]) -> Table:
    headings = [Heading("Name"), Heading("Solved")]
    for title in (puzzle["title"] for puzzle in puzzles):
        headings += Heading("{title}: stars", title=title), Heading("{title}: tries", title=title)
    rows: list[list[str | int]] = []
    for pupil in listed:
        done = [pupil["work"].get(puzzle["id"]) for puzzle in puzzles]
        tallies = (n for each in done for n in ((each["stars"], each["tries"]) if each else (0, 0)))
        rows.append([pupil["name"], sum(each["solved"] for each in done if each), *tallies])
    return Table("class", headings, rows)


def _puzzle_ids(found: Class) -> list[str]:
    return [each["id"] for each in found.puzzles]
