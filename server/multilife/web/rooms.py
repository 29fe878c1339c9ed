"""Routes that make and describe rooms."""

from fastapi import APIRouter, Request

from multilife.game.match import Match
from multilife.game.settings import RoomSettings
from multilife.life.board import Board
from multilife.live.ids import new_secret
from multilife.live.rooms import new_room
from multilife.refusals import Refusal
from multilife.web.requests import read_json, require_host, takes
from multilife.web.services import Served, Services
from multilife.wire.messages import Message, history_message

MAX_LISTED = 100

router = APIRouter(prefix="/api/rooms")


@router.post("", status_code=201, openapi_extra=takes(RoomSettings))
async def create_room(request: Request, services: Served) -> Message:
    settings = await read_json(request, RoomSettings)
    await services.limits.new_room(request)
    return await open_room(services, settings)


@router.get("")
async def list_rooms(services: Served) -> list[Message]:
    return (await services.rooms.in_listing("listed"))[:MAX_LISTED]


@router.get("/{room_id}")
async def describe_room(room_id: str, services: Served) -> Message:
    return await services.rooms.describe(room_id)


@router.post("/{room_id}/copy", status_code=201)
async def copy_room(room_id: str, request: Request, services: Served) -> Message:
    await services.limits.new_room(request)
    with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
    await services.rooms.keep(room_id)  # a class's link may only ever be copied
    return await open_room(services, room.settings.as_sandbox(), room.board)


@router.get("/{room_id}/history")
async def match_history(room_id: str, request: Request, services: Served) -> Message:
    with services.limits.slow_request(request):
        room = await services.rooms.read(room_id)
    if not isinstance(room, Match):
        raise Refusal("wrong_phase", "Only a match has a history.")
    return history_message(room)


@router.get("/{room_id}/host", status_code=204)
async def check_host(room_id: str, request: Request, services: Served) -> None:
    await require_host(request, services.store, room_id)


async def open_room(
    services: Services, settings: RoomSettings, board: Board | None = None
) -> Message:
    host_token = new_secret()
    room = new_room(settings, host_token)
    if board:
        room.load(board)
    room_id = await services.rooms.add(room)
    return {"id": room_id, "host_token": host_token, **room.settings.model_dump()}
