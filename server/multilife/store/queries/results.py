"""Players' finished matches, and their ratings."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from sqlalchemy import BindParameter, Connection, bindparam, func, insert, select, update

from multilife.game.ratings.rating import Rating
from multilife.game.room import Medal
from multilife.protocol.players import Leader, PlayedMatch
from multilife.store.faults import RatingsMoved
from multilife.store.queries import inventory, medals, replays
from multilife.store.queries.sql import put
from multilife.store.schema import Stake, is_ranked, players, ratings, results


class RatingChange(NamedTuple):
    before: Rating
    after: Rating
    best_level: int
    program: bool


class Result(NamedTuple):
    """What a match's last commit adds."""

    replay_id: str
    replay: bytes
    played: dict[str, PlayedMatch]  # by player
    rated: dict[str, RatingChange]  # for some of those players
    medals: Mapping[str, Medal] = {}  # likewise


_WHO: BindParameter[list[str]] = bindparam("who", expanding=True)
# Holding the players makes two matches that end at once take turns.
_HOLD = (
    select(players.c.id)
    .where(players.c.id.in_(_WHO))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)
_LAST = select(func.max(results.c.number)).where(results.c.player == bindparam("of"))
_RATINGS = select(ratings).where(ratings.c.player.in_(_WHO))
_ADD = insert(results)
_NOTE_WORK = update(players).where(players.c.id.in_(_WHO))


def add(db: Connection, result: Result, now: float) -> None:
    """Nothing is written for a player who has been forgotten meanwhile."""
    known = list(db.scalars(_HOLD, {"who": list(result.played)}))
    found = db.execute(_RATINGS, {"who": list(result.rated)})
    stored = {row.player: row for row in found}
    current = {who: Rating(row.value, row.deviation) for who, row in stored.items()}
    if any(rating != result.rated[who].before for who, rating in current.items()):
        raise RatingsMoved(current)

    replays.save(db, result.replay_id, result.replay, now)
    db.execute(_NOTE_WORK, {"who": known, "stake": Stake.WORK, "used_at": now})
    for who in known:
        number = 1 + (db.scalar(_LAST, {"of": who}) or 0)
        db.execute(_ADD, {"player": who, "number": number, **result.played[who]})
        if medal := result.medals.get(who):
            medals.award(db, who, medal)
        if change := result.rated.get(who):
            old = stored.get(who)
            new = {
                "value": change.after.value,
                "deviation": change.after.deviation,
                "matches": 1 + (old.matches if old else 0),
                "best_level": max(change.best_level, old.best_level if old else 0),
                "program": change.program or bool(old and old.program),
            }
            put(db, ratings, {"player": who, "hidden": False, **new}, **new)


def latest(db: Connection, player_id: str, limit: int, only_public: bool) -> list[PlayedMatch]:
    columns = (results.c[name] for name in PlayedMatch.__annotations__)
    found = select(*columns).where(results.c.player == player_id).order_by(results.c.number.desc())
    found = found.where(results.c.kind == "public") if only_public else found
    return [cast(PlayedMatch, dict(row)) for row in db.execute(found.limit(limit)).mappings()]


def leaders(db: Connection, programs: bool, limit: int) -> list[Leader]:
    found = select(players.c.name, ratings).join(players)
    found = found.where(is_ranked, ratings.c.program == programs).order_by(ratings.c.value.desc())
    return [
        {
            "id": row.player,
            "name": row.name,
            "rating": row.value,
            "provisional": Rating(row.value, row.deviation).provisional,
            "rated_matches": row.matches,
        }
        for row in db.execute(found.limit(limit))
    ]


def hide(db: Connection, player_id: str, hidden: bool) -> bool:
    """Take a player off the leaderboard, or put them back. False if there is no such player."""
    if not inventory.exists_in(db, "players", player_id):
        return False
    rating = {"value": Rating().value, "deviation": Rating().deviation}
    unrated = {"player": player_id, **rating, "matches": 0, "best_level": 0, "program": False}
    return put(db, ratings, {**unrated, "hidden": hidden}, hidden=hidden)
