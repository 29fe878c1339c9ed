"""What the rule named in a file makes of its states."""

import re
from dataclasses import dataclass

from multilife.life.rules import RULES, Rule
from multilife.printable import printable
from multilife.refusals import Refusal

_LIFE = re.compile(
    r"b3[/_]?s(23|32)|s(23|32)[/_]?b3|(23|32)/3|life|conway|conway['’]?s(gameof)?life|"  # noqa: RUF001
)
_MARKED = re.compile(r"(.+)(?:history|super)")  # even states are marks on dead cells
_TORUS = re.compile(r"t([1-9]\d{0,3})(?:,([1-9]\d{0,3}))?")


@dataclass(frozen=True, slots=True)
class Dialect:
    species: tuple[int, ...]  # for each state that the rule has; 0 is dead
    rule: Rule | None = None
    torus: tuple[int, int] | None = None


def golly_name(rule: Rule) -> str:
    return f"Multilife-{rule}"


def dialect(spelling: str) -> Dialect:
    """Read a rule such as `B3/S23:T64,48`. No rule at all is Life."""
    name, _, grid = "".join(spelling.lower().split()).rstrip(",;").partition(":")
    size = _TORUS.fullmatch(grid)
    torus = (int(size[1]), int(size[2] or size[1])) if size else None
    if _LIFE.fullmatch(name):
        return Dialect((0, 1), None, torus)
    if (marked := _MARKED.fullmatch(name)) and _LIFE.fullmatch(marked[1]):
        return Dialect((0, 1) * 13, None, torus)
    for rule in RULES:
        if name == golly_name(rule).lower():
            return Dialect((0, 1, 2, 3, 4), rule, torus)
    other = printable(spelling)[:60]
    raise Refusal("bad_pattern", f"The pattern needs the rule {other}. This is Life, B3/S23.")
