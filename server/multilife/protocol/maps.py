"""What the routes say about maps. docs/protocol.md explains each field."""

from typing import NotRequired

from typing_extensions import TypedDict

from multilife.life.terrain import Hill


class MapOutline(TypedDict):
    """Only the game's own maps have a `lesson`, and only those `in_play` are ever rated."""

    id: str
    title: str
    lesson: NotRequired[str]
    in_play: bool


class Map(MapOutline):
    rock: tuple[str, ...]
    hills: tuple[Hill, ...]
