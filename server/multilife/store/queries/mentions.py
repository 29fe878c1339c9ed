"""The rooms and replays that may still hold the names of forgotten players."""

from sqlalchemy import Connection, Table, delete, exists, select

from multilife.store.schema import forgotten, replay_mentions, room_mentions


def waiting(db: Connection, limit: int) -> list[str]:
    return list(db.scalars(select(forgotten.c.player).limit(limit)))


def places(db: Connection, table: Table, player_id: str) -> list[str]:
    return list(db.scalars(select(table.c.place).where(table.c.player == player_id)))


def strike(db: Connection, table: Table, player_id: str, place: str) -> None:
    db.execute(delete(table).where(table.c.player == player_id, table.c.place == place))


def close(db: Connection, player_id: str) -> None:
    """A player stops waiting once no mention is left."""
    gone = (
        ~exists().where(each.c.player == player_id) for each in (room_mentions, replay_mentions)
    )
    db.execute(delete(forgotten).where(forgotten.c.player == player_id, *gone))
