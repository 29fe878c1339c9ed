"""The rooms and replays that may still hold the names of forgotten players."""

from sqlalchemy import Connection, Table, delete, exists, select

from multilife.store.schema import forgotten, replay_mentions, room_mentions, rooms


def waiting(db: Connection, limit: int) -> list[str]:
    return list(db.scalars(select(forgotten.c.player).limit(limit)))


def places(db: Connection, table: Table, player_id: str) -> list[str]:
    return list(db.scalars(select(table.c.place).where(table.c.player == player_id)))


def waiting_in(db: Connection, room_id: str) -> list[str]:
    there = select(room_mentions.c.player).where(room_mentions.c.place == room_id)
    return list(db.scalars(select(forgotten.c.player).where(forgotten.c.player.in_(there))))


def awake_rooms(db: Connection, player_id: str) -> list[str]:
    found = select(rooms.c.id).join(room_mentions).where(room_mentions.c.player == player_id)
    return list(db.scalars(found.where(rooms.c.owner.is_not(None))))


def strike(db: Connection, table: Table, player_id: str, place: str) -> None:
    db.execute(delete(table).where(table.c.player == player_id, table.c.place == place))


def close(db: Connection, player_id: str) -> None:
    """A player stops waiting once no mention is left."""
    gone = (
        ~exists().where(each.c.player == player_id) for each in (room_mentions, replay_mentions)
    )
    db.execute(delete(forgotten).where(forgotten.c.player == player_id, *gone))
