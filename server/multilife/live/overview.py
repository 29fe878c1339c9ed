"""How the server is doing, for its host."""

import asyncio
import math
import shutil
import time
from typing import get_args

from prometheus_client import Gauge
from sqlalchemy import Connection

from multilife.live.load import metrics
from multilife.live.moderation import Moderation
from multilife.live.sweeper import backups_kept
from multilife.protocol.admin import Backups, NodeLoad, Overview
from multilife.settings import Settings
from multilife.store.daily_backups import DailyBackups
from multilife.store.database import Database
from multilife.store.queries import deletions, inventory, leases, reports, sql

LISTED_DELETIONS = 1000


async def overview(
    database: Database, moderation: Moderation, backups: DailyBackups, settings: Settings
) -> Overview:
    capacity, waiting = _reading(metrics.CAPACITY), await moderation.reports()
    node: NodeLoad = {
        "load": _reading(metrics.LOAD),
        "capacity": capacity if math.isfinite(capacity) else None,
        "viewers": int(_reading(metrics.VIEWERS)),
    }
    made, free = await asyncio.to_thread(_on_disk, backups, settings)

    def with_stored(db: Connection) -> Overview:
        counts: dict[str, int] = {
            kind: inventory.size(db, kind) for kind in get_args(inventory.Kind)
        }
        nodes, running = leases.census(db)
        return {
            "node": node,
            "nodes": nodes,
            "rooms_running": running,
            "storage": {"bytes": sql.stored_bytes(db), "free_bytes": free, "counts": counts},
            "backups": made,
            "undo_days": deletions.UNDO_DAYS,
            "reported": reports.count(db),
            "reports": waiting,
            "deletions": deletions.latest(db, time.time(), LISTED_DELETIONS),
        }

    return await database.read(with_stored)


def _reading(gauge: Gauge) -> float:
    [metric] = gauge.collect()
    return float(metric.samples[0].value)


def _on_disk(backups: DailyBackups, settings: Settings) -> tuple[Backups, int | None]:
    kept = [] if settings.database else backups.kept()
    made: Backups = {
        "keeps": backups_kept(settings),
        "count": len(kept),
        "latest_at": kept[0].made_at if kept else None,
        "bytes": sum(each.size for each in kept),
        "problem": problem.fields() if (problem := backups.problem) else None,
    }
    return made, None if settings.database else shutil.disk_usage(settings.data_dir).free
