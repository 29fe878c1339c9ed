"""The boards that a sandbox's host has replaced, and can have back."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from multilife.game.stored import StoredMoment, StoredUndo
from multilife.life.board import Board
from multilife.refusals import Refusal

# Every checkpoint holds them all, so a huge board keeps fewer.
LEAST, MOST, CELLS = 2, 10, 2**21


class Moment(NamedTuple):
    board: Board
    generation: int
    start: Board | None


class UndoHistory:
    def __init__(self, area: int) -> None:
        self._depth = max(LEAST, min(MOST, CELLS // area))
        self.undo: list[Moment] = []  # the latest last
        self.redo: list[Moment] = []

    def record(self, replaced: Moment) -> None:
        self.undo, self.redo = [*self.undo, replaced][-self._depth :], []

    def reverse(self, way: Literal["undo", "redo"], now: Moment) -> Moment:
        """The moment to go to. The present one is kept for the way back."""
        source, target = (self.undo, self.redo) if way == "undo" else (self.redo, self.undo)
        if not source:
            raise Refusal("wrong_phase", f"There is no replaced board to {way}.")
        target.append(now)
        return source.pop()

    def boards(self) -> Iterator[Board]:
        """In the order in which they end a checkpoint."""
        for moment in self.undo + self.redo:
            yield from filter(None, (moment.board, moment.start))

    def save(self) -> StoredUndo:
        return {"undo": list(map(_stored, self.undo)), "redo": list(map(_stored, self.redo))}

    def restore(self, stored: StoredUndo, blank: Board) -> None:
        """Every board is blank until `resume`."""
        self.undo, self.redo = (
            [Moment(blank, m["generation"], blank if m["has_start"] else None) for m in moments]
            for moments in (stored["undo"], stored["redo"])
        )

    def resume(self, spare_boards: list[Board]) -> list[Board]:
        """Take this history's boards from the end of a checkpoint's, and return the others."""
        others = len(spare_boards) - sum(1 for _ in self.boards())
        own = spare_boards[others:]
        self.undo, self.redo = (
            [Moment(own.pop(0), m.generation, own.pop(0) if m.start else None) for m in moments]
            for moments in (self.undo, self.redo)
        )
        return spare_boards[:others]


def _stored(moment: Moment) -> StoredMoment:
    return {"generation": moment.generation, "has_start": moment.start is not None}
