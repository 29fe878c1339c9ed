"""What the routes share."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from multilife.live.lobby import Lobby
from multilife.live.rooms import Rooms
from multilife.settings import Settings
from multilife.store.base import Store
from multilife.web.limits import Limits
from multilife.web.workers import Workers


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.rooms = Rooms(store, settings)
        self.lobby = Lobby(self.rooms, settings)
        self.limits = Limits(store, settings)
        self.workers = Workers()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Served = Annotated[Services, Depends(_services)]
