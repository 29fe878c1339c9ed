"""The stamps that every player has to hand."""

from dataclasses import dataclass

Points = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Stamp:
    id: str
    name: str
    hint: str
    cells: Points


def points(picture: str) -> Points:
    """The [x, y] of each O in rows that are set apart by white space."""
    rows = enumerate(picture.split())
    return tuple((x, y) for y, row in rows for x, mark in enumerate(row) if mark == "O")


STAMPS = {
    stamp.id: stamp
    for stamp in (
        Stamp("r-pentomino", "R-pentomino", "spreads", points(".OO OO. .O.")),
        Stamp("glider", "Glider", "travels", points(".O. ..O OOO")),
        Stamp("spaceship", "Spaceship", "fast raid", points("O..O. ....O O...O .OOOO")),
        Stamp("acorn", "Acorn", "slow burn", points(".O..... ...O... OO..OOO")),
        Stamp("block", "Block", "holds a spot", points("OO OO")),
    )
}
