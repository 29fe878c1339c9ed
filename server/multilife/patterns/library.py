"""Well-known patterns, from library.toml."""

import tomllib
from importlib.resources import files
from typing import Any

import numpy as np
from pydantic import BaseModel, ConfigDict

from multilife.patterns.reader import read_pattern
from multilife.patterns.shapes import Shape, normalised


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    name: str
    group: str
    description: str
    cells: Shape
    aliases: list[str] = []
    discoverer: str | None = None
    period: int | None = None
    shift: tuple[int, int] | None = None
    gain: int | None = None
    lifespan: int | None = None
    vanishes: bool = False


def _entry(key: str, rle: str, **fields: Any) -> Entry:
    live = np.argwhere(read_pattern(rle.encode()).grid).tolist()
    return Entry(id=key, cells=normalised((x, y) for y, x in live), **fields)


_TABLES = tomllib.loads(files(__package__).joinpath("library.toml").read_text("utf-8"))
LIBRARY = {key: _entry(key, **table) for key, table in _TABLES.items()}
