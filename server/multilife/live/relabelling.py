"""Changes a player's name inside one room or one replay."""

from multilife.game.orders import Forget, Relabel
from multilife.live.load import offload
from multilife.live.rooms.rooms import Rooms
from multilife.names import NAMELESS
from multilife.store.database import Database
from multilife.store.formats.names import DAMAGE, relabelled_header, relabelled_replay
from multilife.store.formats.replays import unpacked_size
from multilife.store.queries import replays
from multilife.store.queries import rooms as stored_rooms


async def relabel_in_room(rooms: Rooms, room_id: str, order: Forget | Relabel) -> None:
    """A sleeping room is not woken, which would count as a use and let its match run on."""
    name = order.name if isinstance(order, Relabel) else NAMELESS
    while saved := (await rooms.database.read(stored_rooms.load_headers, [room_id])).get(room_id):
        if saved.awake:
            async with rooms.visit(room_id) as hub:
                await hub.ask(order)
            return
        try:
            header = relabelled_header(saved.header, order.player, name)
        except DAMAGE:
            return
        if await rooms.database.write(stored_rooms.swap_header, room_id, saved.header, header):
            return


async def relabel_in_replay(database: Database, replay_id: str, player_id: str, name: str) -> None:
    while stored := await database.read(replays.load, replay_id):
        old = stored[0]
        try:
            new = await offload.plain_python(
                unpacked_size(old), relabelled_replay, old, player_id, name
            )
        except DAMAGE:
            return
        if await database.write(replays.swap, replay_id, old, new):
            return
