"""Short codes, each of which stands for a page until it expires."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection, delete, select, update

from multilife.store.queries.sql import put
from multilife.store.schema import codes

# No vowels, so that no code is a word, and only one of each set of characters that look alike.
ALPHABET = "BCFGHJKMNPQRSTVWXZ3479"


def random_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def renew(db: Connection, path: str, now: float, until: float, new_code: Callable[[], str]) -> str:
    """The page's code, which is a new one only if the last has expired."""
    db.execute(delete(codes).where(codes.c.path == path, codes.c.until <= now))
    if not db.execute(update(codes).where(codes.c.path == path).values(until=until)).rowcount:
        while not put(db, codes, {"code": new_code(), "path": path, "until": until}):
            pass
    return str(db.scalar(select(codes.c.code).where(codes.c.path == path)))


def path_for(db: Connection, code: str, now: float) -> str | None:
    path: str | None = db.scalar(
        select(codes.c.path).where(codes.c.code == code, codes.c.until > now)
    )
    return path
