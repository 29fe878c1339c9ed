"""Describes many stored rooms at once, at a cost that does not grow with how many people ask."""

import math
import time
from collections import OrderedDict
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from multilife.batches import Batches
from multilife.game.seating.seats import GRACE_SECONDS
from multilife.live.load import offload
from multilife.live.rooms.loading import RoomLoader
from multilife.protocol.rooms import Listing, RoomSummary
from multilife.store.queries import rooms as stored_rooms
from multilife.store.queries.rooms import Saved
from multilife.wire.messages import summary_message

LISTING_LENGTH = 200
REST_SECONDS = 0.1  # between two readings of the listed rooms
MAX_REMEMBERED = 2048
EFFORT = 4000  # cells stepped in the time that one stored room takes to describe


class Described(NamedTuple):
    """It is shared between callers, so none may change it."""

    saved: Saved
    summary: RoomSummary
    players: dict[str, str]  # the names of those who hold its seats or its bench, by their ids
    until: float  # in a sleeping room a seat lapses with nothing being stored


class Summaries:
    def __init__(self, loader: RoomLoader) -> None:
        self._loader = loader
        self._remembered: OrderedDict[str, Described] = OrderedDict()
        # Callers share a reading only if it starts after they ask, so none gets a stale one.
        self._readings: dict[Listing, Batches[None, list[Described]]] = {
            "listed": Batches(partial(self._read_listing, "listed"), rest=REST_SECONDS),
            "public": Batches(partial(self._read_listing, "public")),
        }

    async def in_listing(self, listing: Listing) -> list[Described]:
        """The busiest first."""
        return await self._readings[listing].submit(None)

    async def of(self, room_ids: list[str]) -> list[Described]:
        """In that order, without those that are deleted or damaged."""
        return await self._describe(
            await self._loader.database.read(stored_rooms.load_headers, room_ids)
        )

    async def _read_listing(self, listing: Listing, callers: list[None]) -> list[list[Described]]:
        found = await self._loader.database.read(stored_rooms.in_listing, listing, LISTING_LENGTH)
        rooms = await self._describe(found)
        rooms.sort(key=lambda room: attendance(room.summary), reverse=True)
        return [rooms] * len(callers)

    async def _describe(self, rooms: dict[str, Saved]) -> list[Described]:
        now, remembered = time.time(), self._remembered
        found = {
            room_id: known
            for room_id, saved in rooms.items()
            if (known := remembered.get(room_id)) and known.saved == saved and now < known.until
        }
        changed = {room_id: saved for room_id, saved in rooms.items() if room_id not in found}
        found |= await offload.for_request(EFFORT * len(changed), self._decode, changed)
        for room_id, described in found.items():
            remembered[room_id] = described
            remembered.move_to_end(room_id)
        while len(remembered) > MAX_REMEMBERED:
            remembered.popitem(last=False)
        return [found[room_id] for room_id in rooms if room_id in found]

    def _decode(self, rooms: dict[str, Saved]) -> dict[str, Described]:
        found = {}
        for room_id, saved in rooms.items():
            with suppress(ValueError, LookupError):  # a damaged room must not hide the others
                outline = self._loader.outline_of(saved)
                seats = outline.room.seats
                lapses = [seat.dropped_at + GRACE_SECONDS for seat in seats if seat.holder]
                found[room_id] = Described(
                    saved,
                    summary_message(room_id, outline.room.settings, outline.status()),
                    {each.holder.player: each.holder.name for each in seats.held() if each.holder},
                    math.inf if saved.awake else min(lapses, default=math.inf),
                )
        return found


def attendance(summary: RoomSummary) -> int:
    players = sum(seat["held"] and not seat["away"] for seat in summary["seats"])
    return players + summary["spectators"]
