"""Every text message that the server sends down a socket."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from multilife.protocol.rooms import Area, MatchRoom, RoomMessage, StatusMessage, Tag
from multilife.refusals import Refused

PROTOCOL = 1

Reaction = Literal["hello", "nice", "wow", "oops", "thanks", "good_game"]


class Covered(TypedDict):
    """What a bot placed for a player who was gone."""

    placements: int
    cost: int


class Answer(Tag, total=False):
    """What an `ok` adds, by its command."""

    species: int
    token: str
    player: str
    seat: int | None
    home: Area
    covered: Covered
    rated: bool
    placed: int
    cost: int
    energy: float
    last_growth: int | None


class Ok(Answer):
    type: Literal["ok"]
    id: NotRequired[int | str]


class ErrorReply(Refused):
    type: Literal["error"]
    id: NotRequired[int | str]


class Unseated(TypedDict):
    type: Literal["unseated"]


class Seated(TypedDict):
    """The lobby has given this connection another seat, or has moved its home."""

    type: Literal["seated"]
    species: int
    seat: int
    home: Area


class Team(TypedDict):
    """What a team's members have just done, each as `[seat, x, y]`."""

    type: Literal["team"]
    aims: NotRequired[list[tuple[int, int, int]]]
    marks: NotRequired[list[tuple[int, int, int]]]
    placed: NotRequired[list[tuple[int, int, int]]]


class Reacted(TypedDict):
    type: Literal["reaction"]
    name: str
    species: int
    seat: int | None
    reaction: Reaction


class Pointer(TypedDict):
    """Where someone in a sandbox points, and their selection. A host with no seat has no name."""

    type: Literal["pointer"]
    player: str
    name: str
    species: int
    at: tuple[int, int] | None
    selection: tuple[int, int, int, int] | None


class JsonDiff(TypedDict):
    type: Literal["diff"]
    seq: int
    generation: int
    cells: list[tuple[int, int, int]]


class JsonSnapshot(TypedDict):
    type: Literal["snapshot"]
    seq: int
    generation: int
    width: int
    height: int
    cells: list[tuple[int, int, int]]
    ground: list[str]


Reply = Ok | ErrorReply
Notice = Seated | Team | Reacted | Pointer


class CensusMessage(TypedDict):
    """For a viewer with `?lean=true`, in place of a status in which only figures have changed.

    A row has those of `energy`, `last_growth`, `population`, `ground` and `score` that its entry
    in the last status has, in that order.
    """

    type: Literal["census"]
    generation: int
    spectators: int
    seats: list[list[object]]
    players: list[list[object]]
    paid: NotRequired[list[list[int]]]


Message = RoomMessage | MatchRoom | StatusMessage | CensusMessage | Reply | Unseated | Notice
JsonFrame = JsonSnapshot | JsonDiff  # only in the json encoding
