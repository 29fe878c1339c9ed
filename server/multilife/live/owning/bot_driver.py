"""A room's bots, thinking on the side."""

import asyncio
import logging
from collections.abc import Callable

from multilife.bots.strategies import STRATEGIES, effort, lead, normal
from multilife.bots.turns import TurnSchedule, decide, view_of
from multilife.bots.view import Strategy, View
from multilife.game.commands import Place
from multilife.game.room import Room
from multilife.game.seating.seat import Seat
from multilife.live.load import offload

logger = logging.getLogger(__name__)


class PendingMove:
    """One turn of one bot. It queues only with turns that take about as long.

    It reads `view` when it reaches the thread, so however long it waited it plans on a new board.
    """

    def __init__(self, strategy: Strategy, view: View) -> None:
        self.view, self._strategy = view, strategy
        self.held_until = 0  # the generation that a bot with a lead has planned from
        self.is_done = False
        self.command: Place | None = None
        work = effort(strategy, view.settings.width * view.settings.height)
        if not _unstarted:
            _soon(_start_all)
        _unstarted.setdefault(offload.size_of(work), []).append(self)

    def think(self) -> None:
        view = self.view
        try:
            if ticks := lead(self._strategy, view):
                view = view.simulate((), ticks)
                self.held_until = view.generation
            self.command = decide(self._strategy, view)
        except Exception:
            logger.exception("A bot failed")
        self.is_done = True


# The turns that come up in one pass go to their threads together, by their size of work.
_unstarted: dict[int, list[PendingMove]] = {}


def _soon(work: Callable[[], None]) -> None:
    asyncio.get_running_loop().call_soon(work)


def _start_all() -> None:
    while _unstarted:
        size, moves = _unstarted.popitem()
        offload.for_bots.start(size, _think, moves)


def _think(moves: list[PendingMove]) -> None:
    for move in moves:
        move.think()


class BotDriver:
    """A seat has one pending move at a time, so the queues are bounded and the seats take turns."""

    def __init__(self) -> None:
        self._schedule = TurnSchedule()
        self._thinking: dict[Seat, PendingMove] = {}

    def submit_moves(self, room: Room) -> None:
        """Hand the room whatever its bots have decided."""
        for seat, pending in list(self._thinking.items()):
            current = _same_match(pending, room)
            if pending.is_done and not (current and room.generation < pending.held_until):
                del self._thinking[seat]
                if pending.command and current:
                    room.handle_bot(seat, pending.command)

    def start_turns(self, room: Room) -> None:
        """Set the bots whose turn has come thinking, and show the board to those that wait."""
        if room.settings.bots == "none":
            return
        for seat, pending in self._thinking.items():
            if not pending.is_done and room.stepping and _same_match(pending, room):
                pending.view = view_of(room, seat, pending.view.random)
        for seat, view in self._schedule.due(room):
            if seat not in self._thinking:
                strategy = STRATEGIES.get(room.bot_level(seat), normal)  # a newer node knows more
                self._thinking[seat] = PendingMove(strategy, view)


def _same_match(pending: PendingMove, room: Room) -> bool:
    return pending.view.settings.seed == room.settings.seed
