"""The few library patterns that every player has to hand."""

from typing import NamedTuple

from multilife.patterns.library import LIBRARY
from multilife.patterns.shapes import Shape, orientations


class Stamp(NamedTuple):
    id: str
    name: str
    hint: str
    cells: Shape


STAMPS = {
    key: Stamp(key, name, hint, LIBRARY[key].cells)
    for key, name, hint in (
        ("r-pentomino", "R-pentomino", "spreads"),
        ("glider", "Glider", "travels"),
        ("spaceship", "Spaceship", "fast raid"),
        ("acorn", "Acorn", "slow burn"),
        ("block", "Block", "relights, walls"),
    )
}

STAMP_SHAPES = {shape for stamp in STAMPS.values() for shape in orientations(stamp.cells)}
