"""What is made from a replay: a review and a retry. docs/protocol.md explains each field."""

from typing_extensions import TypedDict

from multilife.protocol.rooms import Area, Cell, NewRoom


class Move(TypedDict):
    """`gain` is the score won against not placing it, and `area` is where that is decided."""

    cells: list[Cell]
    cost: int
    gain: int
    area: Area


class BetterMove(Move):
    name: str


class ReviewedPlacement(Move):
    """`index` is its place in the replay's placements."""

    index: int
    generation: int
    horizon: int
    better: BetterMove | None


class FullSpell(TypedDict):
    """Generations during which a seat's energy was at the cap, and how much was lost."""

    start: int
    end: int
    lost: float


class Review(TypedDict):
    """`best` and `wasted` are indices into `placements`."""

    row: int
    horizon: int
    placements: list[ReviewedPlacement]
    omitted: int
    best: int | None
    wasted: int | None
    energy_lost: float
    full: list[FullSpell]


class Retry(NewRoom):
    """A new match, and the token of the seat that is held in it."""

    token: str
    seat: int
    seat_species: int
