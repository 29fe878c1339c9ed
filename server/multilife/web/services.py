"""What the routes share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from multilife.cluster.node import Node
from multilife.live.ids import new_secret
from multilife.live.load.line import Line
from multilife.live.moderation import Moderation
from multilife.live.players import Players
from multilife.live.puzzles import Puzzles
from multilife.live.rooms.matchmaker import Matchmaker
from multilife.live.rooms.rooms import Rooms
from multilife.live.sweeper import backups_kept
from multilife.refusals import Unusable
from multilife.settings import Settings
from multilife.store.daily_backups import DailyBackups
from multilife.store.database import Database
from multilife.store.faults import Unavailable
from multilife.store.opening import open_database
from multilife.store.queries import notes
from multilife.web.http.limits import Limits

if TYPE_CHECKING:
    from multilife.cluster.bus import Bus


class Services:
    def __init__(self, settings: Settings, database: Database, bus: "Bus | None") -> None:
        self.settings, self.database, self.bus = settings, database, bus
        self.node = Node(database)
        self.rooms = Rooms(database, self.node, bus, settings)
        self.matchmaker = Matchmaker(self.rooms, settings)
        self.players = Players(database, settings.max_players)
        self.puzzles = Puzzles(database, settings.max_puzzles)
        self.moderation = Moderation(self.rooms)
        self.limits = Limits(database, settings, Line(self.rooms.meter.require_space))
        self.backups = DailyBackups(settings.data_dir, backups_kept(settings))
        self.gate_secret = new_secret()


@asynccontextmanager
async def open_services(settings: Settings) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        bus = None
        if settings.redis and settings.database:
            try:
                from multilife.cluster.bus import Bus
                from multilife.store.released.redis import import_redis
            except ModuleNotFoundError:
                raise Unusable("Redis needs the redis extra: pip install '.[redis]'.") from None
            await (bus := Bus(settings.redis)).open()
            stack.push_async_callback(bus.close)
            await asyncio.to_thread(import_redis, settings.redis, settings.database)
        services = Services(settings, await stack.enter_async_context(open_database(settings)), bus)
        await services.node.open()
        stack.push_async_callback(services.node.close)
        if settings.passphrase:
            await _share_gate_secret(services)
        yield services


async def _share_gate_secret(services: Services) -> None:
    """A first start on a full disk goes on with a secret that lasts only as long as it runs."""
    database = services.database
    with suppress(Unavailable):
        stored = await database.read(notes.read, "gate secret")
        services.gate_secret = stored or await database.write(
            notes.settle, "gate secret", services.gate_secret
        )


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Served = Annotated[Services, Depends(_services)]
