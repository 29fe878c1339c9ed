"""Mirek's Cellebration: every line is a keyword, and the `#L` lines hold multi-state RLE."""

import re
from dataclasses import replace

from multilife.patterns.dialects import dialect
from multilife.patterns.formats.rle import read_data
from multilife.patterns.lines import Line, first_match
from multilife.patterns.passage import Passage, declared
from multilife.patterns.pattern import Pattern
from multilife.refusals import Refusal

DATA = "#L"

_SIGNATURE = re.compile(r"#MCell\b", re.IGNORECASE)
_HIGH_STATE = re.compile(r"[a-j](?=[A-X])")
_AGES = (0,) + (1,) * 24  # under Life, a state is only the colour of a live cell's age


def find(lines: list[Line], at: int) -> Passage | None:
    if not _SIGNATURE.match(lines[at].text):
        return None
    return declared(read, lines, at, lambda line: line.text.startswith("#"))


def read(_comments: list[Line], lines: list[Line]) -> Pattern:
    rows = [line.part(len(DATA)) for line in lines if line.text.startswith(DATA)]
    if not rows:
        raise Refusal(
            "bad_pattern",
            "The pattern is cut off: it stops before its first row. Copy or download it again.",
        )
    if lines[-1].text in ("#", DATA):
        raise Refusal(
            "bad_pattern",
            "The pattern is cut off: it stops at the start of line {line}. "
            "Copy or download it again.",
            line=lines[-1].number,
        )

    def value(keyword: str) -> str:
        found = first_match(re.compile(rf"#{keyword}\s+(.+)"), lines)
        return found[1] if found else ""

    game, rule = value("GAME"), value("RULE")
    spelling = value("GOLLY") or (rule if game.lower() in ("", "life") else f"{game} {rule}")
    if value("WRAP") == "1" and value("BOARD") and ":" not in spelling:
        spelling += ":T" + value("BOARD").replace("x", ",")
    rules = replace(dialect(spelling), species=_AGES)

    rows = [row._replace(text=_HIGH_STATE.sub(" ", row.text)) for row in rows]
    return rules.pattern(read_data(rows, rules).runs.expand()[0])
