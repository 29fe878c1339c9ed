"""Routes for the campaign."""

import secrets
import time
from functools import partial

from fastapi import APIRouter, Depends, Request

from multilife.game import tokens
from multilife.game.campaign.attempt import attempt
from multilife.game.campaign.missions import MISSIONS
from multilife.game.seating.seat import Holder
from multilife.game.seating.seats import GUEST
from multilife.game.settings import SEEDS
from multilife.live.ids import new_secret
from multilife.live.load import offload
from multilife.protocol.missions import MissionOutline, MissionRoom
from multilife.refusals import Refusal
from multilife.store.queries import medals, players
from multilife.web.http.requests import bearer
from multilife.web.routes.players import Named, never_cache
from multilife.web.services import Served

router = APIRouter(prefix="/api")


@router.get("/missions")
async def list_missions(services: Served) -> list[MissionOutline]:
    return [mission.outline(services.settings.play_tick_ms) for mission in MISSIONS.values()]


@router.post("/missions/{mission_id}", status_code=201)
async def begin_mission(mission_id: str, request: Request, services: Served) -> MissionRoom:
    if not (mission := MISSIONS.get(mission_id)):
        raise Refusal("no_such_mission", "There is no mission with this id.")
    player = await services.players.identify(key) if (key := bearer(request)) else None
    await services.limits.new_room(request)
    digest = tokens.digest(token := new_secret())
    who = (player.id, player.name) if player else (GUEST + digest[:12], "Player 1")
    pace = {"seed": secrets.randbelow(SEEDS), "tick_ms": services.settings.play_tick_ms}
    setting_up = partial(attempt, mission, Holder(*who, digest), new_secret, **pace)
    async with services.limits.slow_request(request):
        room_id = await services.rooms.add(await offload.for_request(offload.SHORT, setting_up))
    if player:
        await services.database.write(players.visit, player.id, room_id, time.time())
    return {"id": room_id, "token": token}


@router.get("/players/{player_id}/medals", dependencies=[Depends(never_cache)])
async def list_medals(player: Named, services: Served) -> dict[str, int]:
    return await services.database.read(medals.of_player, player.id)
