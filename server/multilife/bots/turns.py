"""When bots get to look at the board: about as often as a person could act."""

import math
from collections.abc import Iterable

import numpy as np

from multilife.bots.view import Strategy, View
from multilife.game.commands import Place
from multilife.game.figures import ENERGY, Figures
from multilife.game.room import Room
from multilife.game.seat import Seat
from multilife.game.settings import RoomSettings

GAP = (10, 20)  # generations between turns: one to two seconds at a match's usual speed
MIN_GAP_MS = 500
SANDBOX_SLOWDOWN = 8  # there is no energy there to hold a bot back


class TurnSchedule:
    def __init__(self) -> None:
        self._due: dict[int, int] = {}  # the generation of each bot's next turn
        self._generation = 0

    def due(self, room: Room) -> list[tuple[Seat, View]]:
        """A view for each bot whose turn has come, in an order that favours none."""
        if room.generation < self._generation:  # a rematch, or a cleared board
            self._due.clear()
        self._generation = room.generation
        if not room.stepping:
            return []
        turns = []
        for seat in room.seats:
            if not seat.sender and room.generation >= self._due.get(seat.number, 0):
                random = np.random.default_rng(
                    [room.settings.seed, room.generation, seat.number + 1]
                )
                if seat.number in self._due and room.bot_may_place(seat):
                    turns.append((seat, view_of(room, seat, random)))
                self._due[seat.number] = room.generation + gap(room.settings, room.figures, random)
        return sorted(turns, key=lambda turn: turn[1].random.random())


def gap(settings: RoomSettings, figures: Figures | None, random: np.random.Generator) -> int:
    generations = max(int(random.integers(*GAP)), math.ceil(MIN_GAP_MS / settings.tick_ms))
    if figures:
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


def view_of(room: Room, seat: Seat, random: np.random.Generator) -> View:
    energy, last_growth = room.energy_of(seat)
    seen = room.settings, seat.species, room.generation, energy if room.figures else ENERGY.max
    return View(*seen, random, room.board, last_growth, room.figures)
