"""Routes that make and describe rooms."""

from fastapi import APIRouter, Request

from multilife.game.commands import Load
from multilife.game.match import Match
from multilife.game.settings import RoomSettings
from multilife.life.board import Board
from multilife.live.ids import new_secret
from multilife.live.rooms import Rooms
from multilife.live.runner import Runner
from multilife.refusals import Refusal
from multilife.web.requests import AllRooms, Bearer, read_json, require_host
from multilife.wire.messages import Message, history_message, status_message

MAX_LISTED = 100

router = APIRouter(prefix="/api")


@router.post("/rooms", status_code=201)
async def create_room(request: Request, rooms: AllRooms) -> Message:
    return await open_room(rooms, await read_json(request, RoomSettings))


@router.post("/rooms/{room_id}/copy", status_code=201)
async def copy_room(room_id: str, rooms: AllRooms) -> Message:
    room = rooms.get(room_id).room
    return await open_room(rooms, room.settings.as_sandbox(), room.board)


@router.get("/rooms")
async def list_rooms(rooms: AllRooms) -> list[Message]:
    return [_describe(runner) for runner in rooms.listed()[:MAX_LISTED]]


@router.get("/rooms/{room_id}")
async def describe_room(room_id: str, rooms: AllRooms) -> Message:
    return _describe(rooms.get(room_id))


@router.get("/rooms/{room_id}/history")
async def match_history(room_id: str, rooms: AllRooms) -> Message:
    room = rooms.get(room_id).room
    if not isinstance(room, Match):
        raise Refusal("wrong_phase", "Only a match has a history.")
    return history_message(room)


@router.get("/rooms/{room_id}/host", status_code=204)
async def check_host(room_id: str, rooms: AllRooms, token: Bearer) -> None:
    require_host(rooms.get(room_id).room, token)


async def open_room(rooms: Rooms, settings: RoomSettings, board: Board | None = None) -> Message:
    host_token = new_secret()
    runner = rooms.create(settings, host_token)
    if board:
        await runner.ask(Load(board=board))
    return {"id": runner.id, "host_token": host_token, **runner.room.settings.model_dump()}


def _describe(runner: Runner) -> Message:
    status = status_message(runner.room, len(runner.audience))
    del status["type"]
    return {"id": runner.id, **runner.room.settings.model_dump(), **status}
