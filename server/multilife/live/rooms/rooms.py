"""A node's rooms: all of them in the store, and those with visitors in memory too."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, NamedTuple

from multilife.cluster.node import Node
from multilife.game.room import Room
from multilife.game.seating.seats import grace_is_over
from multilife.game.settings import SEEDS, RoomSettings
from multilife.live.ids import new_room_id
from multilife.live.load import metrics, offload
from multilife.live.load.capacity import load_of
from multilife.live.load.meter import Meter
from multilife.live.owning import outages
from multilife.live.owning.passes import Passes
from multilife.live.owning.supervisor import RoomSupervisor
from multilife.live.rooms.loading import RoomLoader
from multilife.live.rooms.summaries import Described, Summaries
from multilife.live.visitors.hub import RoomHub
from multilife.protocol.rooms import Listing, RoomSummary
from multilife.refusals import Refusal
from multilife.settings import Settings
from multilife.store.database import Database
from multilife.store.formats.changes import ChangeTracker
from multilife.store.queries import rooms as stored_rooms
from multilife.store.queries.rooms import Saved
from multilife.wire.messages import summary_message

if TYPE_CHECKING:
    from multilife.cluster.bus import Bus

HUGE = 256 * 256


def seeded(settings: RoomSettings) -> RoomSettings:
    """With a random seed, unless one was asked for."""
    if "seed" in settings.model_fields_set:
        return settings
    return settings.model_copy(update={"seed": secrets.randbelow(SEEDS)})


class Awake(NamedTuple):
    supervisor: RoomSupervisor
    cells: int
    task: asyncio.Task[None]


class Rooms:
    def __init__(
        self, database: Database, node: Node, bus: "Bus | None", settings: Settings
    ) -> None:
        self.database, self._node, self._bus, self._settings = database, node, bus, settings
        self._loader = RoomLoader(database)
        self._summaries = Summaries(self._loader)
        self._awake: dict[str, Awake] = {}
        self.passes, self.meter = Passes(), Meter(settings.max_load)
        self._closing = False
        metrics.ROOMS.set_function(lambda: len(self._awake))

    def open(self) -> None:
        """Visitors can come from now on, so a dropped player's grace begins."""
        self._loader.started_at = time.time()

    async def watch_load(self) -> None:
        """Runs for as long as the node does."""
        await self.meter.run(
            lambda: {key: room for key in self._awake if (room := self._running(key))}
        )

    async def add(self, room: Room, room_id: str | None = None) -> str:
        self.meter.require_space(min(1, load_of(room.settings)))
        room_id = room_id or new_room_id()
        changes = ChangeTracker(room_id, room, "")
        change = await offload.for_room(changes.effort([]), changes.change, [], 0, time.time())
        await self.database.write(stored_rooms.add, change, self._settings.max_rooms)
        return room_id

    @asynccontextmanager
    async def visit(self, room_id: str) -> AsyncIterator[RoomHub]:
        """Wakes the room, and keeps it in memory until the last visitor leaves."""
        if room_id not in self._awake:
            saved = await self._loader.saved(room_id, whole=False)
            if room_id not in self._awake:
                self._wake(room_id, self._loader.read(room_id, saved).room, saved)
        hub = self._awake[room_id].supervisor.hub
        hub.visitors += 1
        try:
            await asyncio.shield(hub.ready)
            yield hub
        finally:
            hub.visitors -= 1
            if not hub.visitors:
                hub.wake()

    async def read(self, room_id: str) -> Room:
        """The room as it stands, to look at and not to change."""
        return (
            self._running(room_id) or (await self._loader.load(room_id, offload.for_request)).room
        )

    async def outline(self, room_id: str) -> Room:
        """The same with an empty board, which takes far less work."""
        return (await self._loader.outline(room_id)).room

    async def keep(self, room_id: str) -> None:
        """Count a room as used, though nobody has entered it."""
        if time.time() - (await self._loader.saved(room_id, whole=False)).used_at > 86400:
            async with self.visit(room_id):
                pass

    async def describe(self, room_id: str) -> RoomSummary:
        if summary := self._live_summary(room_id):
            return summary
        outline = await self._loader.outline(room_id)
        return summary_message(room_id, outline.room.settings, outline.status())

    async def describe_all(self, room_ids: list[str]) -> list[Described]:
        """In that order, without those that are deleted or damaged."""
        return [
            room._replace(summary=self._live_summary(room.summary["id"]) or room.summary)
            for room in await self._summaries.of(room_ids)
        ]

    async def in_listing(self, listing: Listing, since: float = 0) -> list[RoomSummary]:
        """The rooms that are awake or were used since then, the busiest first."""
        rooms = await self._summaries.in_listing(listing)
        return [room.summary for room in rooms if room.saved.awake or room.saved.used_at >= since]

    async def close(self) -> None:
        """Save every room, and hand it to whichever node has its viewers."""
        self._closing = True
        for awake in self._awake.values():
            awake.supervisor.hub.closing = True
            awake.supervisor.hub.wake()
        if self._awake:
            await asyncio.wait([awake.task for awake in self._awake.values()], timeout=2.5)

    def _live_summary(self, room_id: str) -> RoomSummary | None:
        if self._bus or not (room := self._running(room_id)):
            return None
        viewers = len(self._awake[room_id].supervisor.hub.broadcaster)
        return summary_message(room_id, room.settings, room.status(viewers))

    def _running(self, room_id: str) -> Room | None:
        awake = self._awake.get(room_id)
        return awake.supervisor.room if awake and awake.supervisor.hub.ready.done() else None

    def _wake(self, room_id: str, room: Room, saved: Saved) -> None:
        cells = room.board.area
        if self._closing:
            raise outages.restarting()
        # Huge boards get half, so that a few of them cannot shut out every ordinary room.
        limit = self._settings.max_cells // (2 if cells > HUGE else 1)
        if cells + sum(awake.cells for awake in self._awake.values()) > limit:
            raise Refusal("server_full", "This server already runs its {limit} cells.", limit=limit)
        # A match that was running a moment ago, here or on another node, always goes on.
        under_way = room.generation and not grace_is_over(
            self._loader.silent_since(saved), time.time()
        )
        if room.timed and not (saved.awake or under_way or room.replay_id):
            self.meter.admit(room_id, room)
        hub = RoomHub(room_id, self._node.id, self.passes)
        supervisor = RoomSupervisor(hub, self._loader, self._node, self._bus, self.meter)

        async def run() -> None:
            try:
                await supervisor.run()
            finally:
                del self._awake[room_id]
                self.meter.release(room_id)

        self._awake[room_id] = Awake(supervisor, cells, asyncio.create_task(run()))
