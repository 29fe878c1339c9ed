"""What the routes say about players. docs/protocol.md explains each field."""

from typing_extensions import TypedDict

from multilife.protocol.rooms import MatchKind, RoomSummary


class NamedPlayer(TypedDict):
    id: str
    name: str


class NewPlayer(NamedPlayer):
    """The key is given this once. The server keeps only its digest."""

    key: str


class PlayedMatch(TypedDict):
    """One player's part in a finished match. `replay` is null once the replay has been deleted."""

    replay: str | None
    room: str
    finished_at: int
    kind: MatchKind
    name: str
    species: int
    place: int
    ground: int
    area: int
    placements: int
    left: bool
    rating_change: int | None


class Profile(NamedPlayer):
    """`matches` has the latest first, and only the public ones unless the key was given."""

    rating: int | None
    provisional: bool
    rated_matches: int
    best_level: int | None
    matches: list[PlayedMatch]


class Leader(NamedPlayer):
    rating: int
    provisional: bool
    rated_matches: int


class Leaderboard(TypedDict):
    """Each list has the best first. Both are empty unless it is `shown`."""

    people: list[Leader]
    programs: list[Leader]
    shown: bool


class HostKey(TypedDict):
    host_token: str | None


class PlayerRoom(RoomSummary, HostKey):
    """A room that a player hosts, or holds a seat in."""

    seated: bool
