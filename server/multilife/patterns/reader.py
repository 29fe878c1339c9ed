"""Reads a pattern file in any format. It goes by content, because a paste has no file name."""

import re
from collections.abc import Callable
from dataclasses import replace

from multilife.patterns.formats import apgcode, coordinates, macrocell, mcell, pictures, rle
from multilife.patterns.lines import Line, find_name, first_match, split_lines
from multilife.patterns.packing import unpacked
from multilife.patterns.pattern import Pattern
from multilife.patterns.wrappers import unwrapped, up_to_closer, with_breaks_restored
from multilife.refusals import Refusal

MAX_BYTES = 2 * 1024 * 1024
MAX_WRAPPERS = 3  # such as a sentence, then "Code: Select all", then [code]
FORMATS = "RLE, plaintext, Life 1.05, Life 1.06, apgcode, macrocell or MCell"

Reader = Callable[[list[Line], list[Line]], Pattern]  # takes the opening comments, and the rest

_NOT_PATTERNS = {
    re.compile(r"(?:local )?\w+ ?= ?golly\(\)|(?:import|from) (?:golly|glife)\b"): (
        "a Golly script. Run it in Golly, and save the pattern that it makes"
    ),
    re.compile(r"@RULE\b"): "a Golly rule file, which holds no pattern",
}

_LIFE_105 = re.compile(r"#Life\s*1\.05|#P\b", re.IGNORECASE)
_LIFE_106 = re.compile(r"#Life\s*1\.06", re.IGNORECASE)
_RLE_COMMENT = re.compile(r"#[NCO] ")
_PICTURE = re.compile(r"[.Oo*]$|[.Oo*]{2}[^$\s]*$")
_TWO_STATE = re.compile(r"[0-9bo$]+(?:!|$)")
_ANY_STATE = re.compile(r"[0-9bo.A-Xxyz$]+!")
_THREE_ROWS = re.compile(r"(?:[0-9bo]++\$){2}")


def read_pattern(data: bytes, limit: int = MAX_BYTES) -> Pattern:
    """`limit` is for what gzip unpacks to. The result may be empty: see `Pattern.require_cells`."""
    comments, body = _divide(split_lines(unpacked(data, limit)))
    unknown = _unknown(comments, body)
    for _ in range(MAX_WRAPPERS + 1):
        data_lines = up_to_closer(body)
        if reader := _recognise(comments, data_lines):
            pattern = reader(comments, data_lines)
            return replace(pattern, name=find_name(comments) or pattern.name)
        _refuse_golly_code(body)
        comments, body = _divide(unwrapped(body))
    raise unknown


def _unknown(comments: list[Line], body: list[Line]) -> Refusal:
    if body:
        return body[0].fault(0, f"this is not a Life pattern in {FORMATS}")
    cause = ": it is all comment, since every line starts with # or !" if comments else ""
    return Refusal("bad_pattern", f"The pattern has no live cells{cause}.")


def _refuse_golly_code(body: list[Line]) -> None:
    """A script may hold pieces of RLE, none of which is the pattern that it makes."""
    for sign, kind in _NOT_PATTERNS.items():
        if first_match(sign, body):
            raise Refusal("bad_pattern", f"This is {kind}.")


def _divide(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The opening comments, and the rest."""
    if all(line.is_comment for line in lines if line.text):
        lines = [part for line in lines for part in with_breaks_restored(line)]
    content = (n for n, line in enumerate(lines) if line.text and not line.is_comment)
    start = next(content, len(lines))
    return [line for line in lines[:start] if line.text], lines[start:]


def _recognise(comments: list[Line], body: list[Line]) -> Reader | None:
    if first_match(mcell.SIGNATURE, comments):
        return mcell.read
    if not body:
        return None
    first = body[0].text
    if first.startswith("[M2]"):
        return macrocell.read
    if rle.HEADER_START.match(first):
        return rle.read
    if apgcode.PREFIX.match(first):
        return apgcode.read
    if first_match(_LIFE_106, comments):
        return coordinates.read
    if _is_bare_rle(comments, body):
        return rle.read
    if first and first_match(_LIFE_105, comments):
        return pictures.read_life_105
    if _PICTURE.match(first) and not first_match(rle.HEADER_START, body):
        return pictures.read_plaintext
    return None


def _is_bare_rle(comments: list[Line], body: list[Line]) -> bool:
    """RLE with no header. "boo!" is valid RLE and so is "3D", so it takes more than validity."""
    text = "".join(line.text for line in body if not line.text.startswith("#"))
    data = "".join("".join(text.partition("!")[:2]).split())
    if _TWO_STATE.fullmatch(data) and "o" in data:
        counted = data.endswith("!") and any(mark.isdigit() for mark in data)
        return "$" in data or counted or bool(first_match(_RLE_COMMENT, comments))
    return bool(("$" in data and _ANY_STATE.fullmatch(data)) or _THREE_ROWS.match(data))
