"""The links that open /admin, and the keys that they are traded for."""

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from multilife.game.tokens import digest
from multilife.refusals import Refusal
from multilife.store.schema import admin_keys

LINK_SECONDS, KEY_SECONDS = 3600, 12 * 3600


def add_link(db: Connection, token: str, now: float) -> None:
    db.execute(
        insert(admin_keys).values(digest=digest(token), is_link=True, until=now + LINK_SECONDS)
    )


def redeem(db: Connection, token: str, key: str, now: float) -> None:
    if not db.execute(delete(admin_keys).where(_is_valid(token, True, now))).rowcount:
        raise Refusal("forbidden", "That link has been used, or is over an hour old.")
    db.execute(
        insert(admin_keys).values(digest=digest(key), is_link=False, until=now + KEY_SECONDS)
    )


def require(db: Connection, key: str, now: float) -> None:
    if not db.execute(select(admin_keys).where(_is_valid(key, False, now))).first():
        raise Refusal("forbidden", "Only the server's host may do that.")


def remove(db: Connection, key: str) -> None:
    db.execute(delete(admin_keys).where(admin_keys.c.digest == digest(key)))


def _is_valid(secret: str, is_link: bool, now: float) -> ColumnElement[bool]:
    keys = admin_keys.c
    return (keys.digest == digest(secret)) & (keys.is_link == is_link) & (keys.until > now)
