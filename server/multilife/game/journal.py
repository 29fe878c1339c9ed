"""A journal holds what each command really did, so no change to prices or bots can alter it."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from multilife.game.updates import Edit
from multilife.life.board import Board
from multilife.life.world import World


class Entry(NamedTuple):
    """One frame's edits. Frames with none are left out: stepping gives them back."""

    generation: int
    stepped: bool
    edits: tuple[Edit, ...]

    def apply(self, board: Board, world: World) -> Board:
        draft = world.draft(board, step=self.stepped)
        for edit in self.edits:
            draft.write(edit.cells, edit.state)
        return draft.finish()


class Checkpoint(NamedTuple):
    """A room's boards at one generation, its own first, and its packed history up to then."""

    generation: int
    boards: list[Board]
    history: bytes = b""


class Playback:
    """Runs a checkpoint forward through its journal."""

    def __init__(
        self, board: Board, generation: int, world: World, journal: Iterable[Entry]
    ) -> None:
        self._board, self._generation, self._world = board, generation, world
        self._journal = deque(journal)

    def board_at(self, generation: int) -> Board:
        """Generations must be asked for in order."""
        while self._journal and self._journal[0].generation <= generation:
            entry = self._journal.popleft()
            self._step_to(entry.generation - entry.stepped)
            self._board, self._generation = entry.apply(self._board, self._world), entry.generation
        self._step_to(generation)
        return self._board

    def _step_to(self, generation: int) -> None:
        if generation < self._generation:
            raise ValueError(f"generation {generation} comes after {self._generation}")
        self._board = self._world.step(self._board, generation - self._generation)
        self._generation = generation
