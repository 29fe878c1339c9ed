"""What a client can ask of a room."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from multilife.game.settings import TickMs

MAX_CELLS = 4096
MAX_NAME = 24

# Control and direction characters would let a name redraw a terminal or reverse its neighbours.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def _printable(name: str) -> str:
    name = _UNPRINTABLE.sub("", " ".join(name.split())).strip()
    if not 1 <= len(name) <= MAX_NAME:
        raise ValueError(f"a name has 1 to {MAX_NAME} printable characters, not {len(name)}")
    return name


Name = Annotated[str, AfterValidator(_printable)]
Species = Annotated[int, Field(ge=1, le=4)]
Token = Annotated[str, Field(max_length=200)]
Coordinate = Annotated[int, Field(ge=-(2**53), le=2**53)]
CommandId = Annotated[int, Field(ge=-(2**53), le=2**53)] | Annotated[str, Field(max_length=100)]


class Command(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    id: CommandId | None = None


class Join(Command):
    type: Literal["join"] = "join"
    name: Name | None = None
    species: Species | None = None
    token: Token | None = Field(None, repr=False)


class Leave(Command):
    type: Literal["leave"] = "leave"


class Rename(Command):
    type: Literal["rename"] = "rename"
    name: Name


class Place(Command):
    type: Literal["place"] = "place"
    cells: Annotated[list[tuple[Coordinate, Coordinate]], Field(fail_fast=True)]
    erase: bool = False
    species: Species | None = None
    host_token: Token | None = Field(None, repr=False)


class Control(Command):
    type: Literal["control"] = "control"
    action: Literal["start", "stop", "step", "speed", "clear", "glider", "random"]
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    tick_ms: TickMs | None = None
    host_token: Token | None = Field(None, repr=False)

    @model_validator(mode="after")
    def _speed_has_a_figure(self) -> Self:
        if self.action == "speed" and self.tick_ms is None:
            raise ValueError("speed needs tick_ms")
        return self


class Resync(Command):
    type: Literal["resync"] = "resync"


class Ping(Command):
    type: Literal["ping"] = "ping"
