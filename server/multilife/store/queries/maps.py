"""People's own maps. A room or a replay keeps its own copy, so a change here alters neither."""

from sqlalchemy import Connection, Row, insert, select, update

from multilife.refusals import Refusal
from multilife.store.queries import inventory, players
from multilife.store.schema import Stake, folded, maps

MAX_EACH, MAX_MAPS = 100, 100_000

_IS_SHOWN = maps.c.hidden.is_not(True)


def add(db: Connection, map_id: str, author: str, title: str, document: bytes, now: float) -> None:
    players.note_use(db, author, Stake.WORK, now)
    if len(of_author(db, author)) >= MAX_EACH:
        raise Refusal(
            "bad_request", "A player has up to {most} maps. Delete one first.", most=MAX_EACH
        )
    if not inventory.grow(db, "maps", MAX_MAPS):
        raise Refusal("server_full", "This server already holds its {limit} maps.", limit=MAX_MAPS)
    row = {"author": author, "title": title, "document": document, "made_at": now, "used_at": now}
    db.execute(insert(maps), {"id": map_id, **row})


def replace(
    db: Connection, map_id: str, author: str, title: str, document: bytes, now: float
) -> None:
    _require_author(db, map_id, author)
    new = {"title": title, "folded": folded(title), "document": document, "used_at": now}
    db.execute(update(maps).where(maps.c.id == map_id).values(new))


def remove(db: Connection, map_id: str, author: str) -> None:
    _require_author(db, map_id, author)
    inventory.remove(db, "maps", map_id)


def load(db: Connection, map_id: str) -> Row[bytes, float, str]:
    found = select(maps.c.document, maps.c.used_at, maps.c.author).where(maps.c.id == map_id)
    if not (row := db.execute(found.where(_IS_SHOWN)).first()):
        raise Refusal("no_such_map", "There is no map with this id.")
    return row


def of_author(db: Connection, author: str) -> dict[str, str]:
    """Their titles by their ids, the latest first."""
    found = select(maps.c.id, maps.c.title).where(maps.c.author == author, _IS_SHOWN)
    return {row.id: row.title for row in db.execute(found.order_by(maps.c.made_at.desc()))}


def _require_author(db: Connection, map_id: str, author: str) -> None:
    if load(db, map_id).author != author:
        raise Refusal("forbidden", "Only a map's author may change it.")
