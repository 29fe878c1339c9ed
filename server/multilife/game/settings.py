"""A room's settings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self, cast, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from multilife.game import layout
from multilife.life.rules import SPECIES, Rule
from multilife.life.rulestrings import LIFE, canonical
from multilife.life.terrain import Terrain
from multilife.life.world import World
from multilife.maps.catalogue import MAPS, OPEN
from multilife.names import is_rude
from multilife.printable import is_visible, printable
from multilife.protocol.rooms import Mode, Settings, WholeSettings
from multilife.refusals import Note, Refusal, if_past_limit

MIN_SIDE, MAX_SIDE = 16, 1024
MIN_TICK_MS, MAX_TICK_MS = 20, 2000
MIN_GENERATIONS, MAX_GENERATIONS = 50, 36_000

Side = Annotated[
    int,
    Field(ge=MIN_SIDE, le=MAX_SIDE),
    if_past_limit(
        Note(
            "A board's width and height are {least} to {most} cells.", least=MIN_SIDE, most=MAX_SIDE
        )
    ),
]
TickMs = Annotated[
    int,
    Field(ge=MIN_TICK_MS, le=MAX_TICK_MS),
    if_past_limit(Note("A tick lasts {least} to {most} ms.", least=MIN_TICK_MS, most=MAX_TICK_MS)),
]
TeamSize = Annotated[
    int,
    Field(ge=1, le=layout.MAX_TEAM),
    if_past_limit(Note("A team has 1 to {most} seats.", most=layout.MAX_TEAM)),
]
Generations = Annotated[
    int,
    Field(ge=MIN_GENERATIONS, le=MAX_GENERATIONS),
    if_past_limit(
        Note(
            "A match lasts {least} to {most} generations.",
            least=MIN_GENERATIONS,
            most=MAX_GENERATIONS,
        )
    ),
]
Level = Literal[
    "none",
    "easy",
    "normal",
    "hard",
    "level1",
    "level2",
    "level3",
    "level4",
    "level5",
    "level6",
    "level7",
    "level8",
]

MapId = Annotated[str, Field(max_length=64)]

MAX_ROUNDS = 10
Rounds = Annotated[
    int,
    Field(ge=1, le=MAX_ROUNDS),
    if_past_limit(Note("A cup has up to {most} rounds.", most=MAX_ROUNDS)),
]
RoundMaps = Annotated[list[MapId], Field(max_length=MAX_ROUNDS)]

TERRAIN = TypeAdapter(Terrain)
BOT_LEVELS: tuple[str, ...] = tuple(level for level in get_args(Level) if level != "none")

MAX_TITLE = 60
SEEDS = 2**32
MAX_TEAM_AREA = 512 * 256
MAX_CROWD_GENERATIONS = 9000  # with over eight seats, which bounds a replay's placements
SANDBOX_DEFAULTS = {"rule": "classic", "width": 100, "height": 100, "tick_ms": 50, "bots": "none"}


def bot_name(level: str) -> str:
    return f"{level.replace('level', 'level ').capitalize()} bot"


def _fit_to_show(title: str) -> str:
    if len(title := printable(title)) > MAX_TITLE:
        raise ValueError(Note("A title has up to {most} characters.", most=MAX_TITLE))
    if is_rude(title):
        raise ValueError(Note("That title could be read as rude. Please pick another."))
    return title if is_visible(title) else ""


def _runnable(spelling: str) -> str:
    if rulestring := canonical(spelling):
        return rulestring
    raise ValueError(
        Note(
            "A rulestring reads like B36/S23: the counts of neighbours that give a birth, from 1 "
            "to 8, and those with which a cell survives, from 0 to 8."
        )
    )


Title = Annotated[str, Field(max_length=1000), AfterValidator(_fit_to_show)]
Rulestring = Annotated[str, Field(max_length=100), AfterValidator(_runnable)]


def _from_the_server(terrain: object) -> Terrain | None:
    if terrain is not None and not isinstance(terrain, Terrain):
        raise ValueError(Note("A room takes a map by its id, as `map`."))
    return terrain


class RoomSettings(BaseModel):
    """The defaults here are a match's."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    mode: Mode = "match"
    title: Title = ""
    rule: Rule = "fair"
    rulestring: Rulestring = LIFE
    width: Side = 128
    height: Side = 128
    tick_ms: TickMs = 100
    generations: Generations = 1800  # a sandbox never ends
    bots: Level = "normal"
    seed: Annotated[int, Field(ge=0, lt=SEEDS)] = 0
    listed: bool = False
    species: Literal[2, 4] = 4
    team_size: TeamSize = 1
    party: bool = False  # it grows and shrinks to fit whoever comes
    map: MapId = OPEN
    rounds: Rounds = 1  # with more, it is a cup
    maps: RoundMaps = []  # of its rounds in turn. With none, they are all on `map`.
    # The map itself, which the room keeps
    terrain: SkipJsonSchema[Annotated[Terrain | None, PlainValidator(_from_the_server)]] = None

    @classmethod
    def restore(cls, stored: Mapping[str, Any]) -> Self:
        """Settings that were let in once stand, whatever today's limits are."""
        terrain = stored.get("terrain") and TERRAIN.validate_python(stored["terrain"])
        return cast(Self, cls.model_construct(**{**stored, "terrain": terrain}))

    @property
    def teams(self) -> tuple[int, ...]:
        """The species in play. Under `predator`, two must be such that neither eats the other."""
        if self.species == 4:
            return SPECIES
        return (1, 3) if self.rule == "predator" else (1, 2)

    @property
    def world(self) -> World:
        if self.map != OPEN and not self.terrain:
            raise Refusal("no_such_map", "There is no map with this id.")
        return World(self.rule, self.width, self.height, self.terrain, self.rulestring)

    @property
    def has_hills(self) -> bool:
        return bool(self.terrain and self.terrain.hills)

    def on(self, map_id: str, terrain: Terrain | None) -> Self:
        """These settings on another map. It may raise a `ValidationError`."""
        moved = self.model_validate({**self.describe(), "map": map_id, "terrain": terrain})
        # What was left out stays so: a party with no `species` fits them to its people.
        moved.model_fields_set.intersection_update(self.model_fields_set | {"map", "terrain"})
        return moved

    def reshaped(self, species: int, team_size: int) -> Self:
        width, height = layout.board_size(species, team_size)
        shape = {"species": species, "team_size": team_size, "width": width, "height": height}
        return self.model_copy(update=shape)

    def describe(self) -> Settings:
        """With the map's id, and not the map."""
        fields = self.__dict__.copy()
        del fields["terrain"]
        return cast(Settings, fields)

    def describe_whole(self) -> WholeSettings:
        """All that `restore` needs."""
        whole = cast(WholeSettings, self.describe())
        if self.terrain:
            whole["terrain"] = self.terrain
        return whole

    def as_sandbox(self) -> "RoomSettings":
        """An unlisted sandbox in which this room's board would run the same."""
        kept = self.model_dump(
            include={"title", "rule", "rulestring", "width", "height", "tick_ms"}
        )
        return RoomSettings(mode="sandbox", map=self.map, terrain=self.terrain, **kept)

    @model_validator(mode="before")
    @classmethod
    def _defaults(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        if isinstance(maps := given.get("maps"), list) and maps:
            given = {"map": maps[0]} | given
        if "terrain" not in given and (known := MAPS.get(str(given.get("map")))):
            given = given | {"terrain": known.terrain}
        if given.get("mode") == "sandbox":
            if isinstance(terrain := given.get("terrain"), Terrain):
                given = given | {"terrain": replace(terrain, hills=())}  # they pay only in a match
            return SANDBOX_DEFAULTS | given
        species, team_size = given.get("species", 4), given.get("team_size", 1)
        if species not in (2, 4) or team_size not in range(1, layout.MAX_TEAM + 1):
            return given  # its own field refuses it
        width, height = layout.board_size(int(species), int(team_size))
        return {"width": width, "height": height} | given

    @model_validator(mode="after")
    def _fits_its_seats(self) -> Self:
        has_teams = (self.species, self.team_size) != (4, 1)
        if self.mode == "sandbox":
            if self.rounds > 1 or self.maps:
                raise ValueError(Note("A cup is made of matches, not sandboxes."))
            if has_teams or self.party:
                raise ValueError(Note("Duels, teams and parties are for a match, not a sandbox."))
            return self
        if self.rulestring != LIFE:
            raise ValueError(Note("A match is played under B3/S23. Other rules are for a sandbox."))
        columns, rows = layout.grid(self.species, self.team_size)
        width, height = layout.board_size(self.species, self.team_size)
        if not {*self.maps} <= {*MAPS}:
            raise ValueError(Note("The maps of a cup's rounds must be the game's own."))
        is_mapped = self.terrain or {self.map, *self.maps} != {OPEN}
        if is_mapped and (self.width, self.height) != (width, height):
            raise ValueError(
                Note(
                    "A map has one tile for each seat, so this board must be {width} by {height}.",
                    width=width,
                    height=height,
                )
            )
        most = 512 if has_teams else 256
        across, down = (range(max(64, 16 * homes), most + 1, 2) for homes in (columns, rows))
        if self.width not in across:
            raise ValueError(
                Note(
                    "This match's width must be even and {least} to {most}, not {width}.",
                    least=across.start,
                    most=most,
                    width=self.width,
                )
            )
        if self.height not in down:
            raise ValueError(
                Note(
                    "This match's height must be even and {least} to {most}, not {height}.",
                    least=down.start,
                    most=most,
                    height=self.height,
                )
            )
        if self.width * self.height > MAX_TEAM_AREA:
            raise ValueError(Note("A match's board has at most {most} cells.", most=MAX_TEAM_AREA))
        if (self.party or columns * rows > 8) and self.generations > MAX_CROWD_GENERATIONS:
            raise ValueError(
                Note(
                    "A party, or a match of over eight seats, lasts up to {most} generations.",
                    most=MAX_CROWD_GENERATIONS,
                )
            )
        return self


class Changes(BaseModel):
    """What a host may change between matches. What is left out stays as it is."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    rule: Rule | None = None
    map: MapId | None = None
    rounds: Rounds | None = None
    maps: RoundMaps | None = None
    generations: Generations | None = None
    tick_ms: TickMs | None = None
    bots: Level | None = None
    species: Literal[2, 4, "auto"] | None = None
    team_size: TeamSize | None = None
