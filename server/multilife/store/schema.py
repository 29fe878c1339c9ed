"""Every table. Times are seconds since 1970. A change here needs a revision in revisions/."""

import unicodedata
from enum import IntEnum
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    TypeDecorator,
    UnicodeText,
    text,
)

FORMAT = 3
LEADER_MATCHES = 5  # rated matches, before a player is on the leaderboard

metadata = MetaData()


class Text(TypeDecorator[str]):
    """PostgreSQL refuses a NUL, which anyone can put in an address."""

    impl, cache_ok = UnicodeText, True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd")


class Stake(IntEnum):
    """What a player has to come back to, which decides how long they are kept."""

    NOTHING = 0
    A_SEAT = 1
    WORK = 2  # a finished match, a hosted room, a puzzle or a class


def _key(name: str = "id") -> Column[str]:
    return Column(name, Text, primary_key=True)


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _belongs(name: str, table: str, **options: Any) -> Column[str]:
    """The row is deleted with the one that it names."""
    return Column(name, Text, ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def folded(name: str) -> bytes:
    """A name as it is searched for. Unlike text, bytes sort the same in every database."""
    marks = unicodedata.normalize("NFKD", name).casefold()
    return "".join(mark for mark in marks if not unicodedata.combining(mark)).encode()


def _folded(of: str) -> Column[bytes]:
    """An insert fills it. Whatever changes the name must change it too."""

    def default(context: Any) -> bytes:
        return folded(context.get_current_parameters().get(of) or "")

    return Column("folded", LargeBinary, default=default, index=True)


def _hidden() -> Column[bool]:
    return Column("hidden", Boolean)  # by the server's host


def _partial(name: str, where: Any, *columns: Any) -> Index:
    return Index(name, *columns, sqlite_where=where, postgresql_where=where)


# Rooms

nodes = Table("nodes", metadata, _key(), _required("until", Double))

rooms = Table(
    "rooms",
    metadata,
    _key(),
    _required("used_at", Double, index=True),
    Column("owner", Text, ForeignKey("nodes.id", ondelete="SET NULL")),
    _required("lease", Text),
    _required("version", BigInteger),
    _required("seq", BigInteger),
    _required("generation", BigInteger),
    Column("listing", Text),
    _required("empty", Boolean),  # nothing has ever happened in it
    _hidden(),
    _required("header", LargeBinary),
)
is_asleep = rooms.c.owner.is_(None)
is_empty = text("empty")  # SQLite uses a partial index only for a query in the very same words
_partial("rooms_by_owner", rooms.c.owner.is_not(None), rooms.c.owner)
_partial(
    "rooms_by_listing",
    rooms.c.listing.is_not(None),
    rooms.c.listing,
    is_asleep,
    rooms.c.used_at.desc(),
)
_partial("empty_rooms", is_empty, rooms.c.used_at)

checkpoints = Table(
    "checkpoints",
    metadata,
    _belongs("room", "rooms", primary_key=True),
    _required("data", LargeBinary),
)

journal = Table(
    "journal",
    metadata,
    _belongs("room", "rooms", primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    _required("entry", LargeBinary),
)

replays = Table(
    "replays",
    metadata,
    _key(),
    _required("used_at", Double, index=True),
    _required("data", LargeBinary),
)

# Players

players = Table(
    "players",
    metadata,
    _key(),
    _required("used_at", Double, index=True),
    _required("stake", Integer),
    _required("name", Text),  # the public one
    _folded("name"),
    Index("players_by_stake", "stake", "used_at"),
)

devices = Table(
    "devices",
    metadata,
    _key("key_digest"),
    _belongs("player", "players", nullable=False, index=True),
    Column("sealed_secret", Text),  # the first device has none: its key is the player's secret
    _required("name", Text),
    _required("last_seen", Double),
    Column("attempt_digest", Text, index=True),  # knows the request that made it, if that recurs
)

# Each makes one new device. A link lapses, and the recovery code does not.
tickets = Table(
    "tickets",
    metadata,
    _key("token_digest"),
    _belongs("player", "players", nullable=False, index=True),
    _required("sealed_secret", Text),
    _required("made_at", Double),
    Column("until", Double, index=True),
)

ratings = Table(
    "ratings",
    metadata,
    _belongs("player", "players", primary_key=True),
    _required("value", Integer),
    _required("deviation", Double),
    _required("matches", Integer),
    _required("best_level", Integer),
    _required("program", Boolean),  # it has ever played a rated match as one
    _required("hidden", Boolean),  # the server's host has taken it off the leaderboard
)
is_ranked = text(f"matches >= {LEADER_MATCHES} AND NOT hidden")
_partial("leaders", is_ranked, ratings.c.program, ratings.c.value)

results = Table(
    "results",
    metadata,
    _belongs("player", "players", primary_key=True),
    Column("number", Integer, primary_key=True),  # counts the player's matches
    Column("replay", Text, ForeignKey("replays.id", ondelete="SET NULL"), index=True),
    _required("room", Text),
    _required("finished_at", BigInteger),
    _required("kind", Text),
    _required("name", Text),
    _required("species", Integer),
    _required("place", Integer),
    _required("ground", Integer),
    _required("area", Integer),
    _required("placements", Integer),
    _required("left", Boolean),
    Column("rating_change", Integer),
)

medals = Table(
    "medals",
    metadata,
    _belongs("player", "players", primary_key=True),
    _key("mission"),
    _required("rank", Integer),  # their best: 1 for bronze, to 3 for gold
)

visits = Table(
    "visits",
    metadata,
    _belongs("player", "players", primary_key=True),
    _belongs("room", "rooms", primary_key=True, index=True),
    _required("visited_at", Double),
    Column("sealed_host_token", Text),
)


def _mentions(name: str, of: str) -> Table:
    """Where a player's name may be inside bytes. A row outlasts its player, until it is erased."""
    return Table(
        name, metadata, _key("player"), _belongs("place", of, primary_key=True, index=True)
    )


room_mentions = _mentions("room_mentions", "rooms")
replay_mentions = _mentions("replay_mentions", "replays")
forgotten = Table("forgotten", metadata, _key("player"))  # they may still be mentioned

# Puzzles and classes

puzzles = Table(
    "puzzles",
    metadata,
    _key(),  # one of the path's has nothing else: it is in the package, and here to be referred to
    Column("used_at", Double, index=True),
    Column("made_at", Double),
    _belongs("author", "players", index=True),
    Column("chapter", Text),
    Column("title", Text),
    _folded("title"),
    _hidden(),
    Column("document", LargeBinary),
    Column("revision", Integer),  # how often its author has changed what solves it, if ever
)

classes = Table(
    "classes",
    metadata,
    _key(),
    _required("used_at", Double, index=True),
    _required("made_at", Double),
    _belongs("teacher", "players", index=True),
    _required("title", Text),
    _required("closed", Boolean),  # to newcomers
)

handouts = Table(
    "handouts",
    metadata,
    _belongs("class_id", "classes", primary_key=True),
    _belongs("puzzle", "puzzles", primary_key=True, index=True),
    Column("position", Integer),  # none once it has been taken out, and its work stays
)

pupils = Table(
    "pupils",
    metadata,
    _key(),
    _belongs("class_id", "classes", nullable=False, index=True),
    _belongs("player", "players", index=True),  # who made the row, until its code is first used
    _required("name", Text),
    _required("listed", Boolean),  # the teacher gave the name
    _required("number", Integer),  # the order of joining
    _required("changed_at", BigInteger),  # in milliseconds. It finds what is new to the teacher.
    Column("seen_at", BigInteger),  # the same, for their boards
)

# The ways in to a pupil's row. Its own has its id, and a merge brings those of the other row.
passes = Table(
    "passes",
    metadata,
    _key(),
    _belongs("pupil", "pupils", nullable=False, index=True),
    _required("code", Text, unique=True),
    _required("secret", Text),
    Column("player", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
)

# Players whom a teacher has removed, so that a try does not enrol them again.
removals = Table(
    "removals",
    metadata,
    _belongs("class_id", "classes", primary_key=True),
    _belongs("player", "players", primary_key=True, index=True),
)


def _tries(name: str, whose: str) -> Table:
    """Someone's tries at a puzzle: their count, and the best of them."""
    return Table(
        name,
        metadata,
        _belongs("solver", whose, primary_key=True),
        _belongs("puzzle", "puzzles", primary_key=True),
        _required("tries", Integer),
        _required("solved", Boolean),
        _required("score", Integer),
        _required("stars", Integer),
        _required("cost", Integer),
        Column("streak", Integer),
        _required("placements", JSON),
        _required("attempt_ids", JSON),
        _required("earlier", JSON),  # answers that solved it before its author corrected it
        Index(f"{name}_by_score", "puzzle", "score"),
    )


player_tries = _tries("player_tries", "players")
pupil_tries = _tries("pupil_tries", "pupils")

pupil_boards = Table(
    "pupil_boards",
    metadata,
    _belongs("pupil", "pupils", primary_key=True),
    _belongs("puzzle", "puzzles", primary_key=True, index=True),
    Column("placements", JSON),  # the answer as it stands, finished or not, once there is one
    Column("edited_at", Double),
    _required("began_at", Double),  # this stretch of work on it
    _required("seen_at", Double),
)

# People's own maps

maps = Table(
    "maps",
    metadata,
    _key(),
    _required("used_at", Double, index=True),
    _required("made_at", Double),
    _belongs("author", "players", nullable=False, index=True),
    _required("title", Text),
    _folded("title"),
    _hidden(),
    _required("document", LargeBinary),
)

# Moderation

admin_keys = Table(
    "admin_keys",
    metadata,
    _key("digest"),
    _required("is_link", Boolean),
    _required("until", Double, index=True),
)

reports = Table(
    "reports",
    metadata,
    _key("kind"),
    _key("key"),
    _required("shown", Text),  # the name as it was then
    _required("times", Integer),
    _required("notes", JSON),
    _required("until", Double, index=True),
)

# Each can still be undone.
deletions = Table(
    "deletions",
    metadata,
    _key(),  # such as rooms/ID
    _required("name", Text),
    Column("author", Text, index=True),
    _required("until", Double, index=True),
)

deleted_rows = Table(
    "deleted_rows",
    metadata,
    _key(),
    _belongs("deletion", "deletions", nullable=False, index=True),
    _required("source", Text),  # its table
    _required("row_key", Text, index=True),  # the first part of its key there
    Column("player", Text, index=True),  # it goes for good if they do
    _required("is_link", Boolean),  # its row stayed, and only lost this reference
    _required("data", LargeBinary),
)

# The server's own

codes = Table(
    "codes",
    metadata,
    _key("code"),
    _required("path", Text, unique=True),
    _required("until", Double, index=True),
)

counters = Table(
    "counters",
    metadata,
    _key("key"),
    _required("taken", Integer),
    _required("until", Double, index=True),
)

# count(*) reads a whole index, so the tables that have a limit keep their sizes here.
sizes = Table("sizes", metadata, _key("name"), _required("size", BigInteger))

notes = Table("notes", metadata, _key("name"), _required("value", Text))

imports = Table("imports", metadata, _key("source"), _required("imported_at", Double))

PASSING = nodes, counters, admin_keys  # they mean nothing in a copy
