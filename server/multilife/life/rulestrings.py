"""Rulestrings such as B36/S23: the counts of neighbours for a birth, and for survival."""

import re
from functools import lru_cache

LIFE = "B3/S23"
NAMED = {
    "life": LIFE,
    "conway": LIFE,
    "conwayslife": LIFE,
    "conwaysgameoflife": LIFE,
    "highlife": "B36/S23",
    "day&night": "B3678/S34678",
    "dayandnight": "B3678/S34678",
    "seeds": "B2/S",
    "lifewithoutdeath": "B3/S012345678",
    "2x2": "B36/S125",
    "maze": "B3/S12345",
    "morley": "B368/S245",
    "replicator": "B1357/S1357",
}

_SPELLINGS = [
    re.compile(spelling)
    for spelling in (
        r"b(?P<births>[1-8]*)[/_]?s(?P<survivals>[0-8]*)",
        r"s(?P<survivals>[0-8]*)[/_]?b(?P<births>[1-8]*)",
        r"(?P<survivals>[0-8]*)/(?P<births>[1-8]*)",
    )
]


def canonical(spelling: str) -> str | None:
    """As Golly writes it. None for any other kind of rule, and for B0, which fills all space."""
    name = re.sub(r"[\s'’]", "", spelling.lower())  # noqa: RUF001
    if found := next(filter(None, (each.fullmatch(name) for each in _SPELLINGS)), None):
        births, survivals = ("".join(sorted({*found[part]})) for part in ("births", "survivals"))
        return f"B{births}/S{survivals}"
    return NAMED.get(name)


@lru_cache(maxsize=256)
def masks(rulestring: str) -> tuple[int, int]:
    """A bit for each count of neighbours that gives a birth, and for each that a cell survives."""
    births, survivals = (sum(1 << int(n) for n in part[1:]) for part in rulestring.split("/"))
    return births, survivals
