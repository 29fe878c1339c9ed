"""A finished match, as the JSON document that is stored, served and downloaded.

A replay is checked against its own figures and against fixed bounds, never against today's
figures, so tuning them cannot make an old one fail.
"""

import itertools
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)

from multilife.game.commands import MAX_CELLS, PastName, Species
from multilife.game.journal import Entry, Playback
from multilife.game.match.history import MatchHistory
from multilife.game.match.roster import Roster, final_place
from multilife.game.placing.figures import MAX_HOMES, Figures, Home
from multilife.game.ranking import rank
from multilife.game.replays.damage import damage_in
from multilife.game.replays.upgrades import format_for, upgrade
from multilife.game.seating.seats import GUEST
from multilife.game.settings import MAX_GENERATIONS, RoomSettings
from multilife.game.stored import BySpecies
from multilife.game.updates import Edit
from multilife.life.board import Board
from multilife.life.rules import SPECIES
from multilife.life.terrain import Terrain
from multilife.maps.catalogue import OPEN
from multilife.protocol.players import PlayedMatch
from multilife.protocol.rooms import MatchKind, SeatKind
from multilife.refusals import Note

MAX_PLACEMENTS = 10_000  # the longest match can pay for 4,500
MAX_ROWS = 128
MAX_SAMPLES = 36_001  # one for each generation of the longest match

Count = Annotated[int, Field(ge=0, le=2**31)]
Samples = Annotated[list[BySpecies], Field(max_length=MAX_SAMPLES, fail_fast=True)]
Points = Annotated[int, Field(ge=-100_000, le=100_000)]


class Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, json_schema_serialization_defaults_required=True)


class ReplaySettings(RoomSettings):
    """Those of a match that was played, perhaps on a server that knows more settings."""

    model_config = ConfigDict(extra="ignore", json_schema_serialization_defaults_required=True)

    title: Annotated[str, Field(exclude=True)] = ""  # a replay goes further than its room
    bots: Annotated[str, Field(max_length=24)] = "normal"  # type: ignore[assignment]
    terrain: Terrain | None = None
    generations: Annotated[int, Field(ge=1, le=MAX_GENERATIONS)] = 1800  # a host may cut it short


class ReplaySeat(Part):
    """Whoever had a species at the end."""

    species: Species
    name: PastName | Literal[""]
    kind: SeatKind


class ReplayRow(Part):
    """A row of the result, as a finished `status` has it."""

    name: PastName
    kind: Literal["player", "bot"]
    level: Annotated[str, Field(max_length=24)] | None = None
    species: Species
    seat: Count
    place: Count = 0
    ground: Count = 0
    score: Count = 0
    placements: Count = 0
    spent: Count = 0
    player: Annotated[str, Field(max_length=64)] | None = None
    held: Annotated[list[tuple[Count, Count]], Field(max_length=2048, fail_fast=True)] = []
    left: bool = False
    stood: Annotated[int, Field(ge=1, le=4)] | None = None
    rating: Points | None = None
    rating_change: Points | None = None
    provisional: bool = False


class ReplayPlacement(Part):
    """`by` is its maker's index in the result."""

    generation: Count
    species: Species
    cost: Count
    by: Count
    cells: Annotated[
        list[tuple[Count, Count]], Field(min_length=1, max_length=MAX_CELLS, fail_fast=True)
    ]


