"""A pattern file's lines, which remember where they stood so that a refusal can point at them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from multilife.printable import printable
from multilife.refusals import Refusal

MAX_DIGITS = 12
MAX_NAME = 60

# Editors and web pages leave these behind: byte-order marks, zero-width spaces and DOS's last byte.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))
_MARGIN = re.compile(r"[\s>]*")  # an indent, or the marks of a quoted reply
_NAME = re.compile(r"#N\s+(.+)|(?:!|#[CD])\s*Name:(.+)")


class Line(NamedTuple):
    number: int
    indent: int
    text: str  # with no space at either end

    @property
    def is_comment(self) -> bool:
        return self.text.startswith(("#", "!"))

    def after(self, offset: int) -> "Line":
        rest = self.text[offset:].lstrip()
        return Line(self.number, self.indent + len(self.text) - len(rest), rest)

    def fault(self, offset: int, reason: str) -> Refusal:
        where = f"Line {self.number}, character {self.indent + offset + 1}"
        return Refusal("bad_pattern", f"{where}: {reason}.")

    def stray(self, offset: int, format_name: str) -> Refusal:
        return self.fault(offset, f"{self.text[offset]!r} has no meaning here in {format_name}")

    def integer(self, offset: int, digits: str) -> int:
        if len(digits.lstrip("+-")) > MAX_DIGITS:
            raise self.fault(offset, f"a number of over {MAX_DIGITS} digits is too large")
        return int(digits)


def split_lines(data: bytes) -> list[Line]:
    # Only comments hold anything but ASCII, so a byte that is not UTF-8 loses no cell.
    text = data.decode("utf-8-sig", "replace")
    if "\0" in text:
        advice = "It may be UTF-16, an archive or a picture. Save the pattern as UTF-8."
        raise Refusal("bad_pattern", f"The file is not UTF-8 text. {advice}")
    rows = text.translate(_INVISIBLE).replace("\r\r\n", "\n").splitlines()
    return [_line(number, row) for number, row in enumerate(rows, 1)]


def _line(number: int, row: str) -> Line:
    text = _MARGIN.sub("", row, count=1)
    return Line(number, len(row) - len(text), text.rstrip())


def first_match(pattern: re.Pattern[str], lines: Iterable[Line]) -> re.Match[str] | None:
    return next(filter(None, (pattern.match(line.text) for line in lines)), None)


def find_name(comments: Iterable[Line]) -> str:
    found = first_match(_NAME, comments)
    return printable(found[1] or found[2])[:MAX_NAME] if found else ""
