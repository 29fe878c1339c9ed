"""The way back through a sandbox's recent generations."""

from typing import NamedTuple

import orjson

from multilife.life.board import Board
from multilife.life.world import World
from multilife.refusals import Refusal

SPACING = 256  # generations between keyframes, while nobody edits
MOST, CELLS = 16, 2**22  # every checkpoint holds them all, so a huge board keeps fewer


class Keyframe(NamedTuple):
    """Stepping it gives every generation before the next one's."""

    generation: int
    is_edited: bool  # so stepping the one before does not give it
    board: Board


class Timeline:
    def __init__(self, board: Board, generation: int) -> None:
        self._depth = min(MOST, CELLS // board.area)
        self.keyframes = [Keyframe(generation, False, board)]

    def follow(self, board: Board, generation: int, is_edited: bool) -> None:
        last = self.keyframes[-1].generation
        if is_edited or generation >= last + SPACING:
            earlier = [each for each in self.keyframes if each.generation < generation]
            self.keyframes = [*earlier, Keyframe(generation, is_edited, board)][-self._depth :]

    def run(self, world: World, board: Board, start: int, end: int) -> Board:
        """Steps a board on, and keeps the way back."""
        for generation in range(start, end, SPACING):
            board = world.step(board, count := min(SPACING, end - generation))
            self.follow(board, generation + count, is_edited=False)
        return board

    def is_edited_after(self, generation: int) -> bool:
        return any(each.is_edited and each.generation > generation for each in self.keyframes)

    def go_back(self, world: World, generation: int) -> Board:
        """That generation, with its edits. The later ones are forgotten."""
        if not (kept := [each for each in self.keyframes if each.generation <= generation]):
            raise Refusal(
                "wrong_phase",
                "The board goes back no further than generation {first}.",
                first=self.keyframes[0].generation,
            )
        self.keyframes = kept
        return world.step(kept[-1].board, generation - kept[-1].generation)

    def pack(self) -> bytes:
        """All but the boards."""
        return orjson.dumps([each[:2] for each in self.keyframes])

    def resume(self, packed: bytes, boards: list[Board]) -> list[Board]:
        """Take the keyframes' boards from the end of a checkpoint's, and return the others."""
        marks = orjson.loads(packed)
        own = zip(marks, boards[-len(marks) :], strict=True)
        self.keyframes = [
            Keyframe(generation, edited, board) for (generation, edited), board in own
        ]
        return boards[: -len(marks)]
