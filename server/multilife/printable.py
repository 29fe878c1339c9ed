"""Makes users' text safe to show on one line."""

import re

# Control and direction characters would let a name redraw a terminal or reverse its neighbours.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", " ".join(text.split())).strip()
