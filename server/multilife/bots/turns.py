"""When bots get to look at the board: about as often as a person could act."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable
from typing import Any, NamedTuple

import numpy as np

from multilife.bots.view import Strategy, View, richest
from multilife.game.commands import Place
from multilife.game.placing.figures import ENERGY, Figures
from multilife.game.room import Room
from multilife.game.seating.seat import Seat
from multilife.game.settings import RoomSettings

GAP = (10, 20)  # generations between turns: one to two seconds at a match's usual speed
MIN_GAP_MS = 500
SANDBOX_SLOWDOWN = 8  # there is no energy there to hold a bot back


class TurnDraw(NamedTuple):
    """It follows from the match's seed, so it is the same live, in a tournament and rerun."""

    random: np.random.Generator
    gap: int  # generations until the seat's next turn
    order: float  # among turns of the same generation


def turn_at(
    settings: RoomSettings, figures: Figures | None, generation: int, seat: int
) -> TurnDraw:
    random = np.random.default_rng(np.array([settings.seed, generation, seat + 1], np.uint32))
    gap = max(int(random.integers(*GAP)), math.ceil(MIN_GAP_MS / settings.tick_ms))
    if not figures:  # thinking takes longer on a huge board, and all rooms' bots share one thread
        gap *= max(SANDBOX_SLOWDOWN, settings.width * settings.height // 128**2)
    return TurnDraw(random, gap, random.random())


class TurnSchedule:
    def __init__(self, ignored: Container[int] = ()) -> None:
        self._ignored = ignored  # the numbers of seats that keep a pace of their own
        self._due: dict[int, int] = {}  # the generation of each bot's next turn
        self._memories: defaultdict[int, dict[Any, Any]] = defaultdict(dict)
        self._generation = 0

    def next_turn(self, latest: int) -> int:
        """The generation at which `due` must next be asked, or `latest` if that is sooner."""
        return min([latest, *self._due.values()])

    def due(self, room: Room) -> list[tuple[Seat, View]]:
        """A view for each bot whose turn has come, in an order that favours none."""
        if room.generation < self._generation:  # a rematch, or a cleared board
            self._due.clear()
            self._memories.clear()
        self._generation = generation = room.generation
        if not room.stepping:
            return []
        turns = []
        for seat in room.seats:
            if seat.sender or seat.number in self._ignored:
                continue
            if generation >= self._due.get(seat.number, 0):
                turn = turn_at(room.settings, room.figures, generation, seat.number)
                if seat.number in self._due and room.bot_may_place(seat):
                    view = view_of(room, seat, turn.random, self._memories[seat.number])
                    turns.append((turn.order, seat, view))
                self._due[seat.number] = generation + turn.gap
        return [(seat, view) for _, seat, view in sorted(turns, key=lambda each: each[0])]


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


def view_of(
    room: Room, seat: Seat, random: np.random.Generator, memory: dict[Any, Any] | None = None
) -> View:
    energy, last_growth = room.energy_of(seat), room.last_growth(seat)
    energies = richest((each.species, room.energy_of(each)) for each in room.seats)
    if not room.figures:
        energy, energies = ENERGY.max, dict.fromkeys(energies, ENERGY.max)
    seen = room.settings, seat.species, room.generation, energy, random, room.board, last_growth
    return View(*seen, room.figures, energies, {} if memory is None else memory, seat.number)
