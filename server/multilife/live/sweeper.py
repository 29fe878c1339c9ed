"""Deletes whatever nobody has used for a long time."""

import asyncio
import time
from contextlib import suppress

from multilife.settings import Settings
from multilife.store.base import Store, Table, Unavailable

SWEEP_SECONDS = 3600
BATCH = 100
REST_SECONDS = 0.001  # after each deletion, so that a long sweep leaves the store to the rooms


async def sweep_hourly(store: Store, settings: Settings) -> None:
    while True:
        with suppress(Unavailable):
            await sweep(store, settings, time.time())
        await asyncio.sleep(SWEEP_SECONDS)


async def sweep(store: Store, settings: Settings, now: float) -> None:
    unused = now - settings.keep_days * 86400
    long_unused = min(unused, now - settings.keep_player_days * 86400)
    limits: dict[Table, float] = {"rooms": unused, "replays": unused, "players": long_unused}
    limits |= {"puzzles": long_unused, "classes": long_unused}  # a teacher comes back next year
    for table, before in limits.items():
        while old := await store.inventory(table, before, BATCH):
            for key, _ in old:
                await _delete(store, table, key)
    while newcomers := await store.players.newcomers(unused, BATCH):
        for player_id in newcomers:
            await _delete(store, "players", player_id)


async def _delete(store: Store, table: Table, key: str) -> None:
    await store.delete(table, key)
    await asyncio.sleep(REST_SECONDS)
