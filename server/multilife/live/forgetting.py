"""Takes forgotten players' names out of rooms and replays.

What is left to do is in the database, so a crash or an outage only delays it. Doing a part twice,
or on two nodes at once, does no harm.
"""

import asyncio
from contextlib import suppress

from multilife.game.orders import Forget
from multilife.live.load import offload
from multilife.live.rooms.rooms import Rooms
from multilife.refusals import Refusal
from multilife.store.database import Database
from multilife.store.formats.names import DAMAGE, header_without, replay_without
from multilife.store.formats.replays import unpacked_size
from multilife.store.queries import mentions, replays
from multilife.store.queries import rooms as stored_rooms
from multilife.store.schema import replay_mentions, room_mentions

LOOK_SECONDS = 10
BATCH = 200


async def erase_waiting_names(rooms: Rooms) -> None:
    while True:
        with suppress(Refusal):
            for player_id in await rooms.database.read(mentions.waiting, BATCH):
                await erase_name(rooms, player_id)
        await asyncio.sleep(LOOK_SECONDS)


async def erase_name(rooms: Rooms, player_id: str) -> None:
    """Rooms go first, since a match that ends meanwhile makes one more replay."""
    database = rooms.database
    for room_id in await database.read(mentions.places, room_mentions, player_id):
        with suppress(Refusal):  # it is tried again at the next look
            await _erase_from_room(rooms, room_id, player_id)
            await database.write(mentions.strike, room_mentions, player_id, room_id)
    for replay_id in await database.read(mentions.places, replay_mentions, player_id):
        await _erase_from_replay(database, replay_id, player_id)
        await database.write(mentions.strike, replay_mentions, player_id, replay_id)
    await database.write(mentions.close, player_id)


async def _erase_from_room(rooms: Rooms, room_id: str, player_id: str) -> None:
    """A sleeping room is not woken, which would count as a use and let its match run on."""
    while saved := (await rooms.database.read(stored_rooms.load_headers, [room_id])).get(room_id):
        if saved.awake:
            async with rooms.visit(room_id) as hub:
                await hub.ask(Forget(player=player_id))
            return
        try:
            header = header_without(saved.header, player_id)
        except DAMAGE:
            return
        if await rooms.database.write(stored_rooms.swap_header, room_id, saved.header, header):
            return


async def _erase_from_replay(database: Database, replay_id: str, player_id: str) -> None:
    while stored := await database.read(replays.load, replay_id):
        old = stored[0]
        try:
            new = await offload.plain_python(unpacked_size(old), replay_without, old, player_id)
        except DAMAGE:
            return
        if await database.write(replays.swap, replay_id, old, new):
            return
