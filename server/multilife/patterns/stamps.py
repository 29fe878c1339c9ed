"""The stamps that every player has to hand."""

from dataclasses import dataclass

from multilife.patterns.shapes import Shape, drawn, orientations


@dataclass(frozen=True, slots=True)
class Stamp:
    id: str
    name: str
    hint: str
    cells: Shape


STAMPS = {
    stamp.id: stamp
    for stamp in (
        Stamp("r-pentomino", "R-pentomino", "spreads", drawn(".OO OO. .O.")),
        Stamp("glider", "Glider", "travels", drawn(".O. ..O OOO")),
        Stamp("spaceship", "Spaceship", "fast raid", drawn("O..O. ....O O...O .OOOO")),
        Stamp("acorn", "Acorn", "slow burn", drawn(".O..... ...O... OO..OOO")),
        Stamp("block", "Block", "holds a spot", drawn("OO OO")),
    )
}

STAMP_SHAPES = {shape for stamp in STAMPS.values() for shape in orientations(stamp.cells)}
