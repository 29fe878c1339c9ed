"""What a room says about itself. docs/protocol.md explains each field."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from multilife.life.rules import Rule
from multilife.life.terrain import Terrain
from multilife.protocol.missions import Briefing, MissionProgress
from multilife.refusals import Refused

Cell = tuple[int, int]
Mode = Literal["match", "sandbox"]
Phase = Literal["stopped", "lobby", "countdown", "running", "finished"]
MatchKind = Literal["private", "public", "lesson", "showcase", "mission"]
# Where else a room can be found, besides by its id. An `unfinished` match has ratings at stake.
Listing = Literal["", "listed", "public", "unfinished"]
Replacement = Literal["clear", "glider", "random", "reset", "load", "jump", "undo", "redo"]
SeatKind = Literal["player", "bot", "empty"]


class Settings(TypedDict):
    mode: Mode
    title: str
    rule: Rule
    rulestring: str
    width: int
    height: int
    tick_ms: int
    generations: int
    bots: str
    seed: int
    listed: bool
    species: Literal[2, 4]
    team_size: int
    party: bool
    map: str
    rounds: int
    maps: list[str]


class Tag(TypedDict, total=False):
    """A shape's price in a match, and the growth charge by which a repeat is told."""

    price: int
    growth: int


class Stamp(Tag):
    id: str
    name: str
    hint: str
    cells: list[Cell]


class Area(TypedDict):
    x: int
    y: int
    width: int
    height: int


class Home(Area):
    species: int


class WholeSettings(Settings):
    terrain: NotRequired[Terrain]  # the open map has none


class EnergyFigures(TypedDict):
    start: float
    gain: float
    max: float


class PriceFigures(TypedDict):
    minimum: int
    repeat: int
    max_growth: int
    trial_generations: int
    ground_per_energy: int
    cells_per_energy: int


class MatchFigures(TypedDict):
    homes: list[Home]
    reach: int
    energy: EnergyFigures
    prices: PriceFigures


class RoomMessage(WholeSettings):
    type: Literal["room"]
    protocol: int
    id: str
    stamps: list[Stamp]
    golly_rule: str


class SeriesRow(TypedDict):
    """One player's score over a room's matches."""

    player: str
    name: str
    played: int
    wins: int


class CupRow(TypedDict):
    """`gained` and `place_before` are of the last round, before which a newcomer had no place."""

    player: str
    name: str
    points: int
    wins: int
    place: int
    gained: int
    place_before: int | None


class CupRound(TypedDict):
    replay: str
    map: str
    title: str  # of that map


class CupStatus(TypedDict):
    """`round` is the one that is coming, is being played, or whose result stands."""

    round: int
    rounds: int
    finished: bool
    standings: list[CupRow]
    played: list[CupRound]


class Origin(TypedDict):
    """The moment of a replay that a retry goes on from."""

    replay: str
    generation: int


class AboutKind(TypedDict):
    kind: MatchKind
    retry: NotRequired[bool]
    origin: NotRequired[Origin]


class MatchRoom(RoomMessage, MatchFigures, AboutKind):
    """The `room` message of a match. `series` is the score as this match began."""

    series: list[SeriesRow]
    mission: NotRequired[Briefing]


class Occupant(TypedDict):
    """Who has a seat, and its energy at the status's generation. `level` is a room's bot's."""

    species: int
    name: str
    kind: SeatKind
    level: NotRequired[str]
    energy: float


class SeatStatus(Occupant):
    last_growth: NotRequired[int | None]
    player: NotRequired[str]
    away: NotRequired[bool]
    idle: NotRequired[bool]


class BenchStatus(TypedDict):
    """Someone who is in the next match."""

    player: str
    name: str
    away: bool


class Wishes(TypedDict):
    """What a party's host has asked for: a count of species, and the least size of a team."""

    species: Literal[2, 4, "auto"]
    team_size: int


class SpeciesStatus(Occupant):
    """One species, and its first seat that someone holds."""

    last_growth: int | None
    population: int
    ground: int
    score: NotRequired[int]  # where hills make it differ from `ground`
    held: bool
    away: bool
    open: bool


class ResultRow(TypedDict):
    """One player's or bot's part in a finished match. A room's own bot has no `player`."""

    name: str
    kind: Literal["player", "bot"]
    level: str | None
    species: int
    seat: int
    place: int
    ground: int
    score: int
    placements: int
    spent: int
    player: str | None
    held: list[tuple[int, int]]
    left: bool
    stood: int | None
    rating: int | None
    rating_change: int | None
    provisional: bool


class Replaced(TypedDict):
    """What last replaced a sandbox's board, and the `seq` of its snapshot.

    `board` is the number of the board that it put up, which stays the same through undo and redo.
    """

    action: Replacement
    seq: int
    board: NotRequired[int]


class Status(TypedDict):
    phase: Phase
    generation: int
    spectators: int
    locked: bool
    paused: bool
    seats: list[SpeciesStatus]
    players: list[SeatStatus]
    paid: NotRequired[list[list[int]]]  # by each hill, to each species
    outage: NotRequired[Refused]  # why it is paused
    paused_by_host: NotRequired[bool]
    ended_by_host: NotRequired[bool]
    cup: NotRequired[CupStatus]
    countdown: NotRequired[int]
    waiting: NotRequired[bool]
    muted: NotRequired[bool]
    host: NotRequired[str]
    host_gone: NotRequired[bool]
    undecided: NotRequired[list[int]]
    bench: NotRequired[list[BenchStatus]]
    wishes: NotRequired[Wishes]
    series: NotRequired[list[SeriesRow]]
    rated: NotRequired[bool]
    suits: NotRequired[int]
    mission: NotRequired[MissionProgress]
    winners: NotRequired[list[int]]
    replay: NotRequired[str]
    result: NotRequired[list[ResultRow]]
    undo: NotRequired[int]
    redo: NotRequired[int]
    replaced: NotRequired[Replaced]


class StatusMessage(Status):
    type: Literal["status"]


class RoomSummary(Settings, Status):
    """A room as the HTTP routes describe it."""

    id: str


class NewRoom(Settings):
    id: str
    host_token: str


class HistoryPlacement(TypedDict):
    generation: int
    species: int
    x: int
    y: int
    cells: int
    cost: int


class History(TypedDict):
    """A match so far. `ground` is sampled each `every` generations."""

    every: int
    ground: list[tuple[int, int, int, int]]
    scores: NotRequired[list[tuple[int, int, int, int]]]  # the same, where there are hills
    placements: list[HistoryPlacement]
