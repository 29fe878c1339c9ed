"""Finds, renames and hides what people have made, for the server's host."""

from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Select, null, select, update

from multilife.protocol.admin import Entry, Moderated
from multilife.refusals import Refusal
from multilife.store.queries import results
from multilife.store.schema import folded, maps, metadata, players, puzzles, ratings, rooms
from multilife.store.schema import results as played

MAX_FOUND = 30
RECENT = 2000  # among so many of the last used, any part of a name finds it

_AUTHORS = players.alias("authors")


def search(db: Connection, kind: Moderated, text: str) -> list[Entry]:
    """By an id, by the start of a name, or by a part of a recent one. None reads a whole table."""
    table, wanted = metadata.tables[kind], folded(text)
    name = table.c.id if kind == "rooms" else table.c.folded
    made = [table.c.author.is_not(None)] if "author" in table.c else []
    latest = select(table.c.id, name).where(table.c.used_at.is_not(None), *made)
    rows = list(
        db.execute(latest.order_by(table.c.used_at.desc()).limit(RECENT if text else MAX_FOUND))
    )
    if text:
        after = name >= (text.lower() if kind == "rooms" else wanted)
        rows += db.execute(latest.where(after).order_by(name).limit(MAX_FOUND))
    names = {key: folded(key) if kind == "rooms" else each or b"" for key, each in rows}
    found = sorted(
        (key for key in names if wanted in names[key]), key=lambda key: names[key] != wanted
    )
    return described(db, kind, list(dict.fromkeys([text.lower(), *found[:MAX_FOUND]])))


def described(db: Connection, kind: Moderated, keys: list[str]) -> list[Entry]:
    """Those that exist, in the same order."""
    found = {
        key: Entry(
            kind=kind,
            id=key,
            name=name,
            used_at=used_at,
            hidden=bool(hidden),
            author={"id": author, "name": authors_name} if author else None,
            room=None,
        )
        for key, name, used_at, hidden, author, authors_name in db.execute(
            _columns(kind).where(metadata.tables[kind].c.id.in_(keys))
        )
    }
    return [found[key] for key in keys if key in found]


def require(db: Connection, kind: Moderated, key: str) -> Entry:
    """The game's own puzzles and maps are not among them."""
    if not (found := described(db, kind, [key])):
        raise Refusal("not_found", "That is not on this server, or not any more.")
    return found[0]


def hide(db: Connection, kind: Moderated, key: str, hidden: bool) -> None:
    if kind == "players":
        results.hide(db, key, hidden)
    else:
        table = metadata.tables[kind]
        db.execute(update(table).where(table.c.id == key).values(hidden=hidden))


def rename_player(db: Connection, key: str, name: str) -> None:
    db.execute(update(players).where(players.c.id == key).values(name=name, folded=folded(name)))
    db.execute(update(played).where(played.c.player == key).values(name=name))


def retitle(db: Connection, kind: Moderated, key: str, title: str) -> None:
    """A puzzle's or a map's, which its document holds too."""
    table = metadata.tables[kind]
    if stored := db.scalar(select(table.c.document).where(table.c.id == key).with_for_update()):
        document = orjson.loads(stored)
        (document["puzzle"] if kind == "puzzles" else document)["title"] = title
        new = {"title": title, "folded": folded(title), "document": orjson.dumps(document)}
        db.execute(update(table).where(table.c.id == key).values(new))


def _columns(kind: Moderated) -> Select[*tuple[Any, ...]]:
    nobody: list[ColumnElement[Any]] = [null().label("author"), null().label("authors_name")]
    if kind == "rooms":
        return select(
            rooms.c.id, rooms.c.id.label("name"), rooms.c.used_at, rooms.c.hidden, *nobody
        )
    if kind == "players":
        own = players.c.id, players.c.name, players.c.used_at, ratings.c.hidden
        return select(*own, *nobody).outerjoin(ratings)
    made = (puzzles if kind == "puzzles" else maps).c
    own = made.id, made.title, made.used_at, made.hidden
    return select(*own, made.author, _AUTHORS.c.name).join(_AUTHORS, _AUTHORS.c.id == made.author)