class Replay(Part):
    format: int
    finished_at: Annotated[int, Field(ge=0, le=2**40)]  # seconds since 1970
    settings: ReplaySettings
    figures: Figures
    seats: Annotated[list[ReplaySeat], Field(min_length=4, max_length=4, fail_fast=True)]
    result: Annotated[list[ReplayRow], Field(max_length=MAX_ROWS, fail_fast=True)]
    placements: Annotated[list[ReplayPlacement], Field(max_length=MAX_PLACEMENTS, fail_fast=True)]
    # The rest follows from the above, and is there for readers that don't run the rules.
    homes: Annotated[list[Home], Field(max_length=MAX_HOMES, fail_fast=True)] = []
    winners: Annotated[list[int], Field(max_length=MAX_ROWS, fail_fast=True)] = []
    every: int = 1
    ground: Samples = []
    scores: Samples = []  # where there are hills

    @model_validator(mode="before")
    @classmethod
    def _in_todays_format(cls, given: Any) -> Any:
        return upgrade(given) if isinstance(given, dict) else given

    @model_validator(mode="after")
    def _could_have_happened(self) -> Self:
        settings = self.settings
        generations = [placed.generation for placed in self.placements]
        cells = (cell for placed in self.placements for cell in placed.cells)
        if settings.mode != "match" or tuple(seat.species for seat in self.seats) != SPECIES:
            raise ValueError(
                Note("The replay is damaged: it is not of a match between four species.")
            )
        if generations != sorted(generations) or max(generations, default=0) > settings.generations:
            raise ValueError(
                Note("The replay is damaged: its placements are not in order in the match.")
            )
        if any(x >= settings.width or y >= settings.height for x, y in cells):
            raise ValueError(Note("The replay is damaged: a cell is off the board."))
        if (settings.map == OPEN) != (settings.terrain is None):
            raise ValueError(Note("The replay is damaged: its map is missing."))
        if settings.terrain and _lands_on(self.placements, settings.world.rock()):
            raise ValueError(Note("The replay is damaged: a cell is on rock."))
        if any(len(placed.cells) > self.figures.energy.max for placed in self.placements):
            raise ValueError(
                Note("The replay is damaged: nobody could have paid for one of its shapes.")
            )
        if not all(_lies_on_board(home, settings) for home in self.figures.homes):
            raise ValueError(Note("The replay is damaged: a home is off the board."))
        makers = dict(enumerate(row.species for row in self.result))
        if any(makers.get(placed.by) != placed.species for placed in self.placements):
            raise ValueError(
                Note("The replay is damaged: a shape was placed by nobody who played.")
            )
        return self

    @model_validator(mode="wrap")
    @classmethod
    def _in_a_players_words(cls, given: Any, check: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return check(given)
        except ValidationError as error:
            if note := damage_in(error):
                raise ValueError(note) from None
            raise

    @classmethod
    def of(
        cls,
        settings: RoomSettings,
        figures: Figures,
        roster: Roster,
        history: MatchHistory,
        final: Board,
        now: float,
    ) -> "Replay":
        width, order = settings.width, roster.order()
        placements = [
            ReplayPlacement(
                generation=generation,
                species=edit.state,
                cost=edit.cost,
                by=order.index(edit.by or 0),
                cells=[(index % width, index // width) for index in edit.cells.tolist()],
            )
            for generation, edit in history.placements()
        ]
        result = [ReplayRow(**row) for row in roster.result()]
        replay = cls.model_construct(
            format=format_for(settings),
            finished_at=int(now),
            settings=ReplaySettings.restore({**settings.__dict__, "rounds": 1, "maps": []}),
            figures=figures,
            seats=[_last_holder(result, species) for species in SPECIES],
            result=result,
            placements=placements,
        )
        replay._sum_up(history, final)
        return replay

    def played(self, replay_id: str, room_id: str, kind: MatchKind) -> dict[str, PlayedMatch]:
        """What each player's list of matches gains. A guest has no list."""
        return {
            row.player: {
                "replay": replay_id,
                "room": room_id,
                "finished_at": self.finished_at,
                "kind": kind,
                "name": row.name,
                "species": row.species,
                "place": row.place,
                "ground": row.ground,
                "area": self.settings.width * self.settings.height,
                "placements": row.placements,
                "left": row.left,
                "rating_change": row.rating_change,
            }
            for row in self.result
            if row.player and not row.player.startswith(GUEST)
        }

    def playback(self) -> Playback:
        world = self.settings.world
        return Playback(world.empty(), 0, world, self._journal())

    def board_at(self, generation: int) -> Board:
        return self.playback().board_at(generation)

    def recount(self) -> None:
        """Work out again what follows from the placements, which an upload might misstate."""
        history, end = MatchHistory(self.settings), self.settings.generations
        self._sum_up(
            history, history.catch_up(self.settings.world.empty(), 0, self._journal(), end)
        )

    def _sum_up(self, history: MatchHistory, final: Board) -> None:
        scores, ground = final.scores(), final.ground_held()
        ranking = rank(scores, self.settings.teams)
        self.homes, self.winners = list(self.figures.homes), ranking.winners
        self.every, self.ground, self.scores = history.every, history.ground, history.scores
        for index, row in enumerate(self.result):
            costs = [placed.cost for placed in self.placements if placed.by == index]
            row.placements, row.spent = len(costs), sum(costs)
            row.ground, row.score = ground[row.species - 1], scores[row.species - 1]
            row.place = final_place(ranking, row.species, row.stood)
        self._sort_result()

    def _sort_result(self) -> None:
        order = sorted(range(len(self.result)), key=lambda index: self.result[index].place)
        self.result = [self.result[index] for index in order]
        for placed in self.placements:
            placed.by = order.index(placed.by)

    def _journal(self) -> list[Entry]:
        return journal_of(self.placements, self.settings.width)


def journal_of(placements: list[ReplayPlacement], width: int) -> list[Entry]:
    journal = []
    for generation, group in itertools.groupby(placements, lambda p: p.generation):
        edits = tuple(Edit(p.species, np.array(p.cells) @ (1, width), p.cost, p.by) for p in group)
        journal.append(Entry(generation, generation > 0, edits))
    return journal


def _lands_on(placements: list[ReplayPlacement], mask: NDArray[np.bool_]) -> bool:
    return any(mask[y, x] for placed in placements for x, y in placed.cells)


def _lies_on_board(home: Home, settings: RoomSettings) -> bool:
    across = 0 <= home.x < home.x + home.width <= settings.width
    down = 0 <= home.y < home.y + home.height <= settings.height
    return across and down and home.species in SPECIES


def _last_holder(result: list[ReplayRow], species: int) -> ReplaySeat:
    stayed = (row for row in result if row.species == species and not row.left)
    if row := next(stayed, None):
        return ReplaySeat(species=species, name=row.name, kind=row.kind)
    return ReplaySeat(species=species, name="", kind="empty")
