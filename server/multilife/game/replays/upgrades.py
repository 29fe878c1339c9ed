"""Replays of earlier formats. Users keep them as files, so they are upgraded as they are read.

An upgrade never changes once it is released, so it spells out the figures of its own day.
"""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from multilife.game.settings import RoomSettings
from multilife.refusals import Note

REPLAY_FORMAT = 3

Document = dict[str, Any]

_LEVELS_BY_NAME = {"Easy bot": "easy", "Normal bot": "normal", "Hard bot": "hard"} | {
    f"Level {number} bot": f"level{number}" for number in range(1, 9)
}


def format_for(settings: RoomSettings) -> int:
    """Format 3 adds only maps, so a match on the open board still opens in an earlier release."""
    return 3 if settings.terrain else 2


def upgrade(document: Document) -> Document:
    """An upgraded replay's result still needs `Replay.recount`."""
    version = document.get("format")
    if not isinstance(version, int):
        return document
    if version > REPLAY_FORMAT:
        raise ValueError(
            Note(
                "The replay has format {format}, from a newer Multilife than this server's. "
                "Open it on the server that it came from.",
                format=str(version)[:12],
            )
        )
    return _with_levels(_from_format_1(document) if version < 2 else document)


def _with_levels(document: Document) -> Document:
    """The rows of format 2 had no `level` at first, when only a bot's name told it."""

    def levelled(row: Any) -> Any:
        match row:
            case {"kind": "bot", "name": str(name)} if row.get("player") is None:
                return {"level": _LEVELS_BY_NAME.get(name)} | row
        return row

    rows = document.get("result")
    if not isinstance(rows, list) or len(rows) > 128:  # it is refused afterwards
        return document
    return document | {"result": [levelled(row) for row in rows]}


class _Settings1(BaseModel):
    width: int = 128
    height: int = 128
    generations: int = 1800


class _Seat1(BaseModel):
    species: int
    name: str
    kind: str


class _Replay1(BaseModel):
    """Only what the upgrade reads. The rest is checked afterwards."""

    settings: _Settings1
    seats: Annotated[list[_Seat1], Field(max_length=4, fail_fast=True)]
    placements: Annotated[list[Document], Field(max_length=10_000, fail_fast=True)]


def _from_format_1(document: Document) -> Document:
    """It named only who had each species at the end, so they get all of its placements."""
    old = _Replay1.model_validate(document)
    placed = [placement.get("species") for placement in old.placements]
    result = [
        {
            "name": seat.name or f"Player {seat.species}",
            "kind": "bot" if seat.kind == "bot" else "player",
            "species": seat.species,
            "seat": seat.species - 1,
            "held": [(0, old.settings.generations)],
            "left": seat.kind == "empty",
        }
        for seat in old.seats
        if seat.kind != "empty" or seat.species in placed
    ]
    makers = [row["species"] for row in result]
    placements = [
        placement | {"by": makers.index(species) if species in makers else 0}
        for placement, species in zip(old.placements, placed, strict=True)
    ]
    figures = _figures_1(old.settings.width, old.settings.height)
    return document | {"format": 2, "figures": figures, "result": result, "placements": placements}


def _figures_1(width: int, height: int) -> Document:
    x, y = round(width * 40 / 256), round(height * 40 / 256)
    across, down = width // 2, height // 2
    corners = [(x, y), (x + across, y), (x + across, y + down), (x, y + down)]
    size = {"width": across - 2 * x, "height": down - 2 * y}
    return {
        "homes": [{"species": n, "x": x, "y": y, **size} for n, (x, y) in enumerate(corners, 1)],
        "reach": 4,
        "energy": {"start": 20, "gain": 0.25, "max": 60},
        "prices": {
            "minimum": 8,
            "repeat": 3,
            "max_growth": 10,
            "trial_generations": 150,
            "ground_per_energy": 100,
            "cells_per_energy": 6,
        },
    }
