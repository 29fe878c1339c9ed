"""The names of the rules and of the species."""

from typing import Literal, get_args

Rule = Literal["classic", "fair", "predator", "quadlife"]
RULES: tuple[Rule, ...] = get_args(Rule)

SPECIES = (1, 2, 3, 4)
SPECIES_NAMES = ("Amber", "Sky", "Moss", "Rose")
SPECIES_COLOURS = ((240, 168, 24), (86, 180, 233), (25, 194, 149), (226, 131, 184))
