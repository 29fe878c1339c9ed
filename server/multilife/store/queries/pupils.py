"""Who is in a class: joining it, and what its teacher does to the register."""

import secrets
import unicodedata
from collections import Counter

from sqlalchemy import Connection, delete, func, insert, select, update

from multilife.names import is_rude
from multilife.protocol.classes import Sitting
from multilife.refusals import Refusal
from multilife.store.queries import boards, classes, passes, players, tries
from multilife.store.queries.sql import put
from multilife.store.schema import Stake, pupil_tries, pupils, removals
from multilife.store.schema import passes as pass_rows

MAX_PUPILS = 300


def join(db: Connection, class_id: str, name: str, another: bool, now: float) -> Sitting:
    """A name that the class has is more often its pupil without their code than `another`."""
    _require_open(db, class_id)
    if not another and _plain(name) in _names(db, class_id):
        raise Refusal("name_taken", "This class already has someone called {name}.", name=name)
    return passes.sit_with_code(db, _add_self(db, class_id, name, now))


def carry_on(db: Connection, class_id: str, player_id: str) -> Sitting:
    """Once only, or everyone who uses that player's browser could do the same."""
    is_theirs = (pupils.c.class_id == class_id) & (pupils.c.player == player_id)
    if not (pupil_id := db.scalar(select(pupils.c.id).where(is_theirs).with_for_update())):
        raise Refusal("forbidden", "That needs the pupil's own code, which the teacher has.")
    return passes.sit_with_code(db, pupil_id)


def enrol(db: Connection, class_id: str, player_id: str, name: str, now: float) -> None:
    """A player joins, or changes their name."""
    players.note_use(db, player_id, Stake.WORK, now)
    if pupil_id := passes.pupil_of(db, class_id, player_id):
        rename_self(db, pupil_id, name, now)
    else:
        _require_open(db, class_id)
        _add_self(db, class_id, name, now, player_id)


def enrolled(db: Connection, class_id: str, player: players.Player, now: float) -> str:
    """The row for a player's try, which enrols them unless they have been removed."""
    players.note_use(db, player.id, Stake.WORK, now)
    if pupil_id := passes.pupil_of(db, class_id, player.id):
        return pupil_id
    is_it = (removals.c.class_id == class_id) & (removals.c.player == player.id)
    if db.scalar(select(removals.c.player).where(is_it)):
        raise passes.no_such_pupil()
    _require_open(db, class_id)
    return _add_self(db, class_id, player.name, now, player.id)


def newcomers(db: Connection, class_id: str, names: list[str]) -> tuple[list[str], list[str]]:
    """A list's names that are new, and the rest. Two Sams are new to a class that has none."""
    has = _names(db, class_id)
    room = MAX_PUPILS - has.total()
    new: list[str] = []
    known: list[str] = []
    for name in names:
        has[_plain(name)] -= 1
        (new if has[_plain(name)] < 0 else known).append(name)
    if len(new) > room:
        raise Refusal(
            "room_full",
            "That is {count} new names, and the class has room for {room} more.",
            count=len(new),
            room=room,
        )
    return new, known


def add_list(
    db: Connection, class_id: str, names: list[str], now: float
) -> tuple[list[str], list[str]]:
    classes.hold(db, class_id)
    new, known = newcomers(db, class_id, names)
    if new:
        _add(db, class_id, new, now, listed=True)
    return new, known


def rename_self(db: Connection, pupil_id: str, name: str, now: float) -> None:
    _require_polite(name)
    if db.scalar(select(pupils.c.listed).where(pupils.c.id == pupil_id)):
        raise Refusal("forbidden", "The teacher gave this name, and only they can change it.")
    note_change(db, pupil_id, now, name=name)


def rename(db: Connection, class_id: str, who: str, name: str, now: float) -> None:
    note_change(db, _require(db, class_id, who), now, name=name, listed=True)


