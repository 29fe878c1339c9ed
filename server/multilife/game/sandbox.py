"""A room with no clock, energy or reach, which its host runs by hand."""

import numpy as np

from multilife.game.commands import Command, Control, Place
from multilife.game.journal import Checkpoint, Playback
from multilife.game.room import Placement, Room
from multilife.game.updates import Edit, Frame, Sender
from multilife.life.board import Board, Draft
from multilife.life.soup import soup
from multilife.patterns.stamps import STAMPS
from multilife.protocol.rooms import Phase
from multilife.refusals import Refusal


class Sandbox(Room):
    phase: Phase = "stopped"
    start: Board | None = None  # the board as it left generation 0, once it has

    def effort(self, sender: Sender, command: Command) -> int:
        effort = super().effort(sender, command)
        if effort and isinstance(command, Control):
            effort += {"step": command.count, "random": 64}.get(command.action, 0) * self.board.area
        return effort

    def tick(self) -> None:
        self._note_start()
        self._advance(step=True)

    def load(self, board: Board) -> None:
        self._settle()
        self.start = None
        self._show(board, 0)

    @property
    def spare_boards(self) -> tuple[Board, ...]:
        return (self.start,) if self.start else ()

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.generation, [self.board, *self.spare_boards], [])

    def resume(self, checkpoint: Checkpoint, seq: int, generation: int) -> None:
        board, *spares = checkpoint.boards
        self.start = spares[0] if spares else None
        playback = Playback(board, checkpoint.generation, self.settings.rule, checkpoint.journal)
        self.frame = Frame(seq, generation, playback.board_at(generation))

    def _note_start(self) -> None:
        self.start = self.start or self.board

    def _control(self, sender: Sender, command: Control) -> None:
        self._require_host(command.host_token)
        if command.action == "step" and self.phase == "running":
            raise Refusal("wrong_phase", "Stop the board before you step it.")
        self._settle()  # what was placed before this command happens before it
        width, height = self.settings.width, self.settings.height
        match command.action:
            case "start":
                self.phase = "running"
            case "stop":
                self.phase = "stopped"
            case "step" if command.count == 1:
                self.tick()
            case "step":
                self._note_start()
                board = self.board.stepped(self.settings.rule, command.count)
                self._show(board, self.generation + command.count)
            case "speed" if command.tick_ms:
                self._change_settings(tick_ms=command.tick_ms)
            case "rematch":
                raise Refusal("wrong_phase", "A sandbox has no rematch. Clear it instead.")
            case "clear":
                self.load(Board.empty(width, height))
            case "glider":
                self.load(_lone_glider(width, height))
            case "random":
                random = np.random.default_rng([self.settings.seed, self.frame.seq])
                self.load(Board.from_grids(soup(width, height, random)))
            case "reset":
                self.phase = "stopped"
                self.load((self.start or self.board).afresh())

    def _admit(self, sender: Sender, command: Place) -> Placement:
        if command.host_token is not None:
            self._require_host(command.host_token)
            if command.species or command.erase:
                return Placement(sender, command, command.species or 0)
        species = self.seats.require(sender)[0].species
        if command.species not in (None, species):
            raise Refusal("not_host", "Only the host may draw in another species.")
        return Placement(sender, command, species)

    def _resolve(self, placement: Placement, draft: Draft, generation: int) -> Edit:
        cells = self.board.indices(placement.command.cells)
        states = draft.states(cells)
        if not placement.species:
            return Edit(0, cells[states != 0])
        if placement.command.erase:
            return Edit(0, cells[states == placement.species])
        return Edit(placement.species, cells[states == 0])


def _lone_glider(width: int, height: int) -> Board:
    grid = np.zeros((height, width), np.uint8)
    for x, y in STAMPS["glider"].cells:
        grid[height // 2 - 1 + y, width // 2 - 1 + x] = 1
    return Board.from_grids(grid)
