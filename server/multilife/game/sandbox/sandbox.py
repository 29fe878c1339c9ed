"""A room with no clock, energy or reach, which its host runs by hand."""

from typing import Self

import numpy as np

from multilife.game.commands import Command, Place
from multilife.game.controls import (
    Clear,
    Control,
    Redo,
    Rematch,
    Reset,
    SetSpeed,
    ShowGlider,
    ShowSoup,
    Start,
    Step,
    Stop,
    Undo,
)
from multilife.game.journal import Checkpoint, Entry, Playback
from multilife.game.room import Census, NewSecret, Placement, Room
from multilife.game.sandbox.undo import Moment, UndoHistory
from multilife.game.settings import RoomSettings
from multilife.game.stored import StoredRoom
from multilife.game.updates import Edit, Frame, Sender
from multilife.life.board import Board
from multilife.life.soup import soup
from multilife.life.world import Draft
from multilife.patterns.stamps import STAMPS
from multilife.protocol.rooms import Phase, Replaced, Replacement, StatusMessage
from multilife.refusals import Refusal

DOUBLE_TAP_MS = 1000
SOUP_STEPS = 64  # making a soup is as much work as so many steps


class Sandbox(Room):
    phase: Phase = "stopped"
    start: Board | None = None  # the first board with live cells that was stepped

    def __init__(
        self, settings: RoomSettings, host_digest: str | None, new_secret: NewSecret
    ) -> None:
        super().__init__(settings, host_digest, new_secret)
        self._history = UndoHistory(self.board.area)
        self._replaced: Replaced | None = None
        self._began, self._has_work = 0, False

    @property
    def starting_board(self) -> Board:
        return self.start or self.board

    def effort(self, sender: Sender, command: Command) -> int:
        effort = super().effort(sender, command)
        match command:
            case Step() if effort:
                return effort + command.count * self.board.area
            case ShowSoup() if effort:
                return effort + SOUP_STEPS * self.board.area
        return effort

    def tick(self) -> None:
        self._note_start()
        self._advance(step=True)

    def begin_with(self, board: Board) -> None:
        super().begin_with(board)
        self._has_work = True

    def load(self, board: Board, generation: int = 0) -> None:
        self._settle()
        self._replace("load", board, generation)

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
        stored["sandbox"] = {
            **self._history.save(),
            "replaced": self._replaced,
            "began": self._began,
            "has_work": self._has_work,
        }
        return stored

    @classmethod
    def restore(cls, stored: StoredRoom, new_secret: NewSecret) -> Self:
        sandbox = super().restore(stored, new_secret)
        sandbox._has_work = True
        if own := stored.get("sandbox"):
            sandbox._history.restore(own, sandbox.board)
            sandbox._replaced, sandbox._has_work = own["replaced"], own["has_work"]
            sandbox._began = own["began"]
        return sandbox

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.generation, [self.board, *self.spare_boards])

    def resume(
        self, checkpoint: Checkpoint, journal: list[Entry], seq: int, generation: int
    ) -> None:
        board, *spares = checkpoint.boards
        self.start = next(iter(self._history.resume(spares)), None)
        playback = Playback(board, checkpoint.generation, self.world, journal)
        self.frame = Frame(seq, generation, playback.board_at(generation))

    # The host's controls

    def _note_start(self) -> None:
        if self.start is None and self.board.cells.any():
            self.start = self.board

    def _control(self, sender: Sender, command: Control) -> None:
        self.require_host(command.host_token)
        if isinstance(command, Step) and self.phase == "running":
            raise Refusal("wrong_phase", "Stop the board before you step it.")
        self._settle()  # what was placed before this command happens before it
        width, height = self.settings.width, self.settings.height
        match command:
            case Start():
                self.phase = "running"
            case Stop():
                self.phase = "stopped"
            case Step(count=1):
                self.tick()
            case Step():
                self._note_start()
                board = self.world.step(self.board, command.count)
                self._show(board, self.generation + command.count)
            case SetSpeed():
                self._change_settings(tick_ms=command.tick_ms)
            case Rematch():
                raise Refusal("wrong_phase", "A sandbox has no rematch. Clear it instead.")
            case Clear():
                self._replace("clear", self.world.empty())
            case ShowGlider():
                self._replace("glider", _lone_glider(width, height))
            case ShowSoup():
                random = np.random.default_rng([self.settings.seed, self.frame.seq])
                self._replace("random", Board.from_grids(soup(width, height, random)))
            case Reset():
                self.phase = "stopped"
                self._replace("reset", self.starting_board, self._began)
            case Undo() | Redo():
                self._go_to(command.action, self._history.reverse(command.action, self._now()))
            case _:
                raise Refusal("wrong_phase", "That control is only for a match.")

    def _now(self) -> Moment:
        number = self._replaced.get("board", 0) if self._replaced else 0
        return Moment(self.board, self.generation, self.start, self._began, self._has_work, number)

    def _replace(self, action: Replacement, board: Board, generation: int = 0) -> None:
        """A second press of a button must not need a second undo.

        A rewound board's work counts with the board that it replaced, which still holds its start.
        """
        board = self.world.fit(board)
        untouched = self.generation == generation or not self.board.ground.any()
        if (untouched and board.looks_like(self.board)) or self._is_double_tap(action):
            self._has_work |= action == "load"
            self.start, self._began = None, generation
            self._show(board, generation)
        else:
            self._history.record(self._now())
            has_work, number = action == "load", self.frame.seq + 1
            self._go_to(action, Moment(board, generation, None, generation, has_work, number))

    def _is_double_tap(self, action: Replacement) -> bool:
        """Whether the same button has only just made this board."""
        is_again = self._replaced is not None and self._replaced["action"] == action
        is_fresh = self.generation * self.settings.tick_ms <= DOUBLE_TAP_MS and not self._has_work
        return action in ("random", "glider") and is_again and is_fresh

    def _go_to(self, action: Replacement, moment: Moment) -> None:
        self.start, self._began, self._has_work = moment.start, moment.began, moment.has_work
        self._show(moment.board, moment.generation)
        self._replaced = {"action": action, "seq": self.frame.seq, "board": moment.number}

    # Placements

    def _add(self, frame: Frame) -> None:
        super()._add(frame)
        self._has_work |= bool(frame.edits)

    def _admit(self, sender: Sender, command: Place) -> Placement:
        if command.host_token is not None:
            self.require_host(command.host_token)
            if command.species or command.erase:
                return Placement(sender, command, command.species or 0)
        species = self.seats.require(sender)[0].species
        if command.species not in (None, species):
            raise Refusal("not_host", "Only the host may draw in another species.")
        return Placement(sender, command, species)

    def _resolve(self, placement: Placement, draft: Draft, generation: int) -> Edit:
        cells = self.board.indices(placement.command.cells)
        if not placement.species:
            return Edit(0, cells[draft.states(cells) != 0])
        if placement.command.erase:
            return Edit(0, cells[draft.states(cells) == placement.species])
        return Edit(placement.species, draft.vacant(cells))


def _lone_glider(width: int, height: int) -> Board:
    grid = np.zeros((height, width), np.uint8)
    for x, y in STAMPS["glider"].cells:
        grid[height // 2 - 1 + y, width // 2 - 1 + x] = 1
    return Board.from_grids(grid)
