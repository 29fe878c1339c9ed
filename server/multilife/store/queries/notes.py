"""What a server notes down for its other nodes, its later runs and its host's commands."""

from typing import Literal

from sqlalchemy import Connection, select

from multilife.store.queries.sql import put
from multilife.store.schema import notes

Name = Literal["address", "gate secret"]


def read(db: Connection, name: Name) -> str | None:
    value: str | None = db.scalar(select(notes.c.value).where(notes.c.name == name))
    return value


def write(db: Connection, name: Name, value: str) -> None:
    put(db, notes, {"name": name, "value": value}, value=value)


def settle(db: Connection, name: Name, value: str) -> str:
    """The first value that any node offers stands."""
    put(db, notes, {"name": name, "value": value})
    return read(db, name) or value
