"""When bots get to look at the board: about as often as a person could act."""

import math
from collections.abc import Iterable

import numpy as np

from multilife.bots.view import Strategy, View
from multilife.game.commands import Place
from multilife.game.match import Match
from multilife.game.prices import MAX_ENERGY
from multilife.game.purse import Purse
from multilife.game.room import Room
from multilife.game.settings import RoomSettings
from multilife.life.rules import SPECIES

GAP = (10, 20)  # generations between looks: one to two seconds at a match's usual speed
MIN_GAP_MS = 500
SANDBOX_SLOWDOWN = 8  # there is no energy there to hold a bot back


class TurnSchedule:
    def __init__(self) -> None:
        self._due: dict[int, int] = {}  # the generation of each species' next look
        self._generation = 0

    def due(self, room: Room) -> list[View]:
        """A view for each bot whose turn has come, in an order that favours none."""
        if room.generation < self._generation:  # a rematch, or a cleared board
            self._due.clear()
        self._generation = room.generation
        if not room.stepping or room.generation < min(self._due.values(), default=0):
            return []
        views = []
        for species in SPECIES:
            if room.generation >= self._due.get(species, 0):
                random = np.random.default_rng([room.settings.seed, room.generation, species])
                if species in self._due and room.has_bot(room.seats[species]):
                    views.append(_view(room, species, random))
                self._due[species] = room.generation + gap(room.settings, random)
        return sorted(views, key=lambda view: view.random.random())


def gap(settings: RoomSettings, random: np.random.Generator) -> int:
    generations = max(int(random.integers(*GAP)), math.ceil(MIN_GAP_MS / settings.tick_ms))
    if settings.mode == "match":
        return generations
    # Thinking takes longer on a huge board, and every room's bots share one thread.
    return generations * max(SANDBOX_SLOWDOWN, settings.width * settings.height // 128**2)


def decide(strategy: Strategy, view: View) -> Place | None:
    cells = strategy(view)
    if cells is None:
        return None
    points = np.asarray(list(cells) if isinstance(cells, Iterable) else cells)
    if not points.size:
        return None
    if points.ndim != 2 or points.shape[1] != 2 or points.dtype.kind not in "iu":
        raise TypeError(f"a bot returns None, or [x, y] pairs of integers, not {cells!r:.80}")
    return Place(cells=[(x, y) for x, y in points.tolist()])


def _view(room: Room, species: int, random: np.random.Generator) -> View:
    purse = room.purses[species] if isinstance(room, Match) else Purse(MAX_ENERGY)
    seen = room.settings, species, room.generation, purse.energy
    return View(*seen, random, room.board, purse.last_growth)
