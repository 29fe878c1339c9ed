"""The missions. Each is a file in path/, named by its place on the path and its id.

Medals and rooms are stored under a mission's id, so an id lasts. A mission is played on the copy of
its map in maps/, so that a change to the game's maps cannot put a medal out of reach.
"""

import math
import tomllib
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.resources import files
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter, with_config

from multilife.game.campaign.goal import Goal
from multilife.game.commands import Place
from multilife.game.placing.figures import ENERGY, PRICES, Energy
from multilife.game.settings import RoomSettings
from multilife.maps.catalogue import OPEN, read_map
from multilife.patterns.shapes import orientations
from multilife.patterns.stamps import STAMPS
from multilife.protocol.missions import Briefing, MissionOutline

DRILL = "drill"  # the level of a bot that only follows the mission's script
TICK_MS = 100


class Move(NamedTuple):
    """A stamp in one of its orientations, with its top left corner at x and y."""

    generation: int  # in which it lands
    seat: int
    stamp: str
    turn: int
    x: int
    y: int

    @property
    def place(self) -> Place:
        shape = orientations(STAMPS[self.stamp].cells)[self.turn]
        return Place(cells=[(self.x + x, self.y + y) for x, y in shape])


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Mission:
    id: str
    chapter: str
    title: str
    briefing: str
    task: str  # the goal, in words
    tip: str
    map: str
    seconds: int  # of play at the usual speed, after any head start
    bots: tuple[str, ...]  # the level in each seat but the first, which is the player's
    goal: Goal
    start: int = 0  # the generation at which the player takes over
    script: tuple[Move, ...] = ()  # paid for, and in reach, like any others
    stamps: tuple[str, ...] = ()  # all that the player may place, if there is a limit
    energy: Energy = ENERGY
    repeat: int = PRICES.repeat  # the repeat charge

    @cached_property
    def settings(self) -> RoomSettings:
        """The map loses its hills where they have no part in the goal."""
        picture = files(__package__) / "maps" / f"{self.map}.txt"
        terrain = (
            None if self.map == OPEN else read_map(self.map, picture.read_text("utf-8")).terrain
        )
        if terrain and self.goal.measure in ("ground", "safe"):
            terrain = replace(terrain, hills=())
        return RoomSettings(
            species=2 if len(self.bots) == 1 else 4,
            generations=self.start + self.seconds * 1000 // TICK_MS,
            map=self.map,
            terrain=terrain,
        )

    def outline(self, tick_ms: int) -> MissionOutline:
        return {
            "id": self.id,
            "title": self.title,
            "map": self.map,
            "chapter": self.chapter,
            "goal": self.task,
            "measure": self.goal.measure,
            "seconds": math.ceil(self.seconds * tick_ms / TICK_MS),
            "rival": max(set(self.bots) - {DRILL}, default=None),
        }

    def describe(self, tick_ms: int) -> Briefing:
        path = list(MISSIONS)
        number = path.index(self.id) + 1
        return {
            **self.outline(tick_ms),
            "number": number,
            "briefing": self.briefing,
            "tip": self.tip,
            "regions": list(self.goal.regions),
            "medals": self.goal.medals,
            "only_stamps": bool(self.stamps),
            "next": next(iter(path[number:]), None),
        }

    @property
    def sentences(self) -> tuple[str, ...]:
        """For the client's catalogue."""
        return self.chapter, self.title, self.briefing, self.task, self.tip


def _read_all() -> dict[str, Mission]:
    missions, adapter = {}, TypeAdapter(Mission)
    for file in sorted((files(__package__) / "path").iterdir(), key=lambda file: file.name):
        key = file.name.removesuffix(".toml").partition("-")[2]
        fields = tomllib.loads(file.read_text("utf-8"))
        missions[key] = adapter.validate_python({"id": key, **fields})
    return missions


MISSIONS = _read_all()
