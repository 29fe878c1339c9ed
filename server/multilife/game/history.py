"""A match's placements, and samples of its ground."""

import math
from collections.abc import Iterable

from multilife.game.journal import Entry, Playback
from multilife.game.settings import RoomSettings
from multilife.game.updates import Edit, Frame
from multilife.life.board import Board
from multilife.protocol.rooms import History, HistoryPlacement

SAMPLES = 180


class MatchHistory:
    def __init__(self, settings: RoomSettings, journal: Iterable[Entry] = ()) -> None:
        self._settings = settings
        self.every = math.ceil(settings.generations / SAMPLES)  # generations between samples
        self.ground = [(0, 0, 0, 0)]
        self.journal = list(journal)

    def placements(self) -> list[tuple[int, Edit]]:
        """Each edit, with its generation."""
        return [(entry.generation, edit) for entry in self.journal for edit in entry.edits]

    def describe(self) -> History:
        placements: list[HistoryPlacement] = []
        for generation, edit in self.placements():
            y, x = divmod(int(edit.cells[0]), self._settings.width)
            placements.append(
                HistoryPlacement(
                    generation=generation,
                    species=edit.state,
                    x=x,
                    y=y,
                    cells=len(edit.cells),
                    cost=edit.cost,
                )
            )
        return {"every": self.every, "ground": self.ground, "placements": placements}

    def add(self, frame: Frame) -> None:
        if frame.edits:
            self.journal.append(Entry(frame.generation, frame.stepped, frame.edits))
        if frame.generation == len(self.ground) * self.every:
            self.ground.append(frame.board.ground_held())

    def play_to(self, generation: int) -> Board:
        """Play the journal up to a generation, and sample the ground afresh on the way."""
        empty = Board.empty(self._settings.width, self._settings.height)
        playback = Playback(empty, 0, self._settings.rule, self.journal)
        samples = range(self.every, generation + 1, self.every)
        self.ground[1:] = [playback.board_at(sample).ground_held() for sample in samples]
        return playback.board_at(generation)
