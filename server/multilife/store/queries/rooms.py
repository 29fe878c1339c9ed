"""Rooms: their headers, checkpoints and journals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from multilife.protocol.rooms import Listing
from multilife.refusals import Refusal
from multilife.store.faults import LeaseLost
from multilife.store.queries import inventory, results
from multilife.store.queries.results import Result
from multilife.store.queries.sql import Prepared
from multilife.store.schema import checkpoints, is_asleep, journal, rooms


class Progress(NamedTuple):
    """How far a room has come."""

    lease: str
    version: int  # counts the commits under that lease, but for those of plain steps
    seq: int
    generation: int


@dataclass(slots=True)
class Saved:
    """A stored room. Unless it was loaded whole, it has no checkpoint or journal."""

    progress: Progress
    used_at: float
    header: bytes
    awake: bool
    checkpoint: bytes = b""
    journal: list[bytes] = field(default_factory=list)


@dataclass(slots=True)
class Change:
    room: str
    progress: Progress
    used_at: float
    header: bytes
    listing: Listing = ""
    empty: bool = False
    checkpoint: bytes = b""  # a new one clears the journal
    journal: list[tuple[int, bytes]] = field(default_factory=list)  # to add, by their frames' seq
    result: Result | None = None  # with a match's last commit


_SELECT = select(
    rooms.c.id,
    *(rooms.c[name] for name in Progress._fields),
    rooms.c.used_at,
    rooms.c.header,
    rooms.c.owner,
)
_AMONG = _SELECT.where(rooms.c.id.in_(bindparam("ids", expanding=True)))
_CHANGING = "version", "seq", "generation", "used_at", "listing", "header"
_UPDATE = Prepared(
    update(rooms)
    .where(rooms.c.id == bindparam("room"), rooms.c.owner == bindparam("term"))
    .where(rooms.c.lease == bindparam("held"))
    .values({name: bindparam(name) for name in _CHANGING})
    .values(empty=rooms.c.empty & bindparam("still_empty"))
)
_CLEAR_JOURNAL = Prepared(delete(journal).where(journal.c.room == bindparam("of")))
_SET_CHECKPOINT = Prepared(
    update(checkpoints).where(checkpoints.c.room == bindparam("of")).values(data=bindparam("data"))
)
_APPEND = Prepared(insert(journal))


def add(db: Connection, change: Change, limit: int) -> None:
    """Store a new room, unless the id is taken."""
    if inventory.exists_in(db, "rooms", change.room):
        return
    if not inventory.grow(db, "rooms", limit):
        raise Refusal("server_full", "This server already holds its {limit} rooms.", limit=limit)
    db.execute(
        insert(rooms), {"id": change.room, "lease": "", "empty": change.empty, **_row(change)}
    )
    db.execute(insert(checkpoints), {"room": change.room, "data": change.checkpoint})


def commit(db: Connection, term: str, changes: list[Change]) -> list[bool]:
    """Say of each whether it was stored, which takes its room's lease, held in this term."""
    rows = [
        {"room": c.room, "term": term, "held": c.progress.lease, "still_empty": c.empty, **_row(c)}
        for c in changes
    ]
    stored = changes
    if _UPDATE.run(db, rows) < len(changes):
        ours = select(rooms.c.id, rooms.c.lease).where(rooms.c.owner == term)
        held = {(room, lease) for room, lease in db.execute(ours)}
        stored = [c for c in changes if (c.room, c.progress.lease) in held]
    boards = [{"of": c.room, "data": c.checkpoint} for c in stored if c.checkpoint]
    _SET_CHECKPOINT.run(db, boards)
    _CLEAR_JOURNAL.run(db, boards)
    entries = [{"room": c.room, "seq": n, "entry": data} for c in stored for n, data in c.journal]
    _APPEND.run(db, entries)
    rooms_stored = {change.room for change in stored}
    return [change.room in rooms_stored for change in changes]


def commit_result(db: Connection, term: str, change: Change, result: Result) -> None:
    """A match's last commit. May raise LeaseLost or RatingsMoved."""
    if commit(db, term, [change]) != [True]:
        raise LeaseLost
    results.add(db, result, change.used_at)


def swap_header(db: Connection, room_id: str, old: bytes, new: bytes) -> bool:
    """Rewrite a sleeping room's, unless it has woken or changed since it was read."""
    is_same = (rooms.c.id == room_id) & (rooms.c.header == old) & is_asleep
    return bool(db.execute(update(rooms).where(is_same).values(header=new)).rowcount)


def load(db: Connection, room_id: str) -> Saved | None:
    if saved := load_headers(db, [room_id]).get(room_id):
        board = select(checkpoints.c.data).where(checkpoints.c.room == room_id)
        entries = select(journal.c.entry).where(journal.c.room == room_id).order_by(journal.c.seq)
        saved.checkpoint, saved.journal = db.scalar(board) or b"", list(db.scalars(entries))
    return saved


def load_headers(db: Connection, room_ids: list[str]) -> dict[str, Saved]:
    """Those of these rooms that are stored, in the same order."""
    found = _by_id(db.execute(_AMONG, {"ids": room_ids}).all())
    return {room_id: found[room_id] for room_id in room_ids if room_id in found}


def in_listing(db: Connection, listing: Listing, limit: int) -> dict[str, Saved]:
    """Those that are running, and then those that were used last."""
    listed = _SELECT.where(rooms.c.listing == listing, rooms.c.hidden.is_not(True)).order_by(
        is_asleep, rooms.c.used_at.desc()
    )
    return _by_id(db.execute(listed.limit(limit)).all())


def asleep(db: Connection, listing: Listing, limit: int) -> list[str]:
    """The ids of a listing's rooms that no node is running."""
    found = select(rooms.c.id).where(rooms.c.listing == listing, is_asleep)
    return list(db.scalars(found.limit(limit)))


def _row(change: Change) -> dict[str, Any]:
    _, version, seq, generation = change.progress
    return {
        "version": version,
        "seq": seq,
        "generation": generation,
        "used_at": change.used_at,
        "listing": change.listing or None,
        "header": change.header,
    }


def _by_id(rows: Sequence[Any]) -> dict[str, Saved]:
    return {
        room_id: Saved(Progress(*progress), used_at, header, awake=owner is not None)
        for room_id, *progress, used_at, header, owner in rows
    }
