"""Makes users' text safe to show on one line."""

import re
import unicodedata

# Control and direction characters would let a name redraw a terminal or reverse its neighbours.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def is_visible(text: str) -> bool:
    """Whether it has anything but spaces, formatting characters, lone accents and blank letters."""
    kinds = (unicodedata.category(mark) for mark in text if mark not in _BLANK_LETTERS)
    return any(kind[0] not in "ZM" and kind not in ("Cc", "Cf") for kind in kinds)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", " ".join(text.split())).strip()


def printable_line(text: str) -> str:
    """With its spacing kept, as in a traceback or a drawing."""
    return _UNPRINTABLE.sub("", text.expandtabs())
