"""What a client can ask of a room. Its controls are in controls.py."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, InstanceOf

from multilife.game import tokens
from multilife.game.ratings.rating import Rating
from multilife.game.settings import MAX_SIDE
from multilife.life.board import Board
from multilife.names import is_rude
from multilife.patterns.shapes import Shape, normalised
from multilife.printable import is_visible, printable
from multilife.protocol.messages import Reaction
from multilife.refusals import Note, Refusal

MAX_CELLS = 4096
MAX_NAME = 24


def _printable(name: str) -> str:
    name = printable(name)
    if not 1 <= len(name) <= MAX_NAME:
        raise ValueError(
            Note(
                "A name has 1 to {most} printable characters, not {count}.",
                most=MAX_NAME,
                count=len(name),
            )
        )
    return name


def _fit_to_show(name: str) -> str:
    if not is_visible(name):
        raise ValueError(Note("A name needs at least one character that can be seen."))
    if is_rude(name):
        raise ValueError(Note("That name could be read as rude. Please pick another."))
    return name


PastName = Annotated[str, AfterValidator(_printable)]  # as a replay may hold it
Name = Annotated[PastName, AfterValidator(_fit_to_show)]
Species = Annotated[int, Field(ge=1, le=4)]
State = Annotated[int, Field(ge=0, le=4)]
Span = Annotated[int, Field(ge=0, le=MAX_SIDE)]
Token = Annotated[str, Field(max_length=200)]
Coordinate = Annotated[int, Field(ge=-(2**53), le=2**53)]
Cells = Annotated[list[tuple[Coordinate, Coordinate]], Field(fail_fast=True)]
CommandId = Annotated[int, Field(ge=-(2**53), le=2**53)] | Annotated[str, Field(max_length=100)]


class Command(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    id: CommandId | None = None


class Join(Command):
    type: Literal["join"] = "join"
    name: Name | None = None
    species: Species | None = None
    bot: bool = False
    token: Token | None = Field(None, repr=False)
    host_token: Token | None = Field(None, repr=False)  # lets the host into locked seats
    as_host: bool = False  # with it, takes over the seat that the host has on another device
    player_key: Token | None = Field(None, repr=False)  # the socket's node has checked it
    rating: Rating | None = None  # and has put that player's here, whatever the client sent
    public_name: PastName | None = None  # the same. A new seat with no `name` takes it.

    @property
    def player(self) -> str | None:
        return tokens.player_id(self.player_key) if self.player_key else None


class Leave(Command):
    type: Literal["leave"] = "leave"


class Rename(Command):
    type: Literal["rename"] = "rename"
    name: Name


class WithShape(Command):
    cells: Cells

    @cached_property
    def shape(self) -> Shape:
        return normalised(self.cells)

    def require_size(self) -> None:
        if len(self.cells) > MAX_CELLS:
            raise Refusal(
                "too_large",
                "A shape has at most {most} cells, not {count}.",
                most=MAX_CELLS,
                count=len(self.cells),
            )


class Place(WithShape):
    type: Literal["place"] = "place"
    erase: bool = False
    max_cost: Annotated[int, Field(ge=0, le=2**53)] | None = None  # in a match
    species: Species | None = None
    host_token: Token | None = Field(None, repr=False)


class Change(Command):
    """Edits a stopped sandbox in one go. A cell is x, y, what it holds and what it is to hold."""

    type: Literal["change"] = "change"
    cells: Annotated[
        list[tuple[Coordinate, Coordinate, State, State]],
        Field(max_length=MAX_CELLS, fail_fast=True),
    ]
    host_token: Token | None = Field(None, repr=False)


class Point(Command):
    """Shows the others in a sandbox where someone points, and what they have selected."""

    type: Literal["point"] = "point"
    at: tuple[Span, Span] | None = None
    selection: tuple[Span, Span, Span, Span] | None = None  # x, y, width and height
    host_token: Token | None = Field(None, repr=False)


class Quote(WithShape):
    type: Literal["quote"] = "quote"


class Spot(Command):
    x: Coordinate
    y: Coordinate


class Aim(Spot):
    type: Literal["aim"] = "aim"


class Mark(Spot):
    type: Literal["mark"] = "mark"


class React(Command):
    type: Literal["react"] = "react"
    reaction: Reaction


class Load(Command):
    """Replaces a sandbox's board. It comes from a route that has checked the host's token."""

    board: InstanceOf[Board]
    generation: int = 0


class Resync(Command):
    type: Literal["resync"] = "resync"


class Ping(Command):
    type: Literal["ping"] = "ping"
