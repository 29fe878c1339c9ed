"""What routes take from a request."""

import asyncio
import ipaddress
from typing import Any, TypeVar

from fastapi import Request
from pydantic import BaseModel, ValidationError

from multilife.game.room import Room
from multilife.live.rooms.rooms import Rooms
from multilife.refusals import Refusal, file_size

MAX_JSON_BYTES = 16 * 1024
BODY_SECONDS = 60
PROXY_HEADERS = "forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip"
_AGENTS = (
    {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Chrome": "Chrome", "CriOS": "Chrome"}
    | {"Safari": "Safari", "ython": "Python"},
    {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook"}
    | {"Windows": "Windows", "Macintosh": "Mac", "Linux": "Linux"},
)

Model = TypeVar("Model", bound=BaseModel)


def takes(model: type[BaseModel] | None = None) -> dict[str, Any]:
    """Describes, for /openapi.json, a body that a route reads itself: JSON, or else a file."""
    kind = "application/json" if model else "application/octet-stream"
    schema = model.model_json_schema() if model else {"type": "string", "format": "binary"}
    return {"requestBody": {"content": {kind: {"schema": schema}}}}


def bearer(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def device_name(request: Request) -> str:
    """Such as "Firefox, Android". Browsers also name those that they imitate, so order matters."""
    agent = request.headers.get("user-agent", "")
    found = [next((n for mark, n in marks.items() if mark in agent), None) for marks in _AGENTS]
    return ", ".join(filter(None, found))


def is_from_own_machine(request: Request) -> bool:
    """A proxy is often on the same machine, so a request must show no sign of having passed one.

    A proxy that adds no header still gives itself away, by its site's name or, as nginx does
    until it is told otherwise, by HTTP/1.0.
    """
    if not request.client or request.scope["http_version"] == "1.0":
        return False
    own = _plain(request.scope["server"][0])
    names = _plain(request.client.host), _plain(request.url.hostname or "")
    is_forwarded = any(name.startswith(PROXY_HEADERS) for name in request.headers)
    return all(name in ("localhost", own) for name in names) and not is_forwarded


def _plain(host: str) -> str:
    """Each address in one spelling, and all that mean this machine as `localhost`."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    address = getattr(address, "ipv4_mapped", None) or address
    return "localhost" if address.is_loopback or address.is_unspecified else str(address)


async def require_host(request: Request, rooms: Rooms, room_id: str) -> Room:
    room = await rooms.outline(room_id)
    if not room.is_host(bearer(request)):
        raise Refusal("not_host", "That is not this room's host key.")
    return room


async def read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise Refusal(
                        "too_large", "That is over the limit of {size}.", size=file_size(limit)
                    )
    except TimeoutError:
        raise Refusal(
            "bad_request", "The upload took over {seconds} seconds.", seconds=BODY_SECONDS
        ) from None
    return bytes(body)


async def read_json(request: Request, model: type[Model], limit: int = MAX_JSON_BYTES) -> Model:
    """The body, whatever its Content-Type says. No body is an empty object."""
    data = await read_body(request, limit) or b"{}"
    try:
        return model.model_validate_json(data.decode("utf-8-sig", "replace"))
    except ValidationError as error:
        raise Refusal.of_invalid("bad_request", error) from None
