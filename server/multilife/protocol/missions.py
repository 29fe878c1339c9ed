"""What the routes and a room say about missions. docs/protocol.md explains each field."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from multilife.refusals import Wording

Measure = Literal["ground", "points", "hills", "lead", "safe"]
Region = tuple[int, int, int, int]  # x, y, width and height. It may run over an edge, and wrap.


class MissionOutline(TypedDict):
    """`rival` is the level of the strongest bot that it is against, if any thinks for itself."""

    id: str
    title: str
    map: str
    chapter: str
    goal: str
    measure: Measure
    seconds: int
    rival: str | None


class Briefing(MissionOutline):
    """`medals` has the least figure for bronze, silver and gold."""

    number: int
    briefing: str
    tip: str
    regions: list[Region]
    medals: tuple[int, int, int]
    only_stamps: bool
    next: str | None


class MissionProgress(TypedDict):
    """`medal` is what `figure` is worth, from 0 to 3. `reasons` explain a result below gold."""

    figure: int
    medal: int
    reasons: NotRequired[list[Wording]]


class MissionRoom(TypedDict):
    """A mission's new room, and the token of its one seat."""

    id: str
    token: str
