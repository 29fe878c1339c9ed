"""A room with no clock, energy or reach, which its host runs by hand."""

from typing import Self

import numpy as np

from multilife.game.commands import Command, Control, Place
from multilife.game.journal import Checkpoint, Entry, Playback
from multilife.game.room import Census, NewSecret, Placement, Room
from multilife.game.settings import RoomSettings
from multilife.game.stored import StoredRoom
from multilife.game.undo import Moment, UndoHistory
from multilife.game.updates import Edit, Frame, Sender
from multilife.life.board import Board, Draft
from multilife.life.soup import soup
from multilife.patterns.stamps import STAMPS
from multilife.protocol.rooms import Phase, Replaced, Replacement, StatusMessage
from multilife.refusals import Refusal


class Sandbox(Room):
    phase: Phase = "stopped"
    start: Board | None = None  # the first board with live cells that was stepped

    def __init__(
        self, settings: RoomSettings, host_digest: str | None, new_secret: NewSecret
    ) -> None:
        super().__init__(settings, host_digest, new_secret)
        self._history = UndoHistory(self.board.area)
        self._replaced: Replaced | None = None

    @property
    def starting_board(self) -> Board:
        return self.start or self.board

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
        self._replace("load", board)

    def status(self, viewers: int, census: Census | None = None) -> StatusMessage:
        status = super().status(viewers, census)
        status["undo"], status["redo"] = len(self._history.undo), len(self._history.redo)
        if self._replaced:
            status["replaced"] = self._replaced
        return status

    # What is stored

    @property
    def spare_boards(self) -> tuple[Board, ...]:
        return (*([self.start] if self.start else []), *self._history.boards())

    def save(self, status: StatusMessage) -> StoredRoom:
        stored = super().save(status)
        stored["sandbox"] = {**self._history.save(), "replaced": self._replaced}
        return stored

    @classmethod
    def restore(cls, stored: StoredRoom, new_secret: NewSecret) -> Self:
        sandbox = super().restore(stored, new_secret)
        if own := stored.get("sandbox"):
            sandbox._history.restore(own, sandbox.board)
            sandbox._replaced = own["replaced"]
        return sandbox

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.generation, [self.board, *self.spare_boards])

    def resume(
        self, checkpoint: Checkpoint, journal: list[Entry], seq: int, generation: int
    ) -> None:
        board, *spares = checkpoint.boards
        self.start = next(iter(self._history.resume(spares)), None)
        playback = Playback(board, checkpoint.generation, self.settings.rule, journal)
        self.frame = Frame(seq, generation, playback.board_at(generation))

    # The host's controls

    def _note_start(self) -> None:
        if self.start is None and self.board.cells.any():
            self.start = self.board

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
                self._replace("clear", Board.empty(width, height))
            case "glider":
                self._replace("glider", _lone_glider(width, height))
            case "random":
                random = np.random.default_rng([self.settings.seed, self.frame.seq])
                self._replace("random", Board.from_grids(soup(width, height, random)))
            case "reset":
                self.phase = "stopped"
                self._replace("reset", self.starting_board)
            case "undo" | "redo":
                self._go_to(command.action, self._history.reverse(command.action, self._now()))
            case _:
                raise Refusal("wrong_phase", f"Only a match has {command.action}.")

    def _now(self) -> Moment:
        return Moment(self.board, self.generation, self.start)

    def _replace(self, action: Replacement, board: Board) -> None:
        """A second press of Clear changes nothing, so it must not need a second undo."""
        untouched = self.generation == 0 or not self.board.ground.any()
        if untouched and board.looks_like(self.board):
            self.start = None
            self._show(board, 0)
        else:
            self._history.record(self._now())
            self._go_to(action, Moment(board, 0, None))

    def _go_to(self, action: Replacement, moment: Moment) -> None:
        self.start = moment.start
        self._show(moment.board, moment.generation)
        self._replaced = {"action": action, "seq": self.frame.seq}

    # Placements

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
