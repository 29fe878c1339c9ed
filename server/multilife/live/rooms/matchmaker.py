"""Finds a visitor a match."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable

from multilife.bots import tournament
from multilife.bots.strategies import normal
from multilife.game.match.kinds import LESSON, PUBLIC
from multilife.game.match.match import Match
from multilife.game.ratings.rating import Rating
from multilife.game.settings import RoomSettings
from multilife.live.ids import new_secret
from multilife.live.load import offload
from multilife.live.rooms.rooms import Rooms, seeded
from multilife.maps.catalogue import MAPS, OPEN
from multilife.protocol.rooms import RoomSummary
from multilife.settings import Settings
from multilife.store.queries import counters, inventory

SEATS = 4
ARRIVAL_SECONDS = 10  # how long a seat is counted as spoken for
RATING_GAP = 300  # between people who are put together, plus the newcomer's deviation
SHOWCASE = "showcase"
SHOWCASE_HEAD_START = 300  # generations, so that its first viewer doesn't meet an empty board


class Matchmaker:
    def __init__(self, rooms: Rooms, settings: Settings) -> None:
        self._rooms = rooms
        self._settings = RoomSettings(
            generations=settings.play_generations, tick_ms=settings.play_tick_ms
        )
        self._lock = asyncio.Lock()  # or a class that presses Play together gets a match each

    async def play(
        self, rating: Rating | None, may_create: Callable[[], Awaitable[None]], knows_maps: bool
    ) -> str:
        maps = [each.id for each in MAPS.values() if each.in_play] if knows_maps else [OPEN]
        async with self._lock:
            listed = await self._rooms.in_listing("public", time.time() - ARRIVAL_SECONDS)
            found = [match for match in listed if knows_maps or match["map"] == OPEN]
            for match in _suiting(rating, found) if rating else found:
                if await self._reserve(match["id"], sum(not s["open"] for s in match["seats"])):
                    return match["id"]
            await may_create()
            drawn = MAPS[secrets.choice(maps)]
            settings = seeded(self._settings).on(drawn.id, drawn.terrain)
            new = Match(settings, None, new_secret, PUBLIC)
            if rating:
                new.stakes.expect(rating.value)
            room_id = await self._rooms.add(new)
            await self._reserve(room_id, 0)
            return room_id

    async def lesson(self) -> str:
        settings = self._settings.model_copy(update={"bots": "easy"})
        return await self._rooms.add(Match(seeded(settings), None, new_secret, LESSON))

    async def showcase(self) -> str:
        if not await self._rooms.database.read(inventory.exists_in, "rooms", SHOWCASE):
            settings = seeded(RoomSettings(tick_ms=50, generations=1200))
            head_start = [normal] * 4, settings, SHOWCASE_HEAD_START
            match = await offload.for_room(offload.LONG, tournament.play, *head_start)
            await self._rooms.add(match, SHOWCASE)
        return SHOWCASE

    async def _reserve(self, room_id: str, seated: int) -> bool:
        counting = f"sent:{room_id}", SEATS, time.time(), ARRIVAL_SECONDS, seated
        return await self._rooms.database.write(counters.take, *counting) <= SEATS


def _suiting(rating: Rating, matches: list[RoomSummary]) -> list[RoomSummary]:
    """Those that have not started, since a seat that is taken over is not rated. Nearest first."""

    def gap(match: RoomSummary) -> int:
        return abs(match.get("suits", Rating().value) - rating.value)

    waiting = (match for match in matches if match["phase"] in ("lobby", "countdown"))
    return sorted((m for m in waiting if gap(m) <= RATING_GAP + rating.deviation), key=gap)
