"""Routes that make and describe rooms."""

import time
from typing import Literal

from fastapi import APIRouter, Request

from multilife.game import tokens
from multilife.game.modes import MODES
from multilife.game.settings import RoomSettings
from multilife.life.board import Board
from multilife.live.ids import new_secret
from multilife.live.rooms import attendance, seeded
from multilife.protocol.rooms import History, NewRoom, RoomSummary
from multilife.web.requests import read_json, require_host, takes
from multilife.web.services import Served, Services

MAX_LISTED = 100
ACTIVE_SECONDS = 600  # an empty room counts as active for this long after its last use

router = APIRouter(prefix="/api/rooms")


@router.post("", status_code=201, openapi_extra=takes(RoomSettings))
async def create_room(request: Request, services: Served) -> NewRoom:
    settings = await read_json(request, RoomSettings)
    await services.limits.new_room(request)
    return await open_room(services, settings)


@router.get("")
async def list_rooms(services: Served, active: bool = False) -> list[RoomSummary]:
    rooms = await services.rooms.in_listing("listed", time.time() - ACTIVE_SECONDS if active else 0)
    if active:
        rooms = [room for room in rooms if attendance(room) or room["phase"] != "finished"]
    return rooms[:MAX_LISTED]


@router.get("/{room_id}")
async def describe_room(room_id: str, services: Served) -> RoomSummary:
    return await services.rooms.describe(room_id)


@router.post("/{room_id}/copy", status_code=201)
async def copy_room(
    room_id: str, request: Request, services: Served, board: Literal["live", "start"] = "live"
) -> NewRoom:
    await services.limits.new_room(request)
    with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
    await services.rooms.keep(room_id)  # a class's link may only ever be copied
    wanted = room.starting_board if board == "start" else room.board
    return await open_room(services, room.settings.as_sandbox(), wanted)


@router.get("/{room_id}/history")
async def match_history(room_id: str, request: Request, services: Served) -> History:
    with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
    return room.describe_history()


@router.get("/{room_id}/host", status_code=204)
async def check_host(room_id: str, request: Request, services: Served) -> None:
    await require_host(request, services.rooms, room_id)


async def open_room(
    services: Services, settings: RoomSettings, board: Board | None = None
) -> NewRoom:
    host_token = new_secret()
    room = MODES[settings.mode](seeded(settings), tokens.digest(host_token), new_secret)
    if board:
        room.begin_with(board)
    room_id = await services.rooms.add(room)
    return {"id": room_id, "host_token": host_token, **room.settings.describe()}
