"""A finished match, as the JSON document that is stored, served and downloaded."""

import gzip
import itertools
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BaseModel, Field, model_validator

from multilife.game.commands import Name, Species
from multilife.game.history import MatchHistory
from multilife.game.journal import Entry
from multilife.game.match import Match
from multilife.game.prices import MAX_ENERGY
from multilife.game.reach import homes
from multilife.game.settings import RoomSettings
from multilife.game.updates import Edit
from multilife.life.board import Board
from multilife.store.base import FORMAT
from multilife.wire.messages import status_message

MAX_PLACEMENTS = 10_000  # the longest match can pay for 4,500

Count = Annotated[int, Field(ge=0, le=2**31)]


class Player(BaseModel):
    species: Species
    name: Name | Literal[""]
    kind: Literal["player", "bot", "empty"]


class Placed(BaseModel):
    generation: Count
    species: Species
    cost: Count
    cells: Annotated[
        list[tuple[Count, Count]], Field(min_length=1, max_length=MAX_ENERGY, fail_fast=True)
    ]


class Replay(BaseModel):
    format: int
    finished_at: Annotated[int, Field(ge=0, le=2**40)]  # seconds since 1970
    settings: RoomSettings
    seats: Annotated[list[Player], Field(min_length=4, max_length=4)]
    placements: Annotated[list[Placed], Field(max_length=MAX_PLACEMENTS, fail_fast=True)]
    # The rest follows from the above, and is there for readers that don't run the rules.
    homes: list[dict[str, int]] = []
    winners: list[int] = []
    every: int = 1
    ground: list[tuple[int, int, int, int]] = []

    @model_validator(mode="before")
    @classmethod
    def _not_from_the_future(cls, given: Any) -> Any:
        version = given.get("format") if isinstance(given, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise ValueError(
                f"this has format {version}, from a newer Multilife. This reads {FORMAT}"
            )
        return given

    @model_validator(mode="after")
    def _could_have_happened(self) -> Self:
        settings = self.settings
        generations = [placed.generation for placed in self.placements]
        cells = (cell for placed in self.placements for cell in placed.cells)
        if settings.mode != "match" or [seat.species for seat in self.seats] != [1, 2, 3, 4]:
            raise ValueError("a replay is of a match between species 1 to 4")
        if generations != sorted(generations) or max(generations, default=0) > settings.generations:
            raise ValueError("placements: their generations must be in order, and in the match")
        if any(x >= settings.width or y >= settings.height for x, y in cells):
            raise ValueError("placements: a cell is off the board")
        return self

    @classmethod
    def of(cls, match: Match, now: float) -> Self:
        width = match.settings.width
        placements = [
            Placed(
                generation=generation,
                species=edit.state,
                cost=edit.cost,
                cells=[(index % width, index // width) for index in edit.cells.tolist()],
            )
            for generation, edit in match.history.placements()
        ]
        replay = cls(
            format=FORMAT,
            finished_at=int(now),
            settings=match.settings,
            seats=status_message(match, 0)["seats"],
            placements=placements,
        )
        replay._sum_up(match.history, match.board)
        return replay

    def encode(self) -> bytes:
        return gzip.compress(self.model_dump_json().encode(), 6, mtime=0)

    def board_at(self, generation: int) -> Board:
        return self._history().replay(generation)

    def recount(self) -> None:
        """Work out again what follows from the placements, which an upload might misstate."""
        record = self._history()
        self._sum_up(record, record.replay(self.settings.generations))

    def _sum_up(self, record: MatchHistory, final: Board) -> None:
        self.homes = [home._asdict() for home in homes(final.width, final.height)]
        self.winners, self.every, self.ground = final.leaders(), record.every, record.ground

    def _history(self) -> MatchHistory:
        journal = []
        for generation, group in itertools.groupby(self.placements, lambda p: p.generation):
            edits = tuple(
                Edit(p.species, np.array(p.cells) @ (1, self.settings.width), p.cost) for p in group
            )
            journal.append(Entry(generation, generation > 0, edits))
        return MatchHistory(self.settings, journal)
