"""A match's placements, and samples of its ground and its scores."""

import itertools
import math
from collections.abc import Iterable

import numpy as np

from multilife.game.journal import Entry, Playback
from multilife.game.settings import RoomSettings
from multilife.game.stored import BySpecies
from multilife.game.updates import Edit, Frame
from multilife.life.board import Board
from multilife.protocol.rooms import History, HistoryPlacement

SAMPLES = 180
NUMBER = np.dtype("<i4")


class MatchHistory:
    """Placements stay packed until they are asked for, so a long match loads like a short one.

    Each is its generation, species, cost, maker and count of cells, and then those cells.
    """

    def __init__(self, settings: RoomSettings, packed: bytes = b"") -> None:
        self._settings = settings
        self.every = math.ceil(settings.generations / SAMPLES)  # generations between samples
        self._width = 8 if settings.has_hills else 4  # ground, and then any scores
        self._samples: list[tuple[int, ...]] = [(0,) * self._width]
        self._placements = bytearray()
        if packed:
            numbers = np.frombuffer(packed, NUMBER)
            end = 1 + self._width * int(numbers[0])
            self._samples = list(map(tuple, numbers[1:end].reshape(-1, self._width).tolist()))
            self._placements += numbers[end:].tobytes()

    @property
    def ground(self) -> list[BySpecies]:
        return [(a, b, c, d) for a, b, c, d, *_ in self._samples]

    @property
    def scores(self) -> list[BySpecies]:
        """Empty where they are the same as the ground."""
        return [(a, b, c, d) for *ground, a, b, c, d in self._samples if ground]

    def pack(self) -> bytes:
        """The count of samples, the samples, and then the placements."""
        samples = np.append(len(self._samples), self._samples).astype(NUMBER)
        return samples.tobytes() + self._placements

    def placements(self) -> list[tuple[int, Edit]]:
        """Each edit, with its generation."""
        numbers = np.frombuffer(bytes(self._placements), NUMBER).astype(np.int64)
        found, at = [], 0
        while at < len(numbers):
            generation, species, cost, by, count = numbers[at : at + 5].tolist()
            at += 5 + count
            found.append((generation, Edit(species, numbers[at - count : at], cost, by)))
        return found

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
        history: History = {"every": self.every, "ground": self.ground, "placements": placements}
        if scores := self.scores[: len(history["ground"])]:
            history["scores"] = scores
        return history

    def add(self, frame: Frame) -> None:
        for edit in frame.edits:
            self._record(frame.generation, edit)
        # A shape that is placed while the clock waits changes a sample that is already taken.
        if frame.generation and not frame.generation % self.every:
            self._samples[frame.generation // self.every :] = [self._sample(frame.board)]

    def catch_up(self, board: Board, start: int, journal: Iterable[Entry], end: int) -> Board:
        """Play a journal from the board of one generation to another, and add it on the way."""
        entries = [entry for entry in journal if entry.generation <= end]
        playback = Playback(board, start, self._settings.world, entries)
        if start and not start % self.every:  # the journal may add to that generation
            del self._samples[start // self.every :]
        for sample in range(len(self._samples) * self.every, end + 1, self.every):
            self._samples.append(self._sample(playback.board_at(sample)))
        for entry in entries:
            for edit in entry.edits:
                self._record(entry.generation, edit)
        return playback.board_at(end)

    def cut_short(self, settings: RoomSettings) -> "MatchHistory":
        """The same match under settings that end it sooner, and so sample it more often."""
        journal = [
            Entry(generation, generation > 0, tuple(edit for _, edit in together))
            for generation, together in itertools.groupby(self.placements(), lambda each: each[0])
        ]
        history = MatchHistory(settings)
        history.catch_up(settings.world.empty(), 0, journal, settings.generations)
        return history

    def _sample(self, board: Board) -> tuple[int, ...]:
        return board.ground_held() + (board.scores() if self._width > 4 else ())

    def _record(self, generation: int, edit: Edit) -> None:
        head = generation, edit.state, edit.cost, edit.by or 0, len(edit.cells)
        self._placements += np.array([*head, *edit.cells.tolist()], NUMBER).tobytes()
