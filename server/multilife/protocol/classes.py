"""What the routes say about classes. docs/protocol.md explains each field."""

from typing import NotRequired

from typing_extensions import TypedDict

from multilife.protocol.puzzles import ClassOutline, PlacedCells, PuzzleOutline, Tally


class ClassPage(ClassOutline):
    """`name` and `work` are the asker's own, and are null unless they have joined.

    `listed` says that the teacher gave that name, and `unclaimed` that its code was never used.
    """

    puzzles: list[PuzzleOutline]
    closed: bool
    teaching: bool
    name: str | None
    work: dict[str, Tally] | None
    listed: bool
    unclaimed: bool


class Sitting(TypedDict):
    """A pupil's keys. `drop_key` only hands work in. `code` is for one who did not type it."""

    class_id: str
    pupil: str
    name: str
    key: str
    drop_key: str
    code: NotRequired[str]


class Pupil(TypedDict):
    """`player` is the id of the player who joined as them, or else the same as `id`."""

    id: str
    player: str
    name: str
    number: int
    code: str
    work: dict[str, Tally]


class PupilBoard(TypedDict):
    """The puzzle that a pupil last had open, with their answer as it stood."""

    pupil: str
    puzzle: str
    placements: list[PlacedCells]
    seen_at: float
    stuck: bool


class Register(TypedDict):
    """A class's pupils. `count` is of them all, and `since` asks for only what changes next."""

    pupils: list[Pupil]
    boards: list[PupilBoard]
    count: int
    since: int
    now: float


class NameList(TypedDict):
    """A list's names: those that are new, and those that the class had. `skipped` are its lines
    that were not read as names."""

    added: list[str]
    known: list[str]
    skipped: list[str]
