"""The names of the rules and of the species."""

from typing import Literal, get_args

Rule = Literal["classic", "fair", "predator", "quadlife"]
RULES: tuple[Rule, ...] = get_args(Rule)

SPECIES = (1, 2, 3, 4)
