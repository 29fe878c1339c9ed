"""Deletes the rooms and replays that nobody has used for a long time."""

import asyncio
import time
from contextlib import suppress

from multilife.store.base import Store, Table, Unavailable

TABLES: tuple[Table, ...] = ("rooms", "replays")
SWEEP_SECONDS = 3600
BATCH = 1000


async def sweep_hourly(store: Store, keep_days: float) -> None:
    while True:
        with suppress(Unavailable):
            for table in TABLES:
                while old := await store.inventory(table, time.time() - keep_days * 86400, BATCH):
                    for key, _ in old:
                        await store.delete(table, key)
        await asyncio.sleep(SWEEP_SECONDS)
