"""Finds a visitor a match."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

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
FILLING_SECONDS = 0.5
RATING_GAP = 300  # between people who are put together, plus the newcomer's deviation
TOGETHER_SECONDS = 3  # newcomers from one address who come as close as this share a match
SHOWCASE = "showcase"
SHOWCASE_HEAD_START = 300  # generations, so that its first viewer doesn't meet an empty board


class Filling(NamedTuple):
    """A match that has just been made. Those who are alike go there with no search."""

    room_id: str
    until: float


class Matchmaker:
    def __init__(self, rooms: Rooms, settings: Settings) -> None:
        self._rooms = rooms
        self._settings = RoomSettings(
            generations=settings.play_generations, tick_ms=settings.play_tick_ms
        )
        self._lock = asyncio.Lock()  # or a class that presses Play together gets a match each
        self._newcomers: dict[str, tuple[str, float]] = {}  # each address's last, and when
        self._filling: dict[tuple[Rating | None, bool], Filling] = {}

    def has_company(self, address: str, visitor: str) -> bool:
        """Whether another newcomer from that address has just pressed Play."""
        now = time.monotonic()
        recent = {key: last for key, last in self._newcomers.items() if last[1] > now}
        self._newcomers = recent | {address: (visitor, now + TOGETHER_SECONDS)}
        return address in recent and recent[address][0] != visitor

    async def play(
        self, rating: Rating | None, may_create: Callable[[], Awaitable[None]], knows_maps: bool
    ) -> str:
        async with self._lock:
            now = time.time()
            self._filling = {key: each for key, each in self._filling.items() if each.until > now}
            if filling := self._filling.get(alike := (rating, knows_maps)):
                if await self._reserve(filling.room_id, 0):
                    return filling.room_id
            elif found := await self._find(rating, knows_maps):
                return found
            await may_create()
            maps = [each for each in MAPS.values() if each.in_play] if knows_maps else [MAPS[OPEN]]
            drawn = secrets.choice(maps)
            new = Match(
                seeded(self._settings).on(drawn.id, drawn.terrain), None, new_secret, PUBLIC
            )
            if rating:
                new.stakes.expect(rating.value)
            room_id = await self._open(new)
            await self._reserve(room_id, 0)
            self._filling[alike] = Filling(room_id, now + FILLING_SECONDS)
            return room_id

    async def lesson(self) -> str:
        settings = self._settings.model_copy(update={"bots": "easy"})
        return await self._open(Match(seeded(settings), None, new_secret, LESSON))

    async def showcase(self) -> str:
        if not await self._rooms.database.read(inventory.exists_in, "rooms", SHOWCASE):
            settings = seeded(RoomSettings(tick_ms=50, generations=1200))
            head_start = [normal] * 4, settings, SHOWCASE_HEAD_START
            match = await offload.for_room(offload.LONG, tournament.play, *head_start)
            await self._rooms.add(match, SHOWCASE)
        return SHOWCASE

    async def _find(self, rating: Rating | None, knows_maps: bool) -> str | None:
        listed = await self._rooms.in_listing("public", time.time() - ARRIVAL_SECONDS)
        found = [match for match in listed if knows_maps or match["map"] == OPEN]
        for match in _suiting(rating, found) if rating else found:
            seated = sum(not seat["open"] for seat in match["seats"])
            if seated < SEATS and await self._reserve(match["id"], seated):
                return match["id"]
        return None

    async def _open(self, match: Match) -> str:
        room_id = await self._rooms.add(match)
        self._rooms.meter.expect(room_id, match.settings, ARRIVAL_SECONDS)
        return room_id

    async def _reserve(self, room_id: str, seated: int) -> bool:
        counting = f"sent:{room_id}", SEATS, time.time(), ARRIVAL_SECONDS, seated
        return await self._rooms.database.write(counters.take, *counting) <= SEATS


def _suiting(rating: Rating, matches: list[RoomSummary]) -> list[RoomSummary]:
    """Those that have not started, since a seat that is taken over is not rated. Nearest first."""

    def gap(match: RoomSummary) -> int:
        return abs(match.get("suits", Rating().value) - rating.value)

    waiting = (match for match in matches if match["phase"] in ("lobby", "countdown"))
    return sorted((m for m in waiting if gap(m) <= RATING_GAP + rating.deviation), key=gap)
