"""Run-length encoding, two-state and multi-state."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from multilife.patterns.dialects import Dialect, dialect
from multilife.patterns.lines import MAX_DIGITS, Line, first_match
from multilife.patterns.passage import Claim, Passage
from multilife.patterns.pattern import Pattern, Pin, Runs
from multilife.refusals import Note, Refusal

_HEADER_START = re.compile(r"x\s*=", re.IGNORECASE)
_SIZE = r"\bx\s*+=\s*+\d++[\s,]*+y\s*+=\s*+\d++[\s,]*+"
_DATA = r"(?:[\dbo.A-X]*+\$|[\dbo.A-X]++!|[\dbo.A-X]{8})"
# "Put it at x = 10, y = 20" is no header, so within a line it takes what follows a real one.
_HEADER_IN_PROSE = re.compile(rf"{_SIZE}(?:rule\s*+=|{_DATA})")
_HEADER_IN_COMMENT = re.compile(rf"{_SIZE}(?:rule\s*+=\s*+\S{{1,99}}+\s++)?{_DATA}")
# "boo!" is valid RLE and so is "3D", so with no header it takes more than validity.
_BARE = re.compile(
    r"""(?<![^\s`"'“(:*]) (?:
        (?=[\dbo$]{2}) [\w$]*? [bo]\d*+\$                       # a row's end
      | [\d.A-X$]*? [A-X]\d*+\$ (?=[\d.$]*+[A-X])               # the same, in many states
      | (?=[bo]*+\d++[bo]|[bo]{8}) [\dbo]++ \s (?=[\dbo$]++(?:[\s!]|$))  # a row that is folded
    ) | (?P<row> ^ (?=[bo]*+\d) (?=[\db$]*+o) [\dbo$]++ ! )""",
    re.VERBOSE,
)
_ONE_ROW = re.compile(r"[\dbo]++!?")
_PROSE = re.compile(r"^[^\w.!]|[ac-np-w][a-z]|[A-Za-z][ac-np-w](?![A-X])")
_END = re.compile(r"!|(?=\s#|[`\"”]+[.,]?(?:\s|$))")
_COMMENT = re.compile(r"#[NCO] ")

_HEADER = re.compile(
    r"x\s*+=\s*+(-?\d{1,12})(?!\d)[\s,]*+(?:y\s*+=\s*+(-?\d{1,12})(?!\d))?[\s,]*+(rule\s*+=\s*+)?",
    re.IGNORECASE,
)
_RUNS_ON = re.compile(r"[$!]|\s[\db]*+o[\dbo]*+$")
_RULE_COMMENT = re.compile(r"#r\s+(.+)")
_POSITION = re.compile(r"#CXRLE\b.*?\bPos\s*=\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})")
_GENERATION = re.compile(r"#CXRLE\b.*?\bGen\s*=\s*([0-9]+)")
_STATES = {"b": 0, ".": 0, "o": 1} | {chr(ord("A") + n): n + 1 for n in range(24)}
_PREFIXES = "pqrstuvwxy"  # each adds 24 more to the state after it

_NO_END = Note("It has no ! at its end, so check that none of it was cut off.")

Size = tuple[int, int]


class Data(NamedTuple):
    """The live cells, and where the text left off."""

    runs: Runs
    x: int
    y: int
    width: int  # of the longest row, with any dead cells at its end
    ends_alive: bool


def find(lines: list[Line], at: int) -> Passage | None:
    line = lines[at]
    if line.is_comment:  # a one-line field runs a whole file together
        header = _HEADER_IN_COMMENT.search(line.text)
        return header and Passage(read, _extent(lines, at, header.start()), Claim.PASSING)
    if _HEADER_START.match(line.text):
        body = _extent(lines, at, 0)
        has_data = len(body) > 1 or _holds_data(body[0])
        return Passage(read, body, Claim.DECLARED if has_data else Claim.PASSING)
    text = " ".join(each.text for each in lines[at : at + 2])
    starts = filter(None, (sign.search(text) for sign in (_HEADER_IN_PROSE, _BARE)))
    start = min(starts, key=re.Match.start, default=None)
    if start and start.start() < len(line.text):
        claim = Claim.PASSING if start.lastgroup == "row" else Claim.PLAIN
        return Passage(read, _extent(lines, at, start.start()), claim)
    if at and _COMMENT.match(lines[at - 1].text) and _ONE_ROW.fullmatch(line.text):
        return Passage(read, _extent(lines, at, 0), Claim.PASSING)
    return None


def _extent(lines: list[Line], at: int, start: int) -> list[Line]:
    """Up to the first `!`, or else up to the prose that follows."""
    body, kept = [], 0
    for n in range(at, len(lines)):
        line = lines[n].part(start) if n == at else lines[n]
        if not line.text or line.text.startswith("#"):
            body.append(line)
            continue
        end = _END.search(line.text)
        line = line.part(0, end.end()) if end else line
        if body and ("=" in line.text or (_PROSE.search(line.text) and "$" not in line.text)):
            break
        body.append(line)
        kept = len(body)
        if line.text.endswith("!"):
            break
    return body[:kept]


def read(comments: list[Line], body: list[Line]) -> Pattern:
    named = first_match(_RULE_COMMENT, comments)
    spelling, size = named[1] if named else "", None
    if _HEADER_START.match(body[0].text):
        if len(body) == 1 and not _holds_data(body[0]):
            raise Refusal(
                "bad_pattern",
                "The pattern is cut off: it stops before its first row. Copy or download it again.",
            )
        size, rule, rest = _header(body[0])
        spelling, body = rule or spelling, [rest, *body[1:]]
    rules = dialect(spelling)
    data, torus = read_data(body, rules), rules.topology.torus
    is_export = rules.rule is not None and size is not None and size == torus
    doubt = None if body[-1].text.endswith("!") else _doubt_about(data, size, is_export)
    grid, left, top = data.runs.expand()
    pattern = replace(rules.pattern(grid), is_export=is_export)
    if size:
        # Golly counts from the middle of its grid, and centres a pattern that gives no position.
        width, height = torus or size
        position = first_match(_POSITION, comments) if torus else None
        x, y = map(int, position.groups()) if position else (-(size[0] // 2), -(size[1] // 2))
        pin = Pin(width, height, width // 2 + x + left, height // 2 + y + top)
        pattern = replace(pattern, pin=pin)
    generation = first_match(_GENERATION, comments)
    return pattern.noting(doubt).at_generation(generation[1] if generation else "0")


def _doubt_about(data: Data, size: Size | None, is_export: bool) -> Note | None:
    """With no `!`, only the header's size can tell whether the data is all there."""
    width, height = size or (0, 0)
    if data.width > width or data.y > height or (data.y == height and data.x):
        return _NO_END  # the size is wrong, or there is none
    if data.y < height - 1 or (data.y < height and not data.x):
        raise Refusal(
            "bad_pattern",
            "The pattern is cut off: it stops in row {row} of {rows}, with no ! at its end. "
            "Copy it again, or add the ! if it is whole.",
            row=data.y + 1,
            rows=height,
        )
    if data.y == height or data.x == width:
        return None
    if data.width < width or is_export or not data.ends_alive:
        raise Refusal(
            "bad_pattern",
            "The pattern is cut off: it stops in its last row, with no ! at its end. "
            "Copy it again, or add the ! if it is whole.",
        )
    return _NO_END


def _holds_data(header: Line) -> bool:
    return bool(_RUNS_ON.search(header.text))


def _header(line: Line) -> tuple[Size, str, Line]:
    """The size, the rule, and any data that a paste has run on to the same line."""
    header = _HEADER.match(line.text)
    if header is None:
        raise Refusal(
            "bad_pattern",
            "Line {line}, character {character}: an RLE header reads like x = 3, y = 3, "
            "rule = B3/S23.",
            **line.at(0),
        )
    size, rest = (int(header[1]), int(header[2] or 0)), line.part(header.end())
    if not header[3]:
        return size, "", rest
    rule = rest.text.split(maxsplit=1)[0] if rest.text and _holds_data(line) else rest.text
    return size, rule, rest.part(len(rule))


def read_data(body: list[Line], rules: Dialect) -> Data:
    runs = Runs()
    x = y = width = species = 0
    for line, offset, count, state in _items(body):
        if state is None:
            x, y, width = 0, y + count, max(x, width)
            continue
        if state >= len(rules.species):
            raise Refusal(
                "bad_pattern",
                "Line {line}, character {character}: the pattern's rule has no cell of this kind. "
                "For species, its header needs a rule such as Multilife-classic.",
                **line.at(offset),
            )
        if species := rules.species[state]:
            runs.add(x, y, count, species)
        x += count
    return Data(runs, x, y, max(x, width), bool(species))


def _items(body: list[Line]) -> Iterator[tuple[Line, int, int, int | None]]:
    """Each item's place, count and state, or None for an end of row, up to the first `!`."""
    marks = _marks(body)
    digits = ""
    following = next(marks, None)
    while following:
        (line, offset, mark), following = following, next(marks, None)
        if mark == "!":
            return
        if following is None and mark in "0123456789…":
            raise Refusal(
                "bad_pattern",
                "The pattern is cut off: it stops in the middle of a row, on line {line}. "
                "Copy or download it again.",
                line=line.number,
            )
        if mark in "0123456789":
            digits += mark
            if len(digits) > MAX_DIGITS:
                line.integer(offset, digits)
            continue
        state = _STATES.get(mark)
        if mark in _PREFIXES and following and "A" <= following[2] <= "X":
            state = 24 * (_PREFIXES.index(mark) + 1) + _STATES[following[2]]
            following = next(marks, None)
        elif mark in "xyz":
            state = 1
        elif state is None and mark != "$":
            raise Refusal(
                "bad_pattern",
                "Line {line}, character {character}: “{mark}” has no meaning here in RLE.",
                **line.at(offset),
                mark=line.require_visible(offset),
            )
        if not (count := int(digits or 1)):
            raise Refusal(
                "bad_pattern",
                "Line {line}, character {character}: a count in RLE cannot be 0.",
                **line.at(offset),
            )
        yield line, offset, count, state
        digits = ""


def _marks(body: list[Line]) -> Iterator[tuple[Line, int, str]]:
    """The data's characters. Spaces and line breaks mean nothing."""
    for line in body:
        if line.text.startswith("#"):
            continue
        for offset, mark in enumerate(line.text):
            if not mark.isspace():
                yield line, offset, mark
