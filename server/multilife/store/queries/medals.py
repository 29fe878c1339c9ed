"""Each player's best medal in each mission."""

from sqlalchemy import Connection, case, select

from multilife.game.room import Medal
from multilife.store.queries.sql import put
from multilife.store.schema import medals


def award(db: Connection, player_id: str, medal: Medal) -> None:
    best = case((medals.c.rank > medal.rank, medals.c.rank), else_=medal.rank)
    put(db, medals, {"player": player_id, **medal._asdict()}, rank=best)


def of_player(db: Connection, player_id: str) -> dict[str, int]:
    found = select(medals.c.mission, medals.c.rank).where(medals.c.player == player_id)
    return {row.mission: row.rank for row in db.execute(found)}
