"""What comes out of a room."""

from dataclasses import dataclass, field
from typing import Final

from multilife.life.board import Board
from multilife.life.planes import Indices
from multilife.protocol.messages import Answer, Notice
from multilife.refusals import Refusal

Sender = str  # names one connection


@dataclass(frozen=True, slots=True, eq=False)
class Edit:
    """A placement as it turned out: the cells that really changed, and what they became."""

    state: int
    cells: Indices
    cost: int = 0
    by: int | None = None  # in a match, its maker's index among the participants


@dataclass(slots=True, eq=False)
class Frame:
    """One step and its edits, or edits alone. With no `before` it is a snapshot."""

    seq: Final[int]
    generation: Final[int]
    board: Final[Board]
    before: Board | None = None
    stepped: Final[bool] = False
    edits: Final[tuple[Edit, ...]] = ()


@dataclass(frozen=True, slots=True)
class Reply:
    to: Sender
    id: int | str | None
    outcome: Answer | Refusal


@dataclass(slots=True)
class Update:
    """All that happened since the last update. Viewers get it in the order of these fields."""

    settings_changed: bool = False
    frames: list[Frame] = field(default_factory=list)
    status_changed: bool = False
    replies: list[Reply] = field(default_factory=list)
    notices: list[tuple[list[Sender] | None, Notice]] = field(default_factory=list)  # None: to all
    unseated: list[Sender] = field(default_factory=list)  # the host freed their seats
    replaced: list[Sender] = field(default_factory=list)  # a newer connection took their seats
