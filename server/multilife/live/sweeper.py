"""Deletes what holds nobody's work, and what the server's host has asked not to keep."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from multilife.protocol.players import Keeping
from multilife.settings import Settings
from multilife.store.database import Database
from multilife.store.faults import Unavailable
from multilife.store.queries import deletions, inventory
from multilife.store.queries.inventory import Kind, has_stake
from multilife.store.schema import Stake, is_empty

SWEEP_SECONDS = 3600
EMPTY_DAYS = 90
BATCH = 20
REST_SECONDS = 0.02  # after each batch, so that a long sweep leaves the database to the rooms


def backups_kept(settings: Settings) -> int:
    """Whoever runs PostgreSQL backs it up."""
    return 0 if settings.database else settings.backups


def days_kept(settings: Settings) -> Keeping:
    rooms, players = settings.keep_days or None, settings.keep_player_days
    return {
        "empty_days": rooms or EMPTY_DAYS,
        "room_days": rooms,
        "player_days": max(players, rooms or 0) if players else None,
        "undo_days": deletions.UNDO_DAYS,
        "backups": backups_kept(settings),
    }


async def sweep_hourly(database: Database, settings: Settings) -> None:
    while True:
        with suppress(Unavailable):
            await sweep(database, settings, time.time())
        await asyncio.sleep(SWEEP_SECONDS)


async def sweep(database: Database, settings: Settings, now: float) -> None:
    async def remove(kind: Kind, days: float, *only: Any) -> None:
        before = now - days * 86400
        while await database.write(inventory.remove_unused, kind, before, BATCH, *only):  # noqa: ASYNC110
            await asyncio.sleep(REST_SECONDS)

    await database.write(inventory.remove_expired, now)
    while await database.write(deletions.lapse, now):  # noqa: ASYNC110
        await asyncio.sleep(REST_SECONDS)
    if days := settings.keep_days:
        await remove("rooms", days)
        await remove("replays", days)
        await remove("players", days, has_stake(Stake.A_SEAT))
    else:
        await remove("rooms", EMPTY_DAYS, is_empty)
        await remove("players", EMPTY_DAYS, has_stake(Stake.NOTHING))
    if days := days_kept(settings)["player_days"]:
        for kind in "classes", "puzzles", "maps", "players":
            await remove(kind, days)
