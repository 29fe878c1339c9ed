"""Reads a pattern file in any format. It goes by content, because a paste has no file name."""

import re
from collections.abc import Callable
from dataclasses import replace

from multilife.patterns.formats import apgcode, coordinates, macrocell, pictures, rle
from multilife.patterns.lines import Line, find_name, first_match, split_lines
from multilife.patterns.pattern import Pattern
from multilife.refusals import Refusal

MAX_WRAPPERS = 3  # such as a sentence, then "Code: Select all", then [code]
FORMATS = "RLE, plaintext, Life 1.05, Life 1.06, apgcode or macrocell"

Reader = Callable[[list[Line], list[Line]], Pattern]  # takes the opening comments, and the rest

# What a forum or a chat puts around a pattern, and the lines that can only start one.
_OPENER = re.compile(r"\[code\b[^\]]{0,40}\]|code: ?select all|```(?:\w{1,12}$)?", re.IGNORECASE)
_CLOSER = re.compile(r"\[/code\]|```", re.IGNORECASE)
_SURE_START = re.compile(r"x\s*=\s*\d+\s*,\s*y\s*=|#Life 1\.0|\[M2\]|!Name:|#[NCO] ")

_LIFE_105 = re.compile(r"#Life\s*1\.05|#P\b", re.IGNORECASE)
_LIFE_106 = re.compile(r"#Life\s*1\.06", re.IGNORECASE)
_RLE_COMMENT = re.compile(r"#[NCO] ")
_PICTURE = re.compile(r"[.O*]$|[.O*]{2}[^$]*$")
_TWO_STATE = re.compile(r"[0-9bo$]+(?:!|$)")
_ANY_STATE = re.compile(r"[0-9bo.A-Xxyz$]+!")
_THREE_ROWS = re.compile(r"(?:[0-9bo]++\$){2}")


def read_pattern(data: bytes) -> Pattern:
    """The result may be empty: see `Pattern.require_cells`."""
    comments, body = _divide(split_lines(data))
    if not body:
        raise Refusal("bad_pattern", "The pattern has no live cells.")
    unknown = body[0].fault(0, f"this is not a Life pattern in {FORMATS}")
    for _ in range(MAX_WRAPPERS + 1):
        if (data_lines := _up_to_closer(body)) and (reader := _recognise(comments, data_lines)):
            pattern = reader(comments, data_lines)
            return replace(pattern, name=find_name(comments) or pattern.name)
        comments, body = _divide(_unwrapped(body))
    raise unknown


def _divide(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    content = (n for n, line in enumerate(lines) if line.text and not line.is_comment)
    start = next(content, len(lines))
    return [line for line in lines[:start] if line.text], lines[start:]


def _recognise(comments: list[Line], body: list[Line]) -> Reader | None:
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
    if _PICTURE.match(first):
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


def _unwrapped(lines: list[Line]) -> list[Line]:
    """The lines from where the pattern starts, inside some other text."""
    for n, line in enumerate(lines):
        if opener := _OPENER.search(line.text):
            return [line.after(opener.end()), *lines[n + 1 :]]
        if _SURE_START.match(line.text):
            return lines[n:]
    return []


def _up_to_closer(body: list[Line]) -> list[Line]:
    for n, line in enumerate(body):
        if not line.text.startswith("#") and (closer := _CLOSER.search(line.text)):
            return [*body[:n], line._replace(text=line.text[: closer.start()].rstrip())]
    return body
