"""What a player's key lets them do."""

import time
from contextlib import suppress
from dataclasses import dataclass, field

from multilife.game import tokens
from multilife.live.seals import seal, unseal
from multilife.protocol.players import Profile
from multilife.store.database import Database
from multilife.store.faults import Unavailable
from multilife.store.queries import devices, players, results
from multilife.store.queries.devices import Device

LISTED_MATCHES = 100
LISTED_HOSTED, LISTED_JOINED = 100, 20  # rooms
SEEN_SECONDS = 600  # a device's requests that are closer together than this count as one use


@dataclass(frozen=True)
class Caller(players.Player):
    """A player, on the device whose key they have shown."""

    device: Device
    secret: str = field(repr=False)  # the same on each device. It seals what only they may read.


class Players:
    """An unknown id is refused with `no_such_player`, and a wrong key with `forbidden`."""

    def __init__(self, database: Database, limit: int) -> None:
        self._database, self._limit = database, limit

    async def add(self, key: str, name: str, device_name: str = "") -> str:
        first = Device(tokens.digest(key), tokens.player_id(key), None, device_name, time.time())
        await self._database.write(devices.add_with_player, first, name, self._limit)
        return first.player

    async def identify(self, key: str, player_id: str | None = None) -> Caller:
        """The key's player, who must be the one with that id if it is given. It counts as a use."""
        claimed = player_id or tokens.player_id(key), tokens.digest(key)
        player, device = await self._database.read(devices.identify, *claimed)
        if not device:
            raise devices.wrong_key()
        if (now := time.time()) - device.last_seen > SEEN_SECONDS and not self._database.failing:
            with suppress(Unavailable):  # a full disk can still be read
                await self._database.write(devices.note_use, device, now)
        secret = unseal(device.sealed_secret, key, player.id) if device.sealed_secret else key
        return Caller(**vars(player), device=device, secret=secret)

    async def admit(self, key: str, room_id: str) -> Caller:
        """Check the key of someone who sits down, and note the room."""
        player = await self.identify(key)
        await self._database.write(players.visit, player.id, room_id, time.time())
        return player

    async def profile(self, player_id: str, key: str | None) -> Profile:
        if key is not None:
            await self.identify(key, player_id)
        player = await self._database.read(players.load, player_id)
        matches = await self._database.read(results.latest, player_id, LISTED_MATCHES, not key)
        return {
            "id": player.id,
            "name": player.name,
            "rating": player.rating.value if player.rated_matches else None,
            "provisional": player.rating.provisional,
            "rated_matches": player.rated_matches,
            "best_level": player.best_level or None,
            "matches": matches,
        }

    async def rooms(self, player: Caller) -> dict[str, str | None]:
        """The rooms that a player has hosted or joined, the latest first, with any host token."""
        found = await self._database.read(players.rooms_of, player.id, LISTED_HOSTED, LISTED_JOINED)
        return {
            room: sealed and unseal(sealed, player.secret, room) for room, sealed in found.items()
        }

    async def host_token(self, player: Caller, room_id: str) -> str | None:
        sealed = await self._database.read(players.sealed_host_token, player.id, room_id)
        return sealed and unseal(sealed, player.secret, room_id)

    async def keep_host_token(self, player: Caller, room_id: str, token: str) -> None:
        sealed = seal(token, player.secret, room_id)
        await self._database.write(players.visit, player.id, room_id, time.time(), sealed)
