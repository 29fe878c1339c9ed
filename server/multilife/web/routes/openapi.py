"""/openapi.json, with the socket's messages. FastAPI's own would be made on the event loop."""

from functools import cache
from typing import Any

import orjson
from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from multilife.live.load import offload
from multilife.protocol.messages import JsonFrame, Message, Reply
from multilife.protocol.rooms import Settings, Status, Tag
from multilife.refusals import Refused
from multilife.wire.commands import COMMANDS

router = APIRouter()

MORE_TYPES: dict[str, TypeAdapter[Any]] = {
    "Command": COMMANDS,
    "JsonFrame": TypeAdapter(JsonFrame),
    "Message": TypeAdapter(Message),
    "Refused": TypeAdapter(Refused),
    "Reply": TypeAdapter(Reply),
    "Settings": TypeAdapter(Settings),
    "Status": TypeAdapter(Status),
    "Tag": TypeAdapter(Tag),
}
REFUSAL = {
    "description": "A refusal",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refused"}}},
}


def describe(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(title=app.title, version=app.version, routes=app.routes)
    schemas = document["components"]["schemas"]
    for operation in (each for path in document["paths"].values() for each in path.values()):
        operation["responses"].pop("422", None)  # FastAPI's own error is never sent
        operation["responses"]["default"] = REFUSAL
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    for name, adapter in MORE_TYPES.items():
        schema = adapter.json_schema(ref_template="#/components/schemas/{model}")
        schemas |= schema.pop("$defs", {}) | {name: schema}
    for command in schemas["Command"]["discriminator"]["mapping"].values():
        required = schemas[command.rpartition("/")[2]].setdefault("required", [])
        required.append("type")  # its default is only for the server's own code
    return document


@router.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
async def openapi_page(request: Request) -> Response:
    page = await offload.for_request(offload.LONG, _page, request.app)
    return Response(page, media_type="application/json")


@cache
def _page(app: FastAPI) -> bytes:
    return orjson.dumps(describe(app))
