"""A room's bots, thinking on the side."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from multilife.bots.pace import Pace, decide
from multilife.bots.strategies import STRATEGIES
from multilife.game.commands import Place
from multilife.game.room import Room

logger = logging.getLogger(__name__)

# One thread thinks for every room, and the kernels release the GIL. When it has too much to do,
# bots play less often and ticks stay on time.
_THINKER = ThreadPoolExecutor(1, "bots")


class Crew:
    def __init__(self) -> None:
        self._pace = Pace()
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
        for view in self._pace.looks(room):
            if view.species not in self._thinking:
                strategy, loop = STRATEGIES[room.settings.bots], asyncio.get_running_loop()
                thought = loop.run_in_executor(_THINKER, decide, strategy, view)
                self._thinking[view.species] = room.settings.seed, thought
