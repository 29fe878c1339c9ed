"""What the routes say about puzzles. docs/protocol.md explains each field."""

from typing import NotRequired

from typing_extensions import TypedDict

from multilife.protocol.rooms import Cell


class PuzzleOutline(TypedDict):
    id: str
    chapter: str
    title: str


class GoalCheck(TypedDict):
    met: bool
    value: int


class Verdict(TypedDict):
    solved: bool
    score: int
    stars: int
    cost: int
    goals: list[GoalCheck]


class Tally(TypedDict):
    """A player's tries at one puzzle, and the figures of their best."""

    tries: int
    solved: bool
    score: int
    stars: int
    cost: int


class PlacedCells(TypedDict):
    cells: list[Cell]


class Progress(Tally):
    """`placements` is their best answer, or their latest while they have not solved it."""

    placements: list[PlacedCells]
    streak: NotRequired[int]


class Standing(TypedDict):
    """A player among one day's. `place` and `best` are null until they have tried."""

    id: str
    engine: int
    players: int
    place: int | None
    best: int | None
    streak: int


class Attempt(Verdict):
    """`counted` and `progress` need a key, and `standing` comes with a daily.

    `revision` is that of a corrected puzzle, as it was judged.
    """

    counted: NotRequired[bool]
    progress: NotRequired[Progress]
    standing: NotRequired[Standing]
    revision: NotRequired[int]


class ClassOutline(TypedDict):
    id: str
    title: str


class PlayerPuzzles(TypedDict):
    """`path` has the puzzles that they have tried. The rest is what they have made."""

    path: dict[str, Tally]
    puzzles: list[PuzzleOutline]
    classes: list[ClassOutline]


class Correction(TypedDict):
    """Of those who have tried the puzzle, how many had solved it, and how many now have."""

    id: str
    tried: int
    solved_before: int
    solved: int
