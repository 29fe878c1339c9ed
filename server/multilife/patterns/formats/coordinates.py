"""Life 1.06: one live cell a line."""

import re

from multilife.patterns.dialects import dialect
from multilife.patterns.lines import Line
from multilife.patterns.pattern import Pattern, Runs
from multilife.patterns.topology import PLANE

_CELL = re.compile(r"([+-]?\d+)\s+([+-]?\d+)")


def read(comments: list[Line], body: list[Line]) -> Pattern:
    runs, topology = Runs(), PLANE
    for line in comments + body:
        if line.text.startswith("#R"):
            topology = dialect(line.text[2:]).topology
        elif line.text and not line.is_comment:
            cell = _CELL.match(line.text)
            if cell is None or cell.end() < len(line.text):
                where = cell.end() if cell else 0
                raise line.fault(where, "each line of Life 1.06 is two whole numbers, x and y")
            runs.add(line.integer(0, cell[1]), line.integer(cell.start(2), cell[2]))
    return Pattern(runs.expand()[0], topology=topology)
