"""The formats that draw their cells: plaintext and Life 1.05."""

import re

from multilife.patterns.dialects import dialect
from multilife.patterns.lines import Line, first_match
from multilife.patterns.pattern import Pattern, Runs
from multilife.patterns.topology import PLANE

_LIVE = re.compile(r"[Oo*]+")
_STRAY = re.compile(r"[^.Oo*]")
_RULE_COMMENT = re.compile(r"[!#]\s*rule\s*[:=]\s*(\S+)$", re.IGNORECASE)
_BLOCK = re.compile(r"#P(?:\s*([+-]?\d+)\s+([+-]?\d+))?$")


def read_plaintext(comments: list[Line], body: list[Line]) -> Pattern:
    named = first_match(_RULE_COMMENT, comments)
    topology = dialect(named[1] if named else "").topology
    rows = [line for line in body if not line.is_comment]
    runs = Runs()
    for y, row in enumerate(rows):
        _draw(runs, row, 0, y, "plaintext")
    # Where dots mark the dead cells, an indent means nothing. With no dots it may stand for them.
    if not any("." in row.text for row in rows):
        for row in rows:
            if row.text and row.indent != rows[0].indent:
                raise row.fault(0, "the rows are indented unevenly. Write dead cells as dots")
    return Pattern(runs.expand()[0], topology=topology)


def read_life_105(comments: list[Line], body: list[Line]) -> Pattern:
    runs, topology = Runs(), PLANE
    x = y = 0
    for line in comments + body:
        if line.text.startswith("#P"):
            block = _BLOCK.match(line.text)
            if block is None:
                raise line.fault(0, "a Life 1.05 block starts like #P -1 -1")
            x, y = (line.integer(block.start(n), block[n] or "0") for n in (1, 2))
        elif line.text.startswith("#R"):
            topology = dialect(line.text[2:]).topology
        elif line.text and not line.is_comment:
            _draw(runs, line, x, y, "Life 1.05")
            y += 1
    return Pattern(runs.expand()[0], topology=topology)


def _draw(runs: Runs, row: Line, x: int, y: int, format_name: str) -> None:
    if stray := _STRAY.search(row.text):
        raise row.stray(stray.start(), format_name)
    for live in _LIVE.finditer(row.text):
        runs.add(x + live.start(), y, len(live[0]))
