"""Routes that make and describe rooms."""

import secrets

from fastapi import APIRouter, Request
from pydantic import ValidationError

from multilife.game.refusals import Refusal, explain
from multilife.game.settings import RoomSettings
from multilife.live.ids import new_secret
from multilife.live.runner import Runner
from multilife.web.requests import MAX_JSON_BYTES, AllRooms, Bearer, read_body
from multilife.wire.messages import Message, status_message

MAX_LISTED = 100

router = APIRouter(prefix="/api")


@router.post("/rooms", status_code=201)
async def create_room(request: Request, rooms: AllRooms) -> Message:
    try:
        settings = RoomSettings.model_validate_json(
            await read_body(request, MAX_JSON_BYTES) or "{}"
        )
    except ValidationError as error:
        raise Refusal("bad_request", explain(error)) from None
    if "seed" not in settings.model_fields_set:
        settings = settings.model_copy(update={"seed": secrets.randbits(32)})
    host_token = new_secret()
    runner = rooms.create(settings, host_token)
    return {"id": runner.id, "host_token": host_token, **settings.model_dump()}


@router.get("/rooms")
async def list_rooms(rooms: AllRooms) -> list[Message]:
    return [_describe(runner) for runner in rooms.listed()[:MAX_LISTED]]


@router.get("/rooms/{room_id}")
async def describe_room(room_id: str, rooms: AllRooms) -> Message:
    return _describe(rooms.get(room_id))


@router.get("/rooms/{room_id}/host", status_code=204)
async def check_host(room_id: str, rooms: AllRooms, token: Bearer) -> None:
    if not rooms.get(room_id).room.is_host(token):
        raise Refusal("not_host", "That is not this room's host key.")


def _describe(runner: Runner) -> Message:
    status = status_message(runner.room, len(runner.audience))
    del status["type"]
    return {"id": runner.id, **runner.room.settings.model_dump(), **status}
