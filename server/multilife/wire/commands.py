"""Reads what a client sends."""

from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypeAliasType

from multilife.game.commands import (
    Aim,
    Change,
    Command,
    Join,
    Leave,
    Mark,
    Ping,
    Place,
    Point,
    Quote,
    React,
    Rename,
    Resync,
)
from multilife.game.controls import AnyControl
from multilife.refusals import Refusal

# The name is for the OpenAPI page.
Control = TypeAliasType("Control", Annotated[AnyControl, Field(discriminator="action")])

COMMANDS: TypeAdapter[Command] = TypeAdapter(
    Annotated[
        Join
        | Leave
        | Rename
        | Place
        | Change
        | Point
        | Quote
        | Control
        | Aim
        | Mark
        | React
        | Resync
        | Ping,
        Field(discriminator="type"),
    ]
)


def parse_command(message: str | bytes, limit: int) -> Command:
    if isinstance(message, bytes):
        raise Refusal("bad_message", "A command is a JSON text message, not a binary one.")
    if (size := len(message.encode())) > limit:
        raise Refusal(
            "too_large", "A message has at most {most} bytes, not {size}.", most=limit, size=size
        )
    try:
        return COMMANDS.validate_json(message)
    except ValidationError as error:
        raise Refusal.of_invalid("bad_message", error) from None


def salvage_id(message: str | bytes) -> int | str | None:
    """The id of a message that was refused, if it has a usable one."""
    try:
        return Command.model_validate_json(message).id
    except ValidationError:
        return None
