"""Life 1.06: one live cell a line."""

import re

from multilife.patterns.dialects import dialect
from multilife.patterns.lines import Line
from multilife.patterns.passage import Passage, declared
from multilife.patterns.pattern import Pattern, Runs
from multilife.refusals import Refusal

_SIGNATURE = re.compile(r"#Life\s*1\.06", re.IGNORECASE)
_CELL = re.compile(r"([+-]?\d+)\s+([+-]?\d+)")
_HALF_A_CELL = re.compile(r"-|[+-]?\d+(?:\s+[+-])?")
_WORD = re.compile(r"[^\W\d]{2}|^\D*+$")


def find(lines: list[Line], at: int) -> Passage | None:
    return declared(read, lines, at, _is_data) if _SIGNATURE.match(lines[at].text) else None


def _is_data(line: Line) -> bool:
    if line.is_comment:
        return line.text.startswith("#R")
    return line.text == "-" or bool(_CELL.match(line.text)) or not _WORD.search(line.text)


def read(comments: list[Line], body: list[Line]) -> Pattern:
    if len(body) == 1 or _HALF_A_CELL.fullmatch(body[-1].text):
        raise Refusal(
            "bad_pattern",
            "The pattern is cut off: it stops on line {line}, short of a cell's x and y. "
            "Copy or download it again.",
            line=body[-1].number,
        )
    runs, rules = Runs(), dialect("")
    for line in comments + body:
        if line.text.startswith("#R"):
            rules = dialect(line.text[2:])
        elif line.text and not line.is_comment:
            cell = _CELL.match(line.text)
            if cell is None or cell.end() < len(line.text):
                raise Refusal(
                    "bad_pattern",
                    "Line {line}, character {character}: "
                    "each line of Life 1.06 is two whole numbers, x and y.",
                    **line.at(cell.end() if cell else 0),
                )
            runs.add(line.integer(0, cell[1]), line.integer(cell.start(2), cell[2]))
    return rules.pattern(runs.expand()[0])
