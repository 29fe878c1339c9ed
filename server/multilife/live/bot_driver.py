"""A room's bots, thinking on the side."""

import asyncio
import logging

from multilife.bots.strategies import STRATEGIES
from multilife.bots.turns import TurnSchedule, decide
from multilife.game.commands import Place
from multilife.game.room import Room
from multilife.live import offload

logger = logging.getLogger(__name__)


class BotDriver:
    def __init__(self) -> None:
        self._schedule = TurnSchedule()
        self._thinking: dict[int, tuple[int, asyncio.Future[Place | None]]] = {}  # seed, move

    def move(self, room: Room) -> None:
        """Hand the room whatever its bots have decided."""
        for species, (seed, thought) in list(self._thinking.items()):
            if thought.done():
                del self._thinking[species]
                if thought.exception():
                    logger.error("A bot failed", exc_info=thought.exception())
                elif (command := thought.result()) and seed == room.settings.seed:
                    room.handle_bot(species, command)

    def look(self, room: Room) -> None:
        """Set the bots whose turn has come thinking."""
        if room.settings.bots == "none":
            return
        for view in self._schedule.due(room):
            if view.species not in self._thinking:
                strategy = STRATEGIES[room.settings.bots]
                thought = offload.for_bots.start(offload.LONG, decide, strategy, view)
                self._thinking[view.species] = room.settings.seed, thought
