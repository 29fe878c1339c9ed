"""Replays, as the bytes that formats/replays.py makes."""

from sqlalchemy import Connection, insert, select, update

from multilife.refusals import Refusal
from multilife.store.formats.names import players_in, replay_head
from multilife.store.queries import inventory
from multilife.store.schema import replay_mentions, replays


def save(db: Connection, replay_id: str, data: bytes, now: float, limit: int | None = None) -> None:
    """Only an upload has a limit: a finished match is always kept."""
    row = {"data": data, "used_at": now}
    if db.execute(update(replays).where(replays.c.id == replay_id), row).rowcount:
        return
    if not inventory.grow(db, "replays", limit):
        raise Refusal(
            "server_full", "This server already holds its {limit} replays.", limit=limit or 0
        )
    db.execute(insert(replays), {"id": replay_id, **row})
    if named := [{"player": each, "place": replay_id} for each in players_in(replay_head(data))]:
        db.execute(insert(replay_mentions), named)


def swap(db: Connection, replay_id: str, old: bytes, new: bytes) -> bool:
    """Rewrite one, unless it has changed since it was read. It does not count as a use."""
    is_same = (replays.c.id == replay_id) & (replays.c.data == old)
    return bool(db.execute(update(replays).where(is_same).values(data=new)).rowcount)


def load(db: Connection, replay_id: str) -> tuple[bytes, float] | None:
    """With the time of its last use."""
    found = select(replays.c.data, replays.c.used_at).where(replays.c.id == replay_id)
    return next(((data, used_at) for data, used_at in db.execute(found)), None)
