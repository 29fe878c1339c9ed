"""A puzzle as data. docs/protocol.md explains each field."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from multilife.game.commands import Species
from multilife.game.placing.reach import Mask
from multilife.life.board import Board
from multilife.life.rules import Rule
from multilife.life.world import World
from multilife.printable import printable
from multilife.refusals import Note, if_past_limit

MIN_SIDE, MAX_SIDE = 8, 256
MAX_LIVE = 20_000
MAX_BUDGET = 500
MAX_GENERATIONS = 1000
MAX_PERIOD = 30
MAX_TITLE, MAX_TEXT = 60, 400  # characters
MAX_REGIONS, MAX_STAMPS, MAX_GOALS = 2048, 8, 8

Side = Annotated[
    int,
    Field(ge=MIN_SIDE, le=MAX_SIDE),
    if_past_limit(
        Note(
            "A board's width and height are {least} to {most} cells.", least=MIN_SIDE, most=MAX_SIDE
        )
    ),
]
Position = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
Count = Annotated[
    int,
    Field(ge=0, le=MAX_SIDE**2),
    if_past_limit(Note("A goal's number is 0 to {most}.", most=MAX_SIDE**2)),
]
Title = Annotated[
    str,
    Field(min_length=1, max_length=MAX_TITLE),
    if_past_limit(Note("A title has 1 to {most} characters.", most=MAX_TITLE)),
    AfterValidator(printable),
]
Sentences = Annotated[
    str,
    Field(max_length=MAX_TEXT),
    if_past_limit(
        Note("Instructions and a hint have up to {most} characters each.", most=MAX_TEXT)
    ),
    AfterValidator(printable),
]
Coordinate = Annotated[int, Field(ge=-(2**31), le=2**31)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Region(Part):
    """It may wrap round the board's edges."""

    x: Position
    y: Position
    width: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    height: Annotated[int, Field(ge=1, le=MAX_SIDE)]


class Goal(Part):
    """One thing that is measured, of one species or of all (0), in a region or everywhere."""

    kind: Literal["ground", "alive", "reach", "clear", "period", "distance"]
    species: Annotated[int, Field(ge=0, le=4)] = 0
    region: Region | None = None
    at_least: Count | None = None
    at_most: Count | None = None

    @model_validator(mode="after")
    def _can_be_missed(self) -> Self:
        if self.kind in ("reach", "clear"):
            if not self.region:
                raise ValueError(Note("A goal to reach a place, or keep it clear, needs a region."))
        elif self.at_least is None and self.at_most is None:
            raise ValueError(Note("A goal that counts something needs a least or a most."))
        return self


class PuzzleStamp(Part):
    """A shape that may be placed up to `count` times, turned and flipped at will."""

    name: Title
    cells: Annotated[
        list[tuple[Position, Position]],
        Field(min_length=1, max_length=MAX_BUDGET, fail_fast=True),
        if_past_limit(Note("A stamp has 1 to {most} cells.", most=MAX_BUDGET)),
    ]
    count: Annotated[
        int,
        Field(ge=1, le=MAX_BUDGET),
        if_past_limit(Note("A stamp may be used 1 to {most} times.", most=MAX_BUDGET)),
    ] = 1


class Placed(Part):
    cells: Annotated[
        list[tuple[Coordinate, Coordinate]], Field(max_length=MAX_BUDGET, fail_fast=True)
    ]


Answer = Annotated[list[Placed], Field(max_length=MAX_BUDGET, fail_fast=True)]


class Task(Part):
    """What a puzzle's author decides."""

    title: Title
    text: Sentences
    hint: Sentences = ""
    rule: Rule = "fair"
    width: Side
    height: Side
    species: Species = 1
    cells: Annotated[
        list[tuple[Position, Position, Species]],
        Field(max_length=MAX_LIVE, fail_fast=True),
        if_past_limit(Note("A puzzle has up to {most} live cells.", most=MAX_LIVE)),
    ] = []
    ground: Annotated[
        list[Annotated[str, Field(pattern=r"^[0-4]*$", max_length=MAX_SIDE)]],
        Field(max_length=MAX_SIDE, fail_fast=True),
    ] = []
    area: Annotated[
        list[Region],
        Field(min_length=1, max_length=MAX_REGIONS, fail_fast=True),
        if_past_limit(Note("The area to place in has 1 to {most} regions.", most=MAX_REGIONS)),
    ]
    draw: bool = True
    stamps: Annotated[
        list[PuzzleStamp],
        Field(max_length=MAX_STAMPS, fail_fast=True),
        if_past_limit(Note("A puzzle has up to {most} stamps.", most=MAX_STAMPS)),
    ] = []
    budget: Annotated[
        int,
        Field(ge=1, le=MAX_BUDGET),
        if_past_limit(Note("A budget is 1 to {most} cells.", most=MAX_BUDGET)),
    ]
    generations: Annotated[
        int,
        Field(ge=1, le=MAX_GENERATIONS),
        if_past_limit(Note("A puzzle runs for 1 to {most} generations.", most=MAX_GENERATIONS)),
    ]
    goals: Annotated[
        list[Goal],
        Field(min_length=1, max_length=MAX_GOALS, fail_fast=True),
        if_past_limit(Note("A puzzle has 1 to {most} goals.", most=MAX_GOALS)),
    ]

    @model_validator(mode="after")
    def _fits_its_board(self) -> Self:
        if any(x >= self.width or y >= self.height for x, y, _ in self.cells):
            raise ValueError(Note("One of the puzzle's cells is off the board."))
        if self.ground and [len(row) for row in self.ground] != [self.width] * self.height:
            raise ValueError("ground: it needs one digit for each cell of the board")
        if not (self.draw or self.stamps):
            raise ValueError(Note("A puzzle needs stamps, or else must allow drawing."))
        return self

    @property
    def world(self) -> World:
        return World(self.rule, self.width, self.height)

    def board(self) -> Board:
        cells = np.zeros((self.height, self.width), np.uint8)
        x, y, species = np.array(self.cells, np.int64).reshape(-1, 3).T
        cells[y, x] = species
        if not self.ground:
            return Board.from_grids(cells)
        digits = np.frombuffer("".join(self.ground).encode(), np.uint8).reshape(cells.shape)
        return Board.from_grids(cells, np.where(cells, cells, digits - ord("0")).astype(np.uint8))

    def mask(self, regions: list[Region]) -> Mask:
        mask = np.zeros((self.height, self.width), np.bool_)
        for region in regions:
            rows = np.arange(region.y, region.y + region.height) % self.height
            mask[np.ix_(rows, np.arange(region.x, region.x + region.width) % self.width)] = True
        return mask


class Puzzle(Task):
    """All that a player is sent. `stars` has the most that may be spent for three, and for two.

    A daily has `engine` instead: the most ground that the server's own search won.
    `revision` counts the corrections that changed more than its words.
    """

    id: str
    chapter: str
    stars: tuple[int, int] | None = None
    engine: int | None = None
    revision: int = Field(0, exclude_if=lambda revision: not revision)


class Solved(Part):
    """A puzzle with an answer that solves it, which never leaves the server."""

    puzzle: Puzzle
    answer: Answer
