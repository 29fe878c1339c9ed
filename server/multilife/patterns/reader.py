"""Reads a pattern file in any format. It goes by content, because a paste has no file name."""

import re
from dataclasses import replace
from itertools import islice

import numpy as np

from multilife.life.rulestrings import LIFE
from multilife.patterns.finder import Find, finds
from multilife.patterns.lines import Line, find_name, first_match, split_lines
from multilife.patterns.packing import unpacked
from multilife.patterns.passage import Claim
from multilife.patterns.pattern import Pattern
from multilife.refusals import Note, Refusal

MAX_BYTES = 2 * 1024 * 1024
MAX_FINDS = 20  # that are looked at in one text

_SCRIPT = re.compile(r"(?:local )?\w+ ?= ?golly\(\)|(?:import|from) (?:golly|glife)\b")
_RULE_FILE = re.compile(r"@RULE\b")
_REPLAY = re.compile(r'\{?\s*"format": ?\d+,')


def read_pattern(data: bytes, limit: int = MAX_BYTES, rulestring: str | None = LIFE) -> Pattern:
    """`limit` is for what gzip unpacks to. The result may be empty: see `Pattern.require_cells`.

    A file that names another rulestring is refused, unless None is given.
    """
    pattern = _pattern_in(split_lines(unpacked(data, limit)))
    if rulestring and pattern.rulestring not in (None, rulestring):
        raise Refusal(
            "bad_pattern",
            "The pattern needs the rule {rule}, and not {running}.",
            rule=pattern.rulestring or "",
            running=rulestring,
        )
    return pattern


def _pattern_in(lines: list[Line]) -> Pattern:
    found = list(islice(finds(lines), MAX_FINDS))
    opening = next((line for line in lines if line.text and not line.is_comment), None)
    declared = [find for find in found if find.passage.claim == Claim.DECLARED]
    if declared and (opening is None or _start(declared[0]) <= opening[:2]):
        # It is a pattern file, and the notes at the end of one may hold anything.
        rival = _rival(declared)
        note = rival and Note(
            "Only its first pattern is read. Another is on line {line}.", line=_start(rival)[0]
        )
        return _read(declared[0]).noting(note)
    meant = _meant(found, lines)
    if rival := _rival(meant):
        raise _several(meant[0], rival)
    return _read(max(meant, key=lambda find: find.passage.claim))


def _meant(found: list[Find], lines: list[Line]) -> list[Find]:
    """Each passage that could be the one that the text is about."""
    _refuse_other_files(lines)
    if found:
        sure = [find for find in found if find.passage.claim > Claim.PASSING]
        return sure if sure and len(found) < MAX_FINDS else found
    if any(line.text and not line.is_comment for line in lines):
        raise Refusal(
            "bad_pattern",
            "This is not a Life pattern in RLE, plaintext, Life 1.05, Life 1.06, apgcode, "
            "macrocell or MCell.",
        )
    if any(line.text for line in lines):
        raise Refusal(
            "bad_pattern",
            "The pattern has no live cells: it is all comment, "
            "since every line starts with # or !. It may be cut off.",
        )
    raise Refusal("bad_pattern", "The file is empty, so it has no live cells.")


def _refuse_other_files(lines: list[Line]) -> None:
    """A script may hold pieces of RLE, none of which is the pattern that it makes."""
    if first_match(_SCRIPT, lines):
        raise Refusal(
            "bad_pattern",
            "This is a Golly script. Run it in Golly, and save the pattern that it makes.",
        )
    if first_match(_RULE_FILE, lines):
        raise Refusal("bad_pattern", "This is a Golly rule file, which holds no pattern.")
    if first_match(_REPLAY, lines):
        raise Refusal("bad_pattern", "This is a replay. Use Open a replay, on the home page.")


def _read(find: Find) -> Pattern:
    comments, (read, body, _) = find
    pattern = read(comments, body)
    return replace(pattern, name=find_name(comments + body) or pattern.name)


def _rival(found: list[Find]) -> Find | None:
    """The first that is not a copy of the first of all."""
    first, *others = found
    return next((other for other in others if not _are_alike(first, other)), None)


def _are_alike(one: Find, other: Find) -> bool:
    if [line.text for line in one.passage.body] == [line.text for line in other.passage.body]:
        return True
    try:
        return np.array_equal(_read(one).grid, _read(other).grid)
    except Refusal:
        return False


def _start(find: Find) -> tuple[int, int]:
    return find.passage.body[0][:2]


def _several(one: Find, other: Find) -> Refusal:
    first, second = _start(one)[0], _start(other)[0]
    if first == second:
        return Refusal(
            "bad_pattern",
            "This holds more than one pattern, on line {line}. Copy only the one that you want.",
            line=first,
        )
    return Refusal(
        "bad_pattern",
        "This holds more than one pattern, on lines {first} and {second}. "
        "Copy only the one that you want.",
        first=first,
        second=second,
    )
