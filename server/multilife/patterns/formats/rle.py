"""Run-length encoding, two-state and multi-state."""

import re
from collections.abc import Iterator

from multilife.patterns.dialects import Dialect, dialect
from multilife.patterns.lines import MAX_DIGITS, Line, first_match
from multilife.patterns.pattern import Pattern, Pin, Runs

HEADER_START = re.compile(r"x\s*=", re.IGNORECASE)

_HEADER = re.compile(
    r"x\s*+=\s*+(-?\d{1,12})(?!\d)[\s,]*+(?:y\s*+=\s*+(-?\d{1,12})(?!\d))?[\s,]*+(rule\s*+=\s*+)?",
    re.IGNORECASE,
)
_RULE_COMMENT = re.compile(r"#r\s+(.+)")
_POSITION = re.compile(r"#CXRLE\s+Pos\s*=\s*(-?\d{1,12})\s*,\s*(-?\d{1,12})")
_STATES = {"b": 0, ".": 0, "o": 1} | {chr(ord("A") + n): n + 1 for n in range(24)}
_PREFIXES = "pqrstuvwxy"  # each adds 24 more to the state after it


def read(comments: list[Line], body: list[Line]) -> Pattern:
    named = first_match(_RULE_COMMENT, comments)
    spelling, size = named[1] if named else "", None
    if HEADER_START.match(body[0].text):
        size, rule, rest = _header(body[0])
        spelling, body = rule or spelling, [rest, *body[1:]]
    rules = dialect(spelling)
    grid, left, top = read_runs(body, rules).expand()
    if size is None:
        return Pattern(grid, rule=rules.rule, topology=rules.topology)
    # Golly counts from the middle of its grid, and centres a pattern that gives no position.
    torus = rules.topology.torus
    width, height = torus or size
    position = first_match(_POSITION, comments) if torus else None
    x, y = map(int, position.groups()) if position else (-(size[0] // 2), -(size[1] // 2))
    pin = Pin(width, height, width // 2 + x + left, height // 2 + y + top)
    is_export = rules.rule is not None and size == torus
    return Pattern(grid, rule=rules.rule, pin=pin, topology=rules.topology, is_export=is_export)


def _header(line: Line) -> tuple[tuple[int, int], str, Line]:
    """The size, the rule, and any data that a paste has run on to the same line."""
    header = _HEADER.match(line.text)
    if header is None:
        raise line.fault(0, "an RLE header reads like x = 3, y = 3, rule = B3/S23")
    size, rest = (int(header[1]), int(header[2] or 0)), line.after(header.end())
    if not header[3]:
        return size, "", rest
    runs_on = "$" in rest.text or "!" in rest.text
    rule = rest.text.split(maxsplit=1)[0] if runs_on else rest.text
    return size, rule, rest.after(len(rule))


def read_runs(body: list[Line], rules: Dialect) -> Runs:
    runs = Runs()
    x = y = 0
    for line, offset, count, state in _items(body):
        if state is None:
            x, y = 0, y + count
            continue
        if state >= len(rules.species):
            hint = "Species need a rule such as Multilife-classic in the header"
            raise line.fault(offset, f"this is state {state}, which the rule doesn't have. {hint}")
        if species := rules.species[state]:
            runs.add(x, y, count, species)
        x += count
    return runs


def _items(body: list[Line]) -> Iterator[tuple[Line, int, int, int | None]]:
    """Each item's place, count and state, or None for an end of row, up to the first `!`."""
    marks = _marks(body)
    digits = ""
    following = next(marks, None)
    while following:
        (line, offset, mark), following = following, next(marks, None)
        if mark == "!":
            return
        if mark in "0123456789":
            digits += mark
            if following is None:
                raise line.fault(offset, "the pattern stops in the middle of a run")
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
            raise line.stray(offset, "RLE")
        if not (count := int(digits or 1)):
            raise line.fault(offset, "a run has a length of 0")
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
