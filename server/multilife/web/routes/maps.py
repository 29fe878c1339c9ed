"""Routes for the game's maps, and for those that people make."""

import time
from dataclasses import replace

from fastapi import APIRouter, Request
from pydantic import RootModel

from multilife.game.placing.playable import require_playable
from multilife.game.settings import TERRAIN
from multilife.life.terrain import TILE, Terrain
from multilife.live.ids import new_secret
from multilife.live.load import offload
from multilife.live.maps import terrain_of
from multilife.maps.catalogue import MAPS
from multilife.names import is_rude
from multilife.printable import is_visible, printable
from multilife.protocol.maps import Map, MapOutline
from multilife.protocol.routes import Found
from multilife.refusals import Refusal
from multilife.store.queries import maps
from multilife.web.http.requests import read_json, takes
from multilife.web.routes.players import Key, Named
from multilife.web.services import Served, Services

router = APIRouter(prefix="/api")


class Drawing(RootModel[Terrain]):
    pass


@router.get("/maps")
async def list_maps() -> list[MapOutline]:
    return [_outline(map_id) for map_id in MAPS]


@router.get("/maps/{map_id}")
async def describe_map(map_id: str, services: Served) -> Map:
    terrain = await terrain_of(services.database, map_id) or Terrain("Open", ("0" * TILE,) * TILE)
    return {**_outline(map_id, terrain.title), "rock": terrain.rock, "hills": terrain.hills}


@router.post("/maps", status_code=201, openapi_extra=takes(Drawing))
async def create_map(key: Key, request: Request, services: Served) -> Found:
    author, map_id = await services.players.identify(key), f"own-{new_secret()[:20]}"
    await services.limits.new_thing(request)
    drawn = await _read_map(request, services)
    await services.database.write(maps.add, map_id, author.id, *drawn, time.time())
    return {"id": map_id}


@router.put("/maps/{map_id}", status_code=204, openapi_extra=takes(Drawing))
async def change_map(map_id: str, key: Key, request: Request, services: Served) -> None:
    author, drawn = await services.players.identify(key), await _read_map(request, services)
    await services.database.write(maps.replace, map_id, author.id, *drawn, time.time())


@router.delete("/maps/{map_id}", status_code=204)
async def delete_map(map_id: str, key: Key, services: Served) -> None:
    await services.database.write(maps.remove, map_id, (await services.players.identify(key)).id)


@router.get("/players/{player_id}/maps")
async def list_own_maps(player: Named, services: Served) -> list[MapOutline]:
    titles = await services.database.read(maps.of_author, player.id)
    return [_outline(map_id, title) for map_id, title in titles.items()]


def _outline(map_id: str, title: str = "") -> MapOutline:
    if own := MAPS.get(map_id):
        return {"id": map_id, "title": own.title, "lesson": own.lesson, "in_play": own.in_play}
    return {"id": map_id, "title": title, "in_play": False}


async def _read_map(request: Request, services: Services) -> tuple[str, bytes]:
    """Its title, and the whole of it as it is stored."""
    terrain = (await read_json(request, Drawing)).root
    if not is_visible(title := printable(terrain.title)) or is_rude(title):
        raise Refusal("bad_request", "A map needs a title that can be seen, and that is not rude.")
    async with services.limits.slow_request(request):
        await offload.for_request(offload.SHORT, require_playable, terrain)
    return title, TERRAIN.dump_json(replace(terrain, title=title))
