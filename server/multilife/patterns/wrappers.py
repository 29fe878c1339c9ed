"""Finds a pattern inside what a forum, a chat or a sentence has put around it."""

import re
from itertools import pairwise

from multilife.patterns.lines import Line

_HEADER = r"\bx\s*+=\s*+\d++\s*+,\s*+y\s*+="

_BARE_START = r"(?=[\dbo]++\$|x[spq]\d++_)"  # of RLE with no header, or of an apgcode

_CAPTION = re.compile(r"code: ?select all", re.IGNORECASE)
_OPENER = re.compile(r"\[code\b[^\]]{0,40}\]|```(?:\w{1,12}$)?", re.IGNORECASE)
_CLOSER = re.compile(r"\[/code\]|```", re.IGNORECASE)
_SPAN = re.compile(rf"`{_BARE_START}([^`]++)`")
_SURE_START = re.compile(rf"{_HEADER}|#Life 1\.0|#MCell|\[M2\]|!Name:|#[NCO] ")
# Each ends where a pattern may start in a sentence, and the likeliest comes first.
_LEAD_INS = (
    re.compile(rf"(?=#[NCO] |{_HEADER}\s*+\d++[\s,]*+(?:rule|[\dbo]*+[$!]|$))"),
    re.compile(rf":\s++{_BARE_START}"),
    re.compile(r":$"),
)
_LOST_BREAK = re.compile(rf"(?<=\s)(?=#[NCOr] |{_HEADER})")


def unwrapped(lines: list[Line]) -> list[Line]:
    """The lines from where the pattern starts, or none."""
    for n, line in enumerate(lines):
        if opener := _OPENER.search(line.text):
            return up_to_closer([line.after(opener.end()), *lines[n + 1 :]])
        if caption := _CAPTION.search(line.text):
            return [line.after(caption.end()), *lines[n + 1 :]]
        if _SURE_START.match(line.text):
            return lines[n:]
    for line in lines:
        if span := _SPAN.search(line.text):
            return [line.after(span.start(1))._replace(text=span[1])]
    for lead_in in _LEAD_INS:
        for n, line in enumerate(lines):
            if not line.is_comment and (found := lead_in.search(line.text)):
                return [line.after(found.end()), *lines[n + 1 :]]
    return []


def up_to_closer(body: list[Line]) -> list[Line]:
    for n, line in enumerate(body):
        if not line.text.startswith("#") and (closer := _CLOSER.search(line.text)):
            return [*body[:n], line._replace(text=line.text[: closer.start()].rstrip())]
    return body


def with_breaks_restored(line: Line) -> list[Line]:
    """The lines of an RLE file that a one-line field has run together."""
    breaks = [0, *(found.start() for found in _LOST_BREAK.finditer(line.text)), len(line.text)]
    return [
        Line(line.number, line.indent + start, line.text[start:end].rstrip())
        for start, end in pairwise(breaks)
    ]
