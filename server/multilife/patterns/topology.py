"""The bounded grid that a pattern was made for, which Golly writes after the rule's name."""

import re
from typing import NamedTuple

_TORUS = re.compile(r"t([1-9]\d{0,9})(?:,([1-9]\d{0,9}))?")
_UNBOUNDED = re.compile(r"(?:[tp]0(?:,0)?)?")
_OTHERS = {
    r"t\d+[+-]|t\d+,\d+[+-]": "a shifted torus",
    r"t0,|t\d+,0": "a tube",
    "p": "a plane with edges",
    "k": "a Klein bottle",
    "c": "a cross-surface",
    "s": "a sphere",
}


class Topology(NamedTuple):
    """`torus` is set for the kind of grid that rooms have, and `note` for any but the plane."""

    torus: tuple[int, int] | None = None
    note: str | None = None

    def note_on(self, width: int, height: int) -> str | None:
        return None if self.torus == (width, height) else self.note


PLANE = Topology()


def topology(suffix: str) -> Topology:
    """Read a suffix in lower case, such as `t64,48` or `k20*,20`."""
    if _UNBOUNDED.fullmatch(suffix):
        return PLANE
    if size := _TORUS.fullmatch(suffix):
        width, height = int(size[1]), int(size[2] or size[1])
        note = f"It was made for a {width}×{height} torus, and may run differently on any other."
        return Topology((width, height), note)
    kind = next((f" ({name})" for start, name in _OTHERS.items() if re.match(start, suffix)), "")
    note = f"It was made for another kind of grid{kind}, and may run differently here."
    return Topology(None, note)
