"""Players, and the rooms that they have been in."""

from dataclasses import dataclass

from sqlalchemy import Connection, Integer, bindparam, case, insert, select, update

from multilife.game.ratings.rating import Rating
from multilife.refusals import Refusal
from multilife.store.queries import inventory
from multilife.store.queries.sql import put
from multilife.store.schema import Stake, folded, players, ratings, room_mentions, visits


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    rating: Rating  # a newcomer's, until they have played a rated match
    rated_matches: int
    best_level: int


# A crowd runs these many times a second, and building a statement costs more than running it.
_IS_IT, _STAKE = players.c.id == bindparam("of"), bindparam("least", type_=Integer)
_LOAD = select(players, ratings).outerjoin(ratings).where(_IS_IT)
_NOTE_USE = (
    update(players)
    .where(_IS_IT)
    .values(stake=case((players.c.stake > _STAKE, players.c.stake), else_=_STAKE))
)


def add(db: Connection, player_id: str, name: str, now: float, limit: int) -> None:
    if not inventory.grow(db, "players", limit):
        raise Refusal("server_full", "This server already holds its {limit} players.", limit=limit)
    row = {"id": player_id, "name": name, "used_at": now}
    db.execute(insert(players), {**row, "stake": Stake.NOTHING})


def load(db: Connection, player_id: str) -> Player:
    if not (row := db.execute(_LOAD, {"of": player_id}).first()):
        raise _no_such_player()
    rating = Rating(row.value, row.deviation) if row.matches else Rating()
    figures = rating, row.matches or 0, row.best_level or 0
    return Player(row.id, row.name, *figures)


def note_use(db: Connection, player_id: str, stake: Stake, now: float) -> None:
    """It also holds the player's row, so that two changes to what is theirs take turns."""
    if not db.execute(_NOTE_USE, {"of": player_id, "least": stake.value, "used_at": now}).rowcount:
        raise _no_such_player()


def has_work(db: Connection, player_id: str) -> bool:
    return bool(db.scalar(select(players.c.stake).where(players.c.id == player_id)) == Stake.WORK)


def rename(db: Connection, player_id: str, name: str, now: float) -> None:
    note_use(db, player_id, Stake.A_SEAT, now)
    db.execute(
        update(players).where(players.c.id == player_id).values(name=name, folded=folded(name))
    )


def visit(
    db: Connection, player_id: str, room_id: str, now: float, sealed_host_token: str | None = None
) -> None:
    note_use(db, player_id, Stake.WORK if sealed_host_token else Stake.A_SEAT, now)
    new: dict[str, object] = {"visited_at": now}
    if sealed_host_token:
        new["sealed_host_token"] = sealed_host_token
    if inventory.exists_in(db, "rooms", room_id):
        put(db, visits, {"player": player_id, "room": room_id, **new}, **new)
        put(db, room_mentions, {"player": player_id, "place": room_id})


def rooms_of(db: Connection, player_id: str, hosted: int, joined: int) -> dict[str, str | None]:
    """So many of each, the latest first, with any sealed host's token."""
    token = visits.c.sealed_host_token
    latest = select(visits).where(visits.c.player == player_id).order_by(visits.c.visited_at.desc())
    rows = [
        *db.execute(latest.where(token.is_not(None)).limit(hosted)),
        *db.execute(latest.where(token.is_(None)).limit(joined)),
    ]
    return {row.room: row.sealed_host_token for row in sorted(rows, key=lambda r: -r.visited_at)}


def sealed_host_token(db: Connection, player_id: str, room_id: str) -> str | None:
    is_it = (visits.c.player == player_id) & (visits.c.room == room_id)
    sealed: str | None = db.scalar(select(visits.c.sealed_host_token).where(is_it))
    return sealed


def drop_host_tokens(db: Connection, room_id: str) -> None:
    """The room has a new one, so those that players keep open nothing."""
    db.execute(update(visits).where(visits.c.room == room_id).values(sealed_host_token=None))


def _no_such_player() -> Refusal:
    return Refusal("no_such_player", "There is no such player here, or not any more.")
