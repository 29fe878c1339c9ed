"""A room's header in storage: all of the room but its board. docs/storage.md has the rules.

These are the stored format, and so are the classes `Figures`, `Participant` and `Rating` that
they hold. They check no limit that a later release might tighten, and ignore fields that they
don't know. A header holds the digests of tokens, never the tokens.
"""

import base64
import zlib
from functools import lru_cache
from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from multilife.game.match.roster import Participant
from multilife.game.placing.figures import Figures
from multilife.game.ratings.rating import Rating
from multilife.game.settings import TERRAIN
from multilife.life.rules import Rule
from multilife.life.rulestrings import LIFE
from multilife.life.terrain import Terrain
from multilife.protocol.rooms import CupRound, Mode, Origin, Phase, Replaced, SeriesRow, Wishes
from multilife.refusals import Wording

Positive = Annotated[int, Field(ge=1)]
BySpecies = tuple[int, int, int, int]


class StoredSettings(TypedDict):
    mode: Mode
    rule: Rule
    width: Positive
    height: Positive
    tick_ms: Positive
    generations: Positive
    bots: str
    seed: int
    listed: bool
    species: Annotated[Literal[2, 4], Field(default=4)]
    team_size: Annotated[int, Field(ge=1, le=8, default=1)]
    party: Annotated[bool, Field(default=False)]
    map: Annotated[str, Field(default="open")]
    rounds: Annotated[Positive, Field(default=1)]
    maps: Annotated[list[str], Field(default_factory=list)]
    title: Annotated[str, Field(default="")]
    rulestring: Annotated[str, Field(default=LIFE)]


class StoredHolder(TypedDict):
    player: str
    name: str
    token_digest: str
    program: bool
    rating: NotRequired[Rating | None]
    device: NotRequired[str | None]
    named_by_host: NotRequired[bool]


class StoredSeat(TypedDict):
    species: Annotated[int, Field(ge=0, le=4)]  # 0 on the bench
    holder: StoredHolder | None
    sender: str | None
    dropped_at: float
    bot_wait: float
    level: NotRequired[str | None]


class StoredAccount(TypedDict):
    """One seat's energy, as it was at a generation, and what a bot has spent of it."""

    energy: float
    generation: int
    last_growth: int | None
    covered_placements: int
    covered_cost: int


class StoredLineup(Wishes):
    arranged: bool


class StoredSeries(TypedDict):
    rows: list[SeriesRow]
    played_at: float


class StoredEntrant(TypedDict):
    player: str
    name: str
    token_digest: str
    points: list[int]  # by round


class StoredCup(TypedDict):
    played: list[CupRound]
    entrants: list[StoredEntrant]  # the best first
    is_past: bool  # the room has gone on to another


class StoredHost(TypedDict):
    senders: list[str]
    player: str | None


class StoredMission(TypedDict):
    """Its goal's figure now, and the best that it has been, with the last generation of that."""

    id: str
    energy: float  # the player's, as they took over
    figure: int
    best: int
    best_at: int
    reasons: NotRequired[list[Wording]]


class StoredMatch(TypedDict):
    kind: str  # a name in `KINDS`
    origin: NotRequired[Origin | None]
    figures: Figures
    countdown: int
    waiting: bool
    accounts: list[StoredAccount]  # in the order of the seats
    participants: list[Participant]
    replay_id: str | None
    winners: NotRequired[list[int]]
    lineup: NotRequired[StoredLineup]
    muted: NotRequired[bool]
    host: NotRequired[StoredHost]
    paused: NotRequired[bool]
    full_length: NotRequired[int | None]  # of a match that its host has cut short
    # Its stakes have the rest.
    series: NotRequired[StoredSeries]
    cup: NotRequired[StoredCup]
    suits: NotRequired[int | None]
    unasked: NotRequired[list[str]]
    mission: NotRequired[StoredMission]


class StoredMoment(TypedDict):
    """A board that can be had back. The checkpoint holds it, and then any starting board."""

    generation: int
    has_start: bool
    began: Annotated[int, Field(default=0)]
    has_work: Annotated[bool, Field(default=True)]
    number: Annotated[int, Field(default=0)]


class StoredUndo(TypedDict):
    undo: list[StoredMoment]
    redo: list[StoredMoment]


class StoredSandbox(StoredUndo):
    replaced: Replaced | None
    began: Annotated[int, Field(default=0)]
    has_work: Annotated[bool, Field(default=True)]


class StoredRoom(TypedDict):
    settings: StoredSettings
    host_digest: str | None
    phase: Phase
    locked: bool
    seats: list[StoredSeat]
    terrain: NotRequired[str]
    match: NotRequired[StoredMatch]
    sandbox: NotRequired[StoredSandbox]
    # These let a room be described with no work on its board.
    generation: int
    population: BySpecies
    ground: BySpecies
    paid: NotRequired[list[list[int]]]
    spectators: int


@lru_cache(maxsize=1024)
def pack_terrain(terrain: Terrain) -> str:
    """A header is written with every move, and this is a twentieth of the JSON."""
    return base64.b64encode(zlib.compress(TERRAIN.dump_json(terrain))).decode()


@lru_cache(maxsize=1024)
def unpack_terrain(packed: str) -> Terrain:
    return TERRAIN.validate_json(zlib.decompress(base64.b64decode(packed)))
