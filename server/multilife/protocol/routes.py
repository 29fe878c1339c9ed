"""The answers of the HTTP routes that are about neither a room nor a player."""

from typing import NotRequired

from typing_extensions import TypedDict

from multilife.life.rules import Rule
from multilife.patterns.identify import Kind
from multilife.protocol.rooms import Cell, Tag
from multilife.refusals import Wording


class Found(TypedDict):
    """The id of a room or a replay."""

    id: str


class ShortCode(TypedDict):
    """It works for so many seconds from now."""

    code: str
    seconds: int


class Destination(TypedDict):
    """The page that a short code stands for."""

    path: str


class PatternOutline(TypedDict):
    """`rule` is set when the file names one of the four-species rules, and `rulestring` when it
    names any. `notes` are what to know about the file, and `note` is their messages as one text."""

    name: str
    rule: Rule | None
    rulestring: str | None
    torus: tuple[int, int] | None  # that it was made for
    width: int
    height: int
    note: str | None
    notes: list[Wording]


class Pattern(PatternOutline):
    cells: list[tuple[int, int, int]]


class Identified(TypedDict):
    """`shift` is how far a spaceship goes in a period. With no `kind`, `reason` says why."""

    kind: Kind | None
    period: int | None
    shift: Cell | None
    apgcode: str | None
    name: str | None
    reason: Wording | None


class LibraryEntry(Tag):
    """`shift` and `gain` are the distance and the cells of one period."""

    id: str
    name: str
    group: str
    description: str
    cells: list[Cell]
    aliases: NotRequired[list[str]]
    discoverer: NotRequired[str]
    period: NotRequired[int]
    shift: NotRequired[Cell]
    gain: NotRequired[int]
    lifespan: NotRequired[int]
    vanishes: NotRequired[bool]
