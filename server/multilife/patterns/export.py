"""Writes a board as RLE, which Golly runs on the same torus."""

from collections.abc import Iterator

import numpy as np

from multilife.life.rules import Rule
from multilife.life.rulestrings import LIFE
from multilife.patterns.dialects import golly_name
from multilife.patterns.pattern import States

LINE_LENGTH = 70


def write_rle(grid: States, rule: Rule | None, generation: int = 0, rulestring: str = LIFE) -> str:
    """With no rule for species, it has two states, and needs no rule file.

    The header gives the whole board's size and empty rows are kept: that pins the position.
    """
    height, width = grid.shape
    name = golly_name(rule, rulestring) if rule else rulestring
    runs = _runs(grid, ".ABCD") if rule else _runs(np.minimum(grid, 1), "bo")
    lines = [f"x = {width}, y = {height}, rule = {name}:T{width},{height}", ""]
    for count, mark in (*runs, (1, "!")):
        item = f"{count}{mark}" if count > 1 else mark
        if len(lines[-1]) + len(item) > LINE_LENGTH:
            lines.append("")
        lines[-1] += item
    comments = [f"#CXRLE Gen={generation}"] if generation else []
    return "\n".join(comments + lines) + "\n"


def _runs(grid: States, letters: str) -> Iterator[tuple[int, str]]:
    at = 0
    for y in np.flatnonzero(grid.any(axis=1)).tolist():
        if y:
            yield y - at, "$"
        at = y
        ends = np.flatnonzero(np.diff(grid[y], append=0))  # so the last dead run has no end
        marks = (letters[state] for state in grid[y, ends].tolist())
        yield from zip(np.diff(ends, prepend=-1).tolist(), marks, strict=True)
