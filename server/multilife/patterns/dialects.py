"""What the rule named in a file makes of its states."""

import re
from dataclasses import dataclass

from multilife.life.rules import RULES, Rule
from multilife.life.rulestrings import LIFE, canonical
from multilife.patterns.pattern import Pattern, States
from multilife.patterns.topology import Topology, topology
from multilife.printable import printable
from multilife.refusals import Refusal

_MARKED = re.compile(r"(.+)(?:history|super)")  # even states are marks on dead cells
_OURS = re.compile(rf"multilife-({'|'.join(RULES)})(?:-(.+))?")


@dataclass(frozen=True, slots=True)
class Dialect:
    species: tuple[int, ...]  # for each state that the rule has; 0 is dead
    rule: Rule | None
    rulestring: str | None
    topology: Topology

    def pattern(self, grid: States) -> Pattern:
        return Pattern(grid, rule=self.rule, rulestring=self.rulestring, topology=self.topology)


def golly_name(rule: Rule, rulestring: str = LIFE) -> str:
    """It is also a file's name, so it has no slash."""
    return f"Multilife-{rule}" + (f"-{rulestring.replace('/', '')}" if rulestring != LIFE else "")


def dialect(spelling: str) -> Dialect:
    """Read a rule such as `B3/S23:T64,48`, or none."""
    name, _, grid = "".join(spelling.lower().split()).rstrip(",;").partition(":")
    if (rulestring := canonical(name)) or not name:
        return Dialect((0, 1), None, rulestring, topology(grid))
    if (marked := _MARKED.fullmatch(name)) and (rulestring := canonical(marked[1])):
        return Dialect((0, 1) * 13, None, rulestring, topology(grid))
    if (ours := _OURS.fullmatch(name)) and (rulestring := canonical(ours[2] or LIFE)):
        rule = next(rule for rule in RULES if rule == ours[1])
        return Dialect((0, 1, 2, 3, 4), rule, rulestring, topology(grid))
    raise Refusal(
        "bad_pattern",
        "The pattern needs the rule {rule}. A sandbox runs only rules like B3/S23, with no B0.",
        rule=printable(spelling)[:60],
    )
