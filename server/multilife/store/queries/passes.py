"""How a pupil is known: by a personal code, by the keys that it gives, or by a player's key."""

import hmac
import secrets
from typing import Any, NamedTuple

from sqlalchemy import Connection, select, update

from multilife.protocol.classes import Sitting
from multilife.refusals import Refusal
from multilife.store.queries.codes import random_code
from multilife.store.schema import passes, pupils

CODE_LENGTH = 9  # one of more than a million million
KEY = "pupil-"  # starts a pupil's keys, and no player's

_PASSES = select(passes, pupils.c.class_id, pupils.c.name).join(pupils)


class Bearer(NamedTuple):
    pupil: str
    class_id: str
    may_read: bool


def new_row(pupil_id: str, player_id: str | None = None) -> dict[str, Any]:
    secret = {"code": random_code(CODE_LENGTH), "secret": secrets.token_hex(16)}
    return {"id": pupil_id, "pupil": pupil_id, "player": player_id, **secret}


def is_pupils(key: str) -> bool:
    return key.startswith(KEY)


def identify(db: Connection, key: str) -> Bearer:
    pass_id = key.removeprefix(KEY).partition(".")[0]
    if row := db.execute(_PASSES.where(passes.c.id == pass_id)).first():
        for own, may_read in zip(_keys(row), (True, False), strict=True):
            if hmac.compare_digest(key.encode(), own.encode()):
                return Bearer(row.pupil, row.class_id, may_read)
    raise no_such_pupil()


def reader(db: Connection, key: str, class_id: str | None = None) -> Bearer:
    """The bearer of a pupil's full key, who must be in that class if one is given."""
    bearer = identify(db, key)
    if not bearer.may_read or class_id not in (None, bearer.class_id):
        raise Refusal("forbidden", "That needs the key of a pupil of this class.")
    return bearer


def has_code(db: Connection, code: str) -> bool:
    return db.scalar(select(passes.c.id).where(passes.c.code == code)) is not None


def sit(db: Connection, code: str) -> Sitting:
    """From now on the row is the class's alone, and outlasts any player who made it."""
    if not (row := db.execute(_PASSES.where(passes.c.code == code)).first()):
        raise no_such_pupil()
    db.execute(update(pupils).where(pupils.c.id == row.pupil).values(player=None))
    key, drop_key = _keys(row)
    return Sitting(
        class_id=row.class_id, pupil=row.pupil, name=row.name, key=key, drop_key=drop_key
    )


def sit_with_code(db: Connection, pupil_id: str) -> Sitting:
    """For a pupil who has yet to be told their code."""
    code = db.execute(select(passes.c.code).where(passes.c.id == pupil_id)).scalar_one()
    return {**sit(db, code), "code": code}


def pupil_of(db: Connection, class_id: str, player_id: str) -> str | None:
    is_it = (passes.c.player == player_id) & (pupils.c.class_id == class_id)
    pupil_id: str | None = db.scalar(select(passes.c.pupil).join(pupils).where(is_it))
    return pupil_id


def replace_codes(db: Connection, pupil_id: str) -> None:
    """The keys change with them, but for the drop keys, so that waiting work still arrives."""
    for pass_id in list(db.scalars(select(passes.c.id).where(passes.c.pupil == pupil_id))):
        replacing = update(passes).where(passes.c.id == pass_id)
        db.execute(replacing.values(code=random_code(CODE_LENGTH)))


def no_such_pupil() -> Refusal:
    return Refusal("no_such_pupil", "That pupil is not in the class, or not any more.")


def _keys(row: Any) -> tuple[str, str]:
    def key(purpose: str) -> str:
        mark = hmac.digest(row.secret.encode(), purpose.encode(), "sha256")[:16]
        return f"{KEY}{row.id}.{mark.hex()}"

    return key(row.code), key("drop")
