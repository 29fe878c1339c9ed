"""What routes take from a request."""

from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel, ValidationError

from multilife.game.room import Room
from multilife.live.rooms import Rooms
from multilife.refusals import Refusal, explain

MAX_JSON_BYTES = 16 * 1024

Model = TypeVar("Model", bound=BaseModel)


async def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


async def _bearer(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


AllRooms = Annotated[Rooms, Depends(_rooms)]
Bearer = Annotated[str | None, Depends(_bearer)]


def require_host(room: Room, token: str | None) -> None:
    if not room.is_host(token):
        raise Refusal("not_host", "That is not this room's host key.")


async def read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise Refusal("too_large", f"That is over the limit of {limit:,} bytes.")
    return bytes(body)


async def read_json(request: Request, model: type[Model]) -> Model:
    """The body, whatever its Content-Type says. No body is an empty object."""
    try:
        return model.model_validate_json(await read_body(request, MAX_JSON_BYTES) or "{}")
    except ValidationError as error:
        raise Refusal("bad_request", explain(error)) from None
