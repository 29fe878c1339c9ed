"""Adds the socket's messages to /openapi.json, which by itself knows only the HTTP routes."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from multilife.protocol.messages import JsonFrame, Message, Reply
from multilife.protocol.rooms import Settings, Status, Tag
from multilife.wire.commands import COMMANDS

SOCKET_TYPES: dict[str, TypeAdapter[Any]] = {
    "Command": COMMANDS,
    "JsonFrame": TypeAdapter(JsonFrame),
    "Message": TypeAdapter(Message),
    "Reply": TypeAdapter(Reply),
    "Settings": TypeAdapter(Settings),
    "Status": TypeAdapter(Status),
    "Tag": TypeAdapter(Tag),
}


def describe_sockets(app: FastAPI) -> None:
    describe_routes = app.openapi

    def describe_all() -> dict[str, Any]:
        document = describe_routes()
        schemas = document["components"]["schemas"]
        for name, adapter in SOCKET_TYPES.items():
            schema = adapter.json_schema(ref_template="#/components/schemas/{model}")
            schemas |= schema.pop("$defs", {}) | {name: schema}
        for command in schemas["Command"]["discriminator"]["mapping"].values():
            required = schemas[command.rpartition("/")[2]].setdefault("required", [])
            required.append("type")  # its default is only for the server's own code
        return document

    app.openapi = describe_all  # type: ignore[method-assign]