def replace_code(db: Connection, class_id: str, who: str, now: float) -> None:
    note_change(db, pupil_id := _require(db, class_id, who), now, player=None)
    passes.replace_codes(db, pupil_id)


def merge(db: Connection, class_id: str, who: str, into: str, now: float) -> None:
    """The row that stays keeps its name and its card, and the other's code now opens it too."""
    classes.hold(db, class_id)
    going, staying = _require(db, class_id, who), _require(db, class_id, into)
    if going == staying:
        raise Refusal("bad_request", "A pupil cannot be merged with themselves.")
    for pupil_id in going, staying:
        note_change(db, pupil_id, now, player=None)
    tries.merge(db, pupil_tries, going, staying)
    boards.merge(db, going, staying)
    db.execute(update(pass_rows).where(pass_rows.c.pupil == going).values(pupil=staying))
    db.execute(delete(pupils).where(pupils.c.id == going))


def remove(db: Connection, class_id: str, who: str) -> None:
    pupil_id = find(db, class_id, who)
    keyed = select(pass_rows.c.player).where(pass_rows.c.pupil == pupil_id)
    for player_id in list(filter(None, db.scalars(keyed))):
        put(db, removals, {"class_id": class_id, "player": player_id})
    db.execute(delete(pupils).where(pupils.c.id == pupil_id))


def find(db: Connection, class_id: str, who: str) -> str | None:
    """By their own id, or their player's."""
    is_it = (pupils.c.class_id == class_id) & (pupils.c.id == who)
    return db.scalar(select(pupils.c.id).where(is_it)) or passes.pupil_of(db, class_id, who)


def note_change(db: Connection, pupil_id: str, now: float, **changes: object) -> None:
    """It also holds the pupil's row, so that two changes to what is theirs take turns."""
    noting = update(pupils).where(pupils.c.id == pupil_id)
    if not db.execute(noting.values(changed_at=int(now * 1000), **changes)).rowcount:
        raise passes.no_such_pupil()


def count(db: Connection, class_id: str) -> int:
    return db.execute(select(func.count()).where(pupils.c.class_id == class_id)).scalar_one()


def _add_self(
    db: Connection, class_id: str, name: str, now: float, player_id: str | None = None
) -> str:
    _require_polite(name)
    if count(db, class_id) >= MAX_PUPILS:
        raise Refusal("room_full", "This class already has its {limit} pupils.", limit=MAX_PUPILS)
    return _add(db, class_id, [name], now, listed=False, player=player_id)[0]


def _add(
    db: Connection,
    class_id: str,
    names: list[str],
    now: float,
    listed: bool,
    player: str | None = None,
) -> list[str]:
    """If a code is already someone's, the transaction fails and is run again."""
    last = db.scalar(select(func.max(pupils.c.number)).where(pupils.c.class_id == class_id)) or 0
    ids = [secrets.token_hex(8) for _ in names]
    same = {"class_id": class_id, "player": player, "listed": listed, "changed_at": int(now * 1000)}
    rows = [
        {"id": ids[n], "name": name, "number": last + n + 1, **same} for n, name in enumerate(names)
    ]
    db.execute(insert(pupils), rows)
    db.execute(insert(pass_rows), [passes.new_row(pupil_id, player) for pupil_id in ids])
    return ids


def _require(db: Connection, class_id: str, who: str) -> str:
    if not (pupil_id := find(db, class_id, who)):
        raise passes.no_such_pupil()
    return pupil_id


def _require_open(db: Connection, class_id: str) -> None:
    if classes.hold(db, class_id):
        raise Refusal("class_closed", "This class takes no newcomers. Ask the teacher for a code.")


def _require_polite(name: str) -> None:
    """The wall is projected."""
    if is_rude(name):
        raise Refusal(
            "bad_request", "That name cannot be shown to a class. If it is yours, ask the teacher."
        )


def _names(db: Connection, class_id: str) -> Counter[str]:
    names = db.scalars(select(pupils.c.name).where(pupils.c.class_id == class_id))
    return Counter(map(_plain, names))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")
