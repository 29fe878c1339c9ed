"""The game's own maps. Each is a file in pictures/, named by its place in the list and its id.

A file has lines of `name: value`, a blank line, and then one seat's tile. There `#` is rock, and a
rectangle of one digit is a hill that pays that many points. `+` only shows the reader the home.
"""

from importlib.resources import files
from typing import NamedTuple

from multilife.life.terrain import TILE, Hill, Terrain

OPEN = "open"


class Map(NamedTuple):
    id: str
    title: str
    lesson: str  # what it teaches
    in_play: bool  # it meets the targets in docs/balance.md, so Play draws from it
    terrain: Terrain | None


def read_map(map_id: str, text: str) -> Map:
    head, _, picture = text.partition("\n\n")
    fields, rows = dict(line.split(": ", 1) for line in head.splitlines()), picture.split()
    rock = tuple("".join("01"[mark == "#"] for mark in row) for row in rows)
    terrain = Terrain(fields["title"], rock, _hills(rows)) if rows else None
    return Map(map_id, fields["title"], fields["lesson"], fields["play"] == "yes", terrain)


def _hills(rows: list[str]) -> tuple[Hill, ...]:
    def length(line: str, start: int) -> int:
        rest = line[start:] + line[:start]
        return TILE - len(rest.lstrip(rest[0]))

    columns = ["".join(column) for column in zip(*rows, strict=True)]
    return tuple(
        Hill(x, y, length(row, x), length(columns[x], y), int(mark))
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark.isdigit() and mark not in (row[x - 1], rows[y - 1][x])
    )


def _read_all() -> dict[str, Map]:
    pictures = sorted((files(__package__) / "pictures").iterdir(), key=lambda file: file.name)
    ids = (file.name.removesuffix(".txt").partition("-")[2] for file in pictures)
    return {id_: read_map(id_, f.read_text("utf-8")) for id_, f in zip(ids, pictures, strict=True)}


MAPS = _read_all()
