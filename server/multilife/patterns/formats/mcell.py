"""Mirek's Cellebration: every line is a keyword, and the `#L` lines hold multi-state RLE."""

import re
from dataclasses import replace

from multilife.patterns.dialects import dialect
from multilife.patterns.formats.rle import read_runs
from multilife.patterns.lines import Line, first_match
from multilife.patterns.pattern import Pattern

SIGNATURE = re.compile(r"#MCell\b", re.IGNORECASE)

_HIGH_STATE = re.compile(r"[a-j](?=[A-X])")
_AGES = (0,) + (1,) * 24  # under Life, a state is only the colour of a live cell's age


def read(comments: list[Line], body: list[Line]) -> Pattern:
    lines = comments + body

    def value(keyword: str) -> str:
        found = first_match(re.compile(rf"#{keyword}\s+(.+)"), lines)
        return found[1] if found else ""

    game, rule = value("GAME"), value("RULE")
    spelling = value("GOLLY") or (rule if game.lower() in ("", "life") else f"{game} {rule}")
    if value("WRAP") == "1" and value("BOARD") and ":" not in spelling:
        spelling += ":T" + value("BOARD").replace("x", ",")
    rules = replace(dialect(spelling), species=_AGES)

    rows = [line.after(2) for line in lines if line.text.startswith("#L")]
    rows = [row._replace(text=_HIGH_STATE.sub(" ", row.text)) for row in rows]
    return Pattern(read_runs(rows, rules).expand()[0], topology=rules.topology)
