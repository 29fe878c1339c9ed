"""What the routes say about players. docs/protocol.md explains each field."""

from typing_extensions import TypedDict

from multilife.protocol.rooms import MatchKind, RoomSummary


class NamedPlayer(TypedDict):
    id: str
    name: str


class NewPlayer(NamedPlayer):
    """The key is given this once. The server keeps only its digest."""

    key: str


class NewDevice(NewPlayer):
    """`recovery_code` takes the place of the one that was used. It is null after a link."""

    recovery_code: str | None


class Device(TypedDict):
    id: str
    name: str
    last_seen: int
    current: bool


class Ticket(TypedDict):
    token: str


class Recovery(TypedDict):
    """When the player's recovery code was made, and whether they have work to lose."""

    made_at: int | None
    has_work: bool


class Keeping(TypedDict):
    """The days without use after which things are deleted. Null is never."""

    empty_days: float
    room_days: float | None
    player_days: float | None
    undo_days: int  # for which the server's host can bring back what they deleted
    backups: int  # how many daily ones the server keeps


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
