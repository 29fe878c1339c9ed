"""The story of one match."""

import math

from multilife.game.updates import Edit, Frame

SAMPLES = 180


class Record:
    def __init__(self, generations: int) -> None:
        self.every = math.ceil(generations / SAMPLES)  # generations between samples of ground
        self.ground = [(0, 0, 0, 0)]
        self.journal: list[tuple[int, Edit]] = []  # each edit, with its generation

    def add(self, frame: Frame) -> None:
        self.journal += [(frame.generation, edit) for edit in frame.edits]
        if frame.generation == len(self.ground) * self.every:
            self.ground.append(frame.board.ground_held())
