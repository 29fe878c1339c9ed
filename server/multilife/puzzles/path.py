"""The path: the puzzles that come with the game, from the files in chapters/."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from itertools import product
from typing import Any

from multilife.patterns.library import LIBRARY
from multilife.puzzles.puzzle import Solved

SPECIES_MARKS = {"A": 1, "S": 2, "M": 3, "R": 4}


def _pieces(drawn: list[dict[str, Any]]) -> Iterator[list[tuple[int, int, int]]]:
    """Each is `at` a spot, with `rows` in which a species' initial is a live cell of it."""
    for piece in drawn:
        left, top = piece["at"]
        yield [
            (left + x, top + y, SPECIES_MARKS[mark])
            for y, row in enumerate(piece["rows"].split())
            for x, mark in enumerate(row)
            if mark != "."
        ]


def _region(numbers: list[int]) -> dict[str, int]:
    return dict(zip(("x", "y", "width", "height"), numbers, strict=True))


def _ground(patches: list[dict[str, Any]], width: int, height: int) -> list[str]:
    """Each patch paints a `region` for a `species`, over the patches before it."""
    rows = [["0"] * width for _ in range(height)] if patches else []
    for patch in patches:
        left, top, across, down = patch["region"]
        for x, y in product(range(left, left + across), range(top, top + down)):
            rows[y % height][x % width] = str(patch["species"])
    return ["".join(row) for row in rows]


def _read(key: str, chapter: str, table: dict[str, Any]) -> Solved:
    width, height = table.pop("size")
    answer = [{"cells": [cell[:2] for cell in piece]} for piece in _pieces(table.pop("answer"))]
    cells = [cell for piece in _pieces(table.pop("pieces", [])) for cell in piece]
    stamps = [
        {"name": LIBRARY[name].name, "cells": LIBRARY[name].cells, "count": count}
        for name, count in table.pop("stamps", {}).items()
    ]
    goals = [
        goal | {"region": _region(goal["region"])} if "region" in goal else goal
        for goal in table.pop("goals")
    ]
    puzzle = {"id": key, "chapter": chapter, "width": width, "height": height, "draw": not stamps}
    puzzle |= {"cells": cells, "stamps": stamps, "goals": goals}
    puzzle["area"] = [_region(numbers) for numbers in table.pop("area")]
    puzzle["ground"] = _ground(table.pop("ground", []), width, height)
    return Solved.model_validate({"puzzle": puzzle | table, "answer": answer})


def _chapters() -> Iterator[Solved]:
    for file in sorted(files(__package__).joinpath("chapters").iterdir(), key=lambda f: f.name):
        tables = tomllib.loads(file.read_text("utf-8"))
        chapter = tables.pop("chapter")
        yield from (_read(key, chapter, table) for key, table in tables.items())


PATH = {solved.puzzle.id: solved for solved in _chapters()}
