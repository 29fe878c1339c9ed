"""Takes forgotten players' names out of rooms and replays.

What is left to do is in the database, so a crash or an outage only delays it. Doing a part twice,
or on two nodes at once, does no harm.
"""

import asyncio
from contextlib import suppress

from multilife.game.orders import Forget
from multilife.live.relabelling import relabel_in_replay, relabel_in_room
from multilife.live.rooms.rooms import Rooms
from multilife.names import NAMELESS
from multilife.refusals import Refusal
from multilife.store.queries import mentions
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
            await relabel_in_room(rooms, room_id, Forget(player=player_id))
            await database.write(mentions.strike, room_mentions, player_id, room_id)
    for replay_id in await database.read(mentions.places, replay_mentions, player_id):
        await relabel_in_replay(database, replay_id, player_id, NAMELESS)
        await database.write(mentions.strike, replay_mentions, player_id, replay_id)
    await database.write(mentions.close, player_id)
