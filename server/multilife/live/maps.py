"""Finds a map by its id, among the game's own or in the store."""

from multilife.game.settings import TERRAIN
from multilife.life.terrain import Terrain
from multilife.live.uses import note_use
from multilife.maps.catalogue import MAPS
from multilife.store.database import Database
from multilife.store.queries import maps


async def terrain_of(database: Database, map_id: str) -> Terrain | None:
    """The open map has none."""
    if map_id in MAPS:
        return MAPS[map_id].terrain
    document, used_at, _ = await database.read(maps.load, map_id)
    await note_use(database, "maps", used_at, map_id)
    return TERRAIN.validate_json(document)
