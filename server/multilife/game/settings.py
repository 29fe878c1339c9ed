"""A room's settings."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from multilife.life.rules import Rule

Side = Annotated[int, Field(ge=16, le=1024)]
TickMs = Annotated[int, Field(ge=20, le=2000)]


class RoomSettings(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    mode: Literal["sandbox"] = "sandbox"
    rule: Rule = "classic"
    width: Side = 100
    height: Side = 100
    tick_ms: TickMs = 50
    bots: Literal["none"] = "none"
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    listed: bool = False
