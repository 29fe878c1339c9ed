"""A room's bots, thinking on the side."""

import logging
from concurrent.futures import Future

from multilife.bots.strategies import STRATEGIES, normal
from multilife.bots.turns import TurnSchedule, decide
from multilife.game.commands import Place
from multilife.game.room import Room
from multilife.game.seat import Seat
from multilife.live import offload

logger = logging.getLogger(__name__)


class BotDriver:
    def __init__(self) -> None:
        self._schedule = TurnSchedule()
        self._thinking: dict[Seat, tuple[int, Future[Place | None]]] = {}  # seed, move

    def submit_moves(self, room: Room) -> None:
        """Hand the room whatever its bots have decided."""
        for seat, (seed, move) in list(self._thinking.items()):
            if move.done():
                del self._thinking[seat]
                if move.exception():
                    logger.error("A bot failed", exc_info=move.exception())
                elif (command := move.result()) and seed == room.settings.seed:
                    room.handle_bot(seat, command)

    def start_turns(self, room: Room) -> None:
        """Set the bots whose turn has come thinking."""
        if room.settings.bots == "none":
            return
        for seat, view in self._schedule.due(room):
            if seat not in self._thinking:
                strategy = STRATEGIES.get(room.bot_level(seat), normal)  # a newer node knows more
                move = offload.for_bots.start(offload.LONG, decide, strategy, view)
                self._thinking[seat] = room.settings.seed, move
