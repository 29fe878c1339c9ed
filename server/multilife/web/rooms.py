"""Routes that make and describe rooms."""

from fastapi import APIRouter, Request

from multilife.game import tokens
from multilife.game.modes import MODES
from multilife.game.settings import RoomSettings
from multilife.life.board import Board
from multilife.live.ids import new_secret
from multilife.live.rooms import seeded
from multilife.protocol.rooms import History, NewRoom, RoomSummary
from multilife.web.requests import read_json, require_host, takes
from multilife.web.services import Served, Services

MAX_LISTED = 100

router = APIRouter(prefix="/api/rooms")


@router.post("", status_code=201, openapi_extra=takes(RoomSettings))
async def create_room(request: Request, services: Served) -> NewRoom:
    settings = await read_json(request, RoomSettings)
    await services.limits.new_room(request)
    return await open_room(services, settings)


@router.get("")
async def list_rooms(services: Served) -> list[RoomSummary]:
    return (await services.rooms.in_listing("listed"))[:MAX_LISTED]


@router.get("/{room_id}")
async def describe_room(room_id: str, services: Served) -> RoomSummary:
    return await services.rooms.describe(room_id)


@router.post("/{room_id}/copy", status_code=201)
async def copy_room(room_id: str, request: Request, services: Served) -> NewRoom:
    await services.limits.new_room(request)
    with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
    await services.rooms.keep(room_id)  # a class's link may only ever be copied
    return await open_room(services, room.settings.as_sandbox(), room.board)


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
        room.load(board)
    room_id = await services.rooms.add(room)
    return {"id": room_id, "host_token": host_token, **room.settings.describe()}
