"""What the routes say to the server's host. Times are seconds since 1970."""

from typing import Literal

from typing_extensions import TypedDict

from multilife.protocol.players import NamedPlayer
from multilife.protocol.rooms import Mode, Phase
from multilife.refusals import Wording

Moderated = Literal["players", "rooms", "puzzles", "maps"]


class AdminSession(TypedDict):
    key: str


class RoomGlance(TypedDict):
    """`people` are those who hold its seats, by their ids in the room."""

    title: str
    mode: Mode
    phase: Phase
    present: int
    people: list[NamedPlayer]


class Entry(TypedDict):
    """A room's name is its id. Only a room that is not damaged has `room`."""

    kind: Moderated
    id: str
    name: str
    used_at: float
    hidden: bool
    author: NamedPlayer | None
    room: RoomGlance | None


class Report(TypedDict):
    """`shown` is the name, the title or a room's names, as they were first reported."""

    entry: Entry
    count: int
    shown: str
    notes: list[str]


class Deletion(TypedDict):
    kind: Moderated
    id: str
    name: str
    until: float


class NodeLoad(TypedDict):
    """Of the node that answers, in default matches. A null capacity is no limit."""

    load: float
    capacity: float | None
    viewers: int


class Storage(TypedDict):
    """Only a data folder knows its `free_bytes`."""

    bytes: int
    free_bytes: int | None
    counts: dict[str, int]


class Backups(TypedDict):
    """The daily ones. `keeps` is 0 if the server makes none."""

    keeps: int
    count: int
    latest_at: float | None
    bytes: int
    problem: Wording | None


class Overview(TypedDict):
    """`reports` has the most reported of the `reported`, and `deletions` the latest."""

    node: NodeLoad
    nodes: int
    rooms_running: int
    storage: Storage
    backups: Backups
    undo_days: int
    reported: int
    reports: list[Report]
    deletions: list[Deletion]
