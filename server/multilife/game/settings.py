"""A room's settings."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, cast

from pydantic import BaseModel, ConfigDict, Field, model_validator

from multilife.life.rules import Rule
from multilife.protocol.rooms import Mode, Settings

Side = Annotated[int, Field(ge=16, le=1024)]
TickMs = Annotated[int, Field(ge=20, le=2000)]
Level = Literal[
    "none",
    "easy",
    "normal",
    "hard",
    "level1",
    "level2",
    "level3",
    "level4",
    "level5",
    "level6",
    "level7",
    "level8",
]

SEEDS = 2**32
SANDBOX_DEFAULTS = {"rule": "classic", "width": 100, "height": 100, "tick_ms": 50, "bots": "none"}


def bot_name(level: str) -> str:
    return f"{level.replace('level', 'level ').capitalize()} bot"


class RoomSettings(BaseModel):
    """The defaults here are a match's."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    mode: Mode = "match"
    rule: Rule = "fair"
    width: Side = 128
    height: Side = 128
    tick_ms: TickMs = 100
    generations: Annotated[int, Field(ge=50, le=36_000)] = 1800  # a sandbox never ends
    bots: Level = "normal"
    seed: Annotated[int, Field(ge=0, lt=SEEDS)] = 0
    listed: bool = False

    @classmethod
    def restore(cls, stored: Mapping[str, Any]) -> Self:
        """Settings that were let in once stand, whatever today's limits are."""
        return cast(Self, cls.model_construct(**stored))

    def describe(self) -> Settings:
        return cast(Settings, self.__dict__.copy())

    def as_sandbox(self) -> "RoomSettings":
        """An unlisted sandbox in which this room's board would run the same."""
        kept = self.model_dump(include={"rule", "width", "height", "tick_ms"})
        return RoomSettings(mode="sandbox", **kept)

    @model_validator(mode="before")
    @classmethod
    def _sandbox_defaults(cls, given: Any) -> Any:
        is_sandbox = isinstance(given, dict) and given.get("mode") == "sandbox"
        return SANDBOX_DEFAULTS | given if is_sandbox else given

    @model_validator(mode="after")
    def _match_has_four_equal_quadrants(self) -> Self:
        for name, side in (("width", self.width), ("height", self.height)):
            if self.mode == "match" and (side % 2 or not 64 <= side <= 256):
                raise ValueError(f"{name}: in a match it is even and 64 to 256, not {side}")
        return self
