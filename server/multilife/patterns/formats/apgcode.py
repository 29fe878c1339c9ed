"""Catagolue's names for objects, such as xq4_153: strips five cells tall, a character a column."""

import re
from collections.abc import Iterable

import numpy as np

from multilife.life.board import Board
from multilife.life.rulestrings import LIFE
from multilife.life.world import World
from multilife.patterns.dialects import dialect
from multilife.patterns.lines import MAX_NAME, Line
from multilife.patterns.passage import Claim, Passage
from multilife.patterns.pattern import Pattern, Runs, States
from multilife.refusals import Refusal

MAX_STEPPED = 2**26  # cells, to check a period: enough for one of about 400

# Catagolue's addresses end with the rule.
_CODE = re.compile(r"\b(x([spq])(\d{1,12})_)(\w*)(?:/(\w[\w-]*))?")
_ITEM = re.compile(r"y[0-9a-z]|[0-9a-xz]|(.)")
_SKIPS = {"w": 2, "x": 3}
_BLANKS = re.compile("0{2,39}")
_DIGITS = np.frombuffer(b"0123456789abcdefghijklmnopqrstuvwxyz", np.uint8)


def find(lines: list[Line], at: int) -> Passage | None:
    line = lines[at]
    code = None if line.is_comment else _CODE.search(line.text)
    if code is None:
        return None
    claim = Claim.PLAIN if code[0] == line.text else Claim.PASSING
    return Passage(read, [line.part(*code.span())], claim)


def read(_comments: list[Line], body: list[Line]) -> Pattern:
    """The number in a code is its population or its period, which tells whether it is whole."""
    [line] = body
    code = _CODE.match(line.text)
    assert code, "it was found by this"
    rulestring = dialect(code[5] or "").rulestring
    if not code[4] or code[4].endswith("z"):
        raise _cut_short()
    grid, number = _cells(line, *code.span(4)), int(code[3])
    if code[2] == "s" and (population := int(grid.sum())) != number:
        if population < number:
            raise Refusal(
                "bad_pattern",
                "The pattern is cut off: the code promises {promised} cells and holds {count}. "
                "Copy or download it again.",
                promised=number,
                count=population,
            )
        raise Refusal(
            "bad_pattern",
            "Line {line}, character {character}: "
            "the code promises {promised} cells and holds {count}.",
            **line.at(2),
            promised=number,
            count=population,
        )
    if code[2] != "s" and not _repeats(grid, number, rulestring or LIFE):
        raise Refusal(
            "bad_pattern",
            "The code promises a period of {period}, which its cells do not have in {rule}. "
            "It is cut off, or is for another rule.",
            period=number,
            rule=rulestring or LIFE,
        )
    return Pattern(grid, name=(code[1] + code[4])[:MAX_NAME], rulestring=rulestring)


def write(phases: Iterable[States]) -> str:
    """What follows the underscore: of every phase and way up, the shortest and then the first."""
    ways = (way for grid in phases for way in (grid, grid.T))
    codes = (
        _written(way[::down, ::across]) for way in ways for down in (1, -1) for across in (1, -1)
    )
    return min(codes, key=lambda code: (len(code), code))


def _written(grid: States) -> str:
    strips = np.zeros((-(-len(grid) // 5) * 5, grid.shape[1]), np.uint8)
    strips[: len(grid)] = grid
    columns = _DIGITS[[1, 2, 4, 8, 16] @ strips.reshape(-1, 5, grid.shape[1])]
    return _BLANKS.sub(_skip, "z".join(row.tobytes().decode().rstrip("0") for row in columns))


def _skip(blanks: re.Match[str]) -> str:
    count = len(blanks[0])
    return "wx"[count - 2] if count < 4 else f"y{chr(_DIGITS[count - 4])}"


def _cells(line: Line, start: int, end: int) -> States:
    runs = Runs()
    x = y = 0
    for item in _ITEM.finditer(line.text, start, end):
        mark = item[0]
        if mark == "y" and item.end() == end:
            raise _cut_short()
        if item[1]:
            raise Refusal(
                "bad_pattern",
                "Line {line}, character {character}: “{mark}” has no meaning here in an apgcode.",
                **line.at(item.start()),
                mark=line.require_visible(item.start()),
            )
        if mark == "z":
            x, y = 0, y + 5
        elif mark[0] == "y":
            x += 4 + int(mark[1], 36)
        elif mark in _SKIPS:
            x += _SKIPS[mark]
        else:
            for row in range(5):
                if int(mark, 32) >> row & 1:
                    runs.add(x, y + row)
            x += 1
    return runs.expand()[0]


def _cut_short() -> Refusal:
    return Refusal(
        "bad_pattern",
        "The pattern is cut off: its code stops before its last cells. Copy or download it again.",
    )


def _repeats(grid: States, period: int, rulestring: str) -> bool:
    """Or else it would take too long to tell. Life spreads by at most half a cell a generation."""
    margin = (period // 2 if rulestring == LIFE else period) + 8
    height, width = (side + 2 * margin for side in grid.shape)
    if not (grid.size and 0 < width * height * period <= MAX_STEPPED):
        return True
    board = Board.from_grids(np.pad(grid, margin))
    world = World("classic", width, height, rulestring=rulestring)
    later = np.argwhere(world.step(board, period).cell_grid())
    return bool(later.size) and np.array_equal(later - later.min(axis=0), np.argwhere(grid))
