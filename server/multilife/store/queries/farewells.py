"""The ids of players who asked to be forgotten, so that no restore brings them back."""

from sqlalchemy import Connection, select

from multilife.store.queries import inventory
from multilife.store.queries.sql import put
from multilife.store.schema import notes

PREFIX = "forgotten "


def forget(db: Connection, *player_ids: str) -> None:
    for player_id in player_ids:
        inventory.remove(db, "players", player_id)
        inventory.forget(db, [player_id])  # the host may have deleted them, and could undo that
        put(db, notes, {"name": PREFIX + player_id, "value": ""})


def everyone(db: Connection) -> list[str]:
    names = db.scalars(select(notes.c.name).where(notes.c.name.startswith(PREFIX)))
    return [name.removeprefix(PREFIX) for name in names]
