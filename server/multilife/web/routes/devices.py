"""Routes for a player's devices, and for the ways in which a new one joins."""

import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from multilife.game.commands import Token
from multilife.game.orders import ShutOut
from multilife.live import tickets
from multilife.live.ids import new_secret
from multilife.protocol.players import Device, NewDevice, Recovery, Ticket
from multilife.refusals import Refusal
from multilife.store.queries import devices
from multilife.web.http.requests import device_name, read_json, takes
from multilife.web.routes.players import Named, never_cache
from multilife.web.services import Served

router = APIRouter(prefix="/api", dependencies=[Depends(never_cache)])


class Redeeming(BaseModel):
    token: Token
    attempt_id: Annotated[str, Field(min_length=16, max_length=100)] | None = None


@router.post("/players/{player_id}/links", status_code=201)
async def create_link(player: Named, request: Request, services: Served) -> Ticket:
    await services.limits.new_player(request)
    return {"token": await tickets.issue(services.database, player, tickets.LINK_SECONDS)}


@router.post("/players/{player_id}/recovery", status_code=201)
async def create_recovery_code(player: Named, request: Request, services: Served) -> Ticket:
    await services.limits.new_player(request)
    return {"token": await tickets.issue(services.database, player, None)}


@router.get("/players/{player_id}/recovery")
async def describe_recovery_code(player: Named, services: Served) -> Recovery:
    return await services.database.read(devices.recovery, player.id)


@router.post("/devices", status_code=201, openapi_extra=takes(Redeeming))
async def create_device(request: Request, services: Served) -> NewDevice:
    given = await read_json(request, Redeeming)
    await services.limits.new_player(request)
    attempt = given.attempt_id or new_secret()
    return await tickets.redeem(services.database, given.token, attempt, device_name(request))


@router.get("/players/{player_id}/devices")
async def list_devices(player: Named, services: Served) -> list[Device]:
    return [
        {
            "id": device.id,
            "name": device.name,
            "last_seen": int(device.last_seen),
            "current": device.id == player.device.id,
        }
        for device in await services.database.read(devices.of_player, player.id)
    ]


@router.delete("/players/{player_id}/devices/{device_id}", status_code=204)
async def remove_device(player: Named, device_id: str, request: Request, services: Served) -> None:
    async with services.limits.slow_request(request):
        await services.database.write(devices.remove, player.id, device_id, time.time())
        for room in await services.rooms.describe_all(list(await services.players.rooms(player))):
            if player.id in room.players:
                with suppress(Refusal):  # a room that cannot run has no use for a seat either
                    async with services.rooms.visit(room.summary["id"]) as hub:
                        await hub.ask(ShutOut(device=device_id, now=time.time()))
