"""Puts matches that are far along straight into a store, which spares the wait for them."""

import asyncio
import time
from dataclasses import replace

from multilife.bots import tournament
from multilife.bots.strategies import normal
from multilife.game.commands import Join
from multilife.game.match.kinds import PRIVATE
from multilife.game.settings import RoomSettings
from multilife.live.ids import new_room_id
from multilife.settings import Settings
from multilife.store.formats.changes import ChangeTracker
from multilife.store.opening import open_database
from multilife.store.queries import rooms as stored_rooms

TOKENS = [f"token {seat}" for seat in range(4)]


def store_old_matches(storage, count, generation, **settings):
    """Copies of a match that bots played up to a generation, whose seats TOKENS now open."""
    match = tournament.play([normal] * 4, RoomSettings(**settings), until=generation)
    match.kind, match.settings = PRIVATE, match.settings.model_copy(update={"bots": "none"})
    for token in TOKENS:
        match.seats.join(token, Join(name="player"), is_host=False, new_secret=token.__str__)
        match.disconnect(token, time.time())
    saved = ChangeTracker("", match, "").change([], 0, time.time())
    rooms = [{"id": new_room_id()} for _ in range(count)]

    async def add():
        async with open_database(Settings(**storage), is_server=False) as database:
            for room in rooms:
                await database.write(stored_rooms.add, replace(saved, room=room["id"]), 10**9)

    asyncio.run(add())
    return rooms
