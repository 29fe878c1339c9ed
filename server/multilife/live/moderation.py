"""What the server's host does to players, rooms, puzzles and maps, and tells their live rooms."""

import time
from contextlib import AsyncExitStack, suppress

from sqlalchemy import Connection

from multilife.game.orders import Evict, Relabel, Retitle, Save
from multilife.live.forgetting import erase_name
from multilife.live.relabelling import relabel_in_replay, relabel_in_room
from multilife.live.rooms.rooms import Rooms
from multilife.live.rooms.summaries import attendance
from multilife.protocol.admin import Entry, Moderated, Report
from multilife.refusals import Refusal
from multilife.store.queries import deletions, entries, mentions, reports
from multilife.store.queries import rooms as stored_rooms
from multilife.store.schema import replay_mentions, room_mentions

LISTED_REPORTS = 50


class Moderation:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._database = rooms, rooms.database

    async def search(self, kind: Moderated, text: str) -> list[Entry]:
        return await self._with_rooms(await self._database.read(entries.search, kind, text))

    async def report(self, kind: Moderated, key: str, note: str) -> None:
        [entry] = await self._with_rooms([await self._database.read(entries.require, kind, key)])
        room = entry["room"]
        names = [room["title"], *(each["name"] for each in room["people"])] if room else []
        shown = ", ".join(filter(None, names)) if room else entry["name"]
        await self._database.write(reports.add, kind, key, shown, note, time.time())

    async def reports(self) -> list[Report]:
        found = await self._database.read(_reports)
        await self._with_rooms([each["entry"] for each in found])
        return found

    async def rename_player(self, player_id: str, name: str) -> None:
        """In every room and replay too. If it fails part of the way, it can be done again."""
        database, order = self._database, Relabel(player=player_id, name=name)
        await database.write(entries.rename_player, player_id, name)
        for room_id in await database.read(mentions.places, room_mentions, player_id):
            await relabel_in_room(self._rooms, room_id, order)
        for replay_id in await database.read(mentions.places, replay_mentions, player_id):
            await relabel_in_replay(database, replay_id, player_id, name)

    async def rename_in_room(self, room_id: str, player_id: str, name: str) -> None:
        """Someone who holds a seat there, who may be a guest."""
        (await self._rooms.outline(room_id)).seats.require_player(player_id)
        await relabel_in_room(self._rooms, room_id, Relabel(player=player_id, name=name))
        if replay_id := (await self._rooms.outline(room_id)).replay_id:
            await relabel_in_replay(self._database, replay_id, player_id, name)

    async def retitle_room(self, room_id: str, title: str) -> None:
        async with self._rooms.visit(room_id) as hub:
            await hub.ask(Retitle(title=title))

    async def delete(self, kind: Moderated, key: str) -> None:
        """Live rooms are entered first, since a deleted one cannot be."""
        order = Evict(player=key) if kind == "players" else Save()
        async with AsyncExitStack() as visits:
            hubs = []
            for room_id in await self._database.read(_live_rooms, kind, key):
                with suppress(Refusal):  # it finds out by itself, when it next stores anything
                    hubs.append(await visits.enter_async_context(self._rooms.visit(room_id)))
            await self._database.write(deletions.delete_for_now, kind, key, time.time())
            for hub in hubs:
                with suppress(Refusal):
                    await hub.ask(order)

    async def undo(self, kind: Moderated, key: str) -> None:
        await self._database.write(deletions.undo, kind, key, time.time())
        if kind == "rooms":
            for player_id in await self._database.read(mentions.waiting_in, key):
                await erase_name(self._rooms, player_id)

    async def _with_rooms(self, found: list[Entry]) -> list[Entry]:
        by_id = {entry["id"]: entry for entry in found if entry["kind"] == "rooms"}
        for room in await self._rooms.describe_all(list(by_id)) if by_id else ():
            summary = room.summary
            by_id[summary["id"]]["room"] = {
                "title": summary["title"],
                "mode": summary["mode"],
                "phase": summary["phase"],
                "present": attendance(summary),
                "people": [{"id": key, "name": name} for key, name in room.players.items()],
            }
        return found


def _reports(db: Connection) -> list[Report]:
    return [
        {"entry": entry, "count": row.times, "shown": row.shown, "notes": row.notes}
        for row in reports.most_reported(db, LISTED_REPORTS)
        for entry in entries.described(db, row.kind, [row.key])
    ]


def _live_rooms(db: Connection, kind: Moderated, key: str) -> list[str]:
    if kind == "players":
        return mentions.awake_rooms(db, key)
    found = stored_rooms.load_headers(db, [key] if kind == "rooms" else [])
    return [room_id for room_id, saved in found.items() if saved.awake]
