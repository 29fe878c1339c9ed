"""A node's rooms: all of them in the store, and those with visitors in memory too."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from multilife.cluster.base import Cluster
from multilife.game import tokens
from multilife.game.match import Kind, Match
from multilife.game.room import Room
from multilife.game.sandbox import Sandbox
from multilife.game.settings import SEEDS, RoomSettings
from multilife.live import metrics, offload
from multilife.live.hub import RoomHub
from multilife.live.ids import new_room_id, new_secret
from multilife.live.loading import load_outline, load_room, load_saved, summary_of
from multilife.live.supervisor import RoomSupervisor
from multilife.refusals import Refusal
from multilife.settings import Settings
from multilife.store.base import Listing, Store
from multilife.store.changes import ChangeTracker
from multilife.wire.messages import Message, status_message, summary_message

LISTING_LENGTH = 200
HUGE = 256 * 256


def new_room(settings: RoomSettings, host_token: str | None = None, kind: Kind = "private") -> Room:
    if "seed" not in settings.model_fields_set:
        settings = settings.model_copy(update={"seed": secrets.randbelow(SEEDS)})
    host = tokens.digest(host_token) if host_token else None
    if settings.mode == "match":
        return Match(settings, host, new_secret, kind)
    return Sandbox(settings, host, new_secret)


class Rooms:
    def __init__(self, store: Store, cluster: Cluster | None, settings: Settings) -> None:
        self.store, self._cluster, self._settings = store, cluster, settings
        self._node = new_secret()[:8]
        self._supervisors: dict[str, tuple[RoomSupervisor, int, asyncio.Task[None]]] = {}
        self._closing = False
        metrics.ROOMS.set_function(lambda: len(self._supervisors))

    async def add(self, room: Room, room_id: str | None = None) -> str:
        if await self.store.size("rooms") >= (limit := self._settings.max_rooms):
            raise Refusal("server_full", f"This server already holds its {limit:,} rooms.")
        room_id = room_id or new_room_id()
        changes, status = ChangeTracker(room_id, room, ""), status_message(room, 0)
        saved = await offload.for_room(changes.effort([]), changes.change, [], status, time.time())
        await self.store.add(room_id, saved)
        return room_id

    @asynccontextmanager
    async def visit(self, room_id: str) -> AsyncIterator[RoomHub]:
        """Wakes the room, and keeps it in memory until the last visitor leaves."""
        if room_id not in self._supervisors:
            settings = (await load_outline(self.store, room_id))[0].settings
            if room_id not in self._supervisors:
                self._open(room_id, settings.width * settings.height)
        hub = self._supervisors[room_id][0].hub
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
            self._running(room_id) or (await load_room(self.store, room_id, offload.for_request))[0]
        )

    async def keep(self, room_id: str) -> None:
        """Count a room as used, though nobody has entered it."""
        if time.time() - (await load_saved(self.store, room_id, whole=False)).used_at > 86400:
            async with self.visit(room_id):
                pass

    async def describe(self, room_id: str) -> Message:
        if not self._cluster and (room := self._running(room_id)):
            status = status_message(room, len(self._supervisors[room_id][0].hub.broadcaster))
            return summary_message(room_id, room.settings, status)
        return (await load_outline(self.store, room_id))[1]

    async def in_listing(self, listing: Listing, since: float = 0) -> list[Message]:
        """The summaries of the rooms that are awake or were used since then, the busiest first."""
        summaries = []
        for saved in await self.store.in_listing(listing, LISTING_LENGTH):
            if saved.awake or saved.used_at >= since:
                with suppress(
                    ValueError, KeyError, TypeError
                ):  # a damaged room must not hide the others
                    summaries.append(summary_of(saved))
        return sorted(summaries, key=_attendance, reverse=True)

    async def close(self) -> None:
        """Save every room, and hand it to whichever node has its viewers."""
        self._closing = True
        for supervisor, _, _ in self._supervisors.values():
            supervisor.hub.closing = True
            supervisor.hub.wake()
        if self._supervisors:
            await asyncio.wait([task for _, _, task in self._supervisors.values()], timeout=2.5)

    def _running(self, room_id: str) -> Room | None:
        supervisor = self._supervisors[room_id][0] if room_id in self._supervisors else None
        return supervisor.room if supervisor and supervisor.hub.ready.done() else None

    def _open(self, room_id: str, cells: int) -> None:
        if self._closing:
            raise Refusal("unavailable", "The server is restarting.")
        # Huge boards get half, so that a few of them cannot shut out every ordinary room.
        limit = self._settings.max_cells // (2 if cells > HUGE else 1)
        if cells + sum(cells for _, cells, _ in self._supervisors.values()) > limit:
            raise Refusal("server_full", f"This server already runs its {limit:,} cells.")
        supervisor = RoomSupervisor(RoomHub(room_id, self._node), self.store, self._cluster)

        async def run() -> None:
            try:
                await supervisor.run()
            finally:
                del self._supervisors[room_id]

        self._supervisors[room_id] = supervisor, cells, asyncio.create_task(run())


def _attendance(summary: Message) -> int:
    players = sum(seat["kind"] == "player" and not seat["away"] for seat in summary["seats"])
    return int(players + summary["spectators"])
