"""Writes released data into an empty database."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import orjson
from sqlalchemy import Connection, Table, insert, update

from multilife.names import polite
from multilife.store import schema
from multilife.store.formats import names
from multilife.store.queries import passes
from multilife.store.released.rooms_2 import upgrade_room
from multilife.store.released.source import OldPlayer, OldRoom, Source
from multilife.store.schema import Stake

logger = logging.getLogger(__name__)

Json = dict[str, Any]

ROWS_AT_ONCE = 2000
FLOOR = 100  # of ratings, which matches that overlapped could go through
MATCH = "room finished_at kind name species place ground area placements left".split()  # noqa: SIM905
TRIES = "tries", "solved", "score", "stars", "cost", "placements"


def import_released(source: Source, db: Connection) -> None:
    """A damaged room is kept as it is. Anything else that is damaged is logged and left behind."""
    logger.warning("Migrating the data from format %d to %d.", source.format, schema.FORMAT)
    importer = Importer(db)
    for room in source.rooms():
        importer.add_room(room)
    for key, used_at, data in source.documents("replays"):
        importer.add_replay(key, used_at, data)
    for player in source.players():
        with _reading("Player", player.id):
            importer.add_player(player)
    for key, used_at, data in source.documents("puzzles"):
        with _reading("Puzzle", key):
            importer.add_puzzle(key, used_at, data)
    for key, used_at, data in source.documents("classes"):
        with _reading("Class", key):
            importer.add_class(key, used_at, orjson.loads(data))
    for sheet, player_id, data in source.entries():
        with _reading("The work on", sheet):
            importer.add_entry(sheet, player_id, orjson.loads(data))
    for path, (code, until) in {p: (code, until) for code, p, until in source.codes()}.items():
        importer.add(schema.codes, code=code, path=path, until=until)
    importer.finish()


@contextmanager
def _reading(what: str, key: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        logger.error("%s %r is damaged, and stays only in the old data: %.200r", what, key, error)


class Importer:
    """It remembers the ids that it has added, since old rows may name things that are gone."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._rows: defaultdict[Table, list[Json]] = defaultdict(list)
        self._ids: defaultdict[str, set[str]] = defaultdict(set)
        self._path: set[str] = set()
        self._codes: set[str] = set()
        self._made_at: dict[str, float] = {}  # only their order was kept

    def add(self, table: Table, /, **row: Any) -> None:
        self._rows[table].append(dict.fromkeys(table.c.keys()) | row)
        if "used_at" in row:
            self._ids[table.name].add(row["id"])
        if len(self._rows[table]) >= ROWS_AT_ONCE:
            self._flush()

    def finish(self) -> None:
        self._flush()
        for name, ids in self._ids.items():
            sizes = schema.sizes
            self._db.execute(update(sizes).where(sizes.c.name == name).values(size=len(ids)))

    def add_room(self, room: OldRoom) -> None:
        header, journal = room.header, room.journal
        if room.summary is not None:
            header, journal = upgrade_room(room.id, header, room.summary, journal) or (
                header,
                journal,
            )
        try:
            seq, generation = map(int, orjson.loads(room.progress)[2:4])
            is_empty = not (generation or seq or any(orjson.loads(header)["ground"]))
        except (ValueError, LookupError, TypeError):
            seq, generation, is_empty = 0, -1, False  # which is refused as damaged
        with suppress(*names.DAMAGE):
            header = names.polite_header(header)
        progress = {"lease": "", "version": 0, "seq": seq, "generation": generation}
        row = {"listing": room.listing or None, "empty": is_empty, "header": header, **progress}
        self.add(schema.rooms, id=room.id, used_at=room.used_at, **row)
        for player_id in names.players_in(header):
            self.add(schema.room_mentions, player=player_id, place=room.id)
        self.add(schema.checkpoints, room=room.id, data=room.checkpoint or b"")
        for number, entry in enumerate(journal, -len(journal)):
            self.add(schema.journal, room=room.id, seq=number, entry=entry)

    def add_replay(self, key: str, used_at: float, data: bytes) -> None:
        with suppress(*names.DAMAGE):
            data = names.polite_replay(data)
        self.add(schema.replays, id=key, used_at=used_at, data=data)
        for player_id in names.players_in(names.replay_head(data)):
            self.add(schema.replay_mentions, player=player_id, place=key)

    def add_player(self, player: OldPlayer) -> None:
        record, who = orjson.loads(player.record), player.id
        first_device = {"key_digest": record["key_digest"], "name": "", "last_seen": player.used_at}
        stake = Stake.A_SEAT if record.get("rooms") else Stake.NOTHING
        self.add(
            schema.players,
            id=who,
            used_at=player.used_at,
            stake=Stake.WORK if player.established else stake,
            name=polite(record["name"]),
        )
        self.add(schema.devices, player=who, **first_device)
        for age, visit in enumerate(record.get("rooms", [])):
            if visit["room"] in self._ids["rooms"]:
                row = {"room": visit["room"], "sealed_host_token": visit.get("sealed_host_token")}
                self.add(schema.visits, player=who, visited_at=player.used_at - age, **row)
        for kind in "puzzles", "classes":
            made = enumerate(record.get(kind, []))
            self._made_at |= {key: player.used_at - age for age, key in made}
        if player.rating:
            value, deviation, matches, best_level, program, hidden, *_ = player.rating
            figures = {"value": max(FLOOR, value), "deviation": deviation, "matches": matches}
            flags = {"best_level": best_level, "program": bool(program), "hidden": bool(hidden)}
            self.add(schema.ratings, player=who, **figures, **flags)
        self._add_results(player)

    def _add_results(self, player: OldPlayer) -> None:
        """Walking back from the rating, each change is cut to its part above the floor."""
        after = player.rating[0] if player.rating else 0
        for age, (replay, data) in enumerate(player.played):
            with _reading("A match of", player.id):
                match = orjson.loads(data)
                row = {name: match[name] for name in MATCH} | {"name": polite(match["name"])}
                if (change := match.get("rating_change")) is not None:
                    row["rating_change"] = max(FLOOR, after) - max(FLOOR, after - change)
                    after -= change
                row["replay"] = self._known("replays", replay)
                self.add(schema.results, player=player.id, number=len(player.played) - age, **row)

    def add_puzzle(self, key: str, used_at: float, data: bytes) -> None:
        solved = orjson.loads(data)
        row = {name: solved["puzzle"][name] for name in ("chapter", "title")}
        row |= {"author": self._known("players", solved.get("author")), "document": data}
        self.add(schema.puzzles, id=key, used_at=used_at, made_at=self._made_at.get(key, 0), **row)

    def add_class(self, key: str, used_at: float, stored: Json) -> None:
        row = {"teacher": self._known("players", stored["teacher"]), "title": stored["title"]}
        if not row["teacher"]:
            logger.warning("%s has pupils' names and no teacher: `data delete classes` it.", key)
        row |= {"made_at": self._made_at.get(key, 0), "closed": False}
        self.add(schema.classes, id=key, used_at=used_at, **row)
        for position, puzzle in enumerate(filter(self._has_puzzle, stored["puzzles"])):
            self.add(schema.handouts, class_id=key, puzzle=puzzle, position=position)

    def add_entry(self, sheet: str, player_id: str, entry: Json) -> None:
        if not self._known("players", player_id):
            return
        if not sheet.startswith("class-"):
            self._add_tries(schema.player_tries, player_id, sheet, entry)
        elif self._known("classes", sheet):
            pupil_id = f"{sheet[-8:]}{player_id}"
            row = {"player": player_id, "name": entry["name"], "changed_at": entry["changed_at"]}
            self.add(schema.pupils, id=pupil_id, class_id=sheet, listed=False, number=0, **row)
            self._add_pass(pupil_id, player_id)
            for puzzle, progress in entry["work"].items():
                self._add_tries(schema.pupil_tries, pupil_id, puzzle, progress)

    def _add_pass(self, pupil_id: str, player_id: str) -> None:
        while (row := passes.new_row(pupil_id, player_id))["code"] in self._codes:
            pass
        self._codes.add(row["code"])
        self.add(schema.passes, **row)

    def _add_tries(self, table: Table, solver: str, puzzle: str, progress: Json) -> None:
        if self._has_puzzle(puzzle):
            row = {name: progress[name] for name in TRIES}
            row |= {
                "streak": progress.get("streak"),
                "attempt_ids": progress.get("attempt_ids", []),
                "earlier": [],
            }
            self.add(table, solver=solver, puzzle=puzzle, **row)

    def _has_puzzle(self, key: str) -> bool:
        if key.startswith(("own-", "daily-")):
            return key in self._ids["puzzles"]
        if key not in self._path:
            self._path.add(key)
            self.add(schema.puzzles, id=key)
        return True

    def _known(self, table: str, key: str | None) -> str | None:
        return key if key in self._ids[table] else None

    def _flush(self) -> None:
        for table in schema.metadata.sorted_tables:
            if rows := self._rows.pop(table, None):
                self._db.execute(insert(table), rows)
