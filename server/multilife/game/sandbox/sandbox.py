"""A room with no clock, energy or reach, which its host runs by hand."""

from typing import Self

import numpy as np

from multilife.game.commands import Change, Command, Place, Point
from multilife.game.controls import (
    Clear,
    Control,
    Jump,
    Redo,
    Rematch,
    Reset,
    SetSpeed,
    ShowGlider,
    ShowSoup,
    Start,
    Step,
    StepBack,
    Stop,
    Undo,
)
from multilife.game.journal import Checkpoint, Entry, Playback
from multilife.game.room import Census, NewSecret, Placement, Room
from multilife.game.sandbox.changes import make_change
from multilife.game.sandbox.timeline import SPACING, Timeline
from multilife.game.sandbox.undo import Moment, UndoHistory
from multilife.game.seating.seat import Seat
from multilife.game.settings import RoomSettings
from multilife.game.stored import StoredRoom
from multilife.game.updates import Edit, Frame, Sender
from multilife.life.board import Board
from multilife.life.soup import soup
from multilife.life.world import Draft
from multilife.patterns.stamps import STAMPS
from multilife.protocol.messages import Pointer
from multilife.protocol.rooms import Phase, Replaced, Replacement, StatusMessage
from multilife.refusals import Refusal

DOUBLE_TAP_MS = 1000
SOUP_STEPS = 64  # making a soup is as much work as so many steps
MAX_JUMP, MAX_JUMP_CELLS = 100_000, 2**30  # in generations, and in cells stepped
POINT_SECONDS = 0.04  # between two of one person's pointers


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
        self._timeline = Timeline(self.board, 0)
        self._now, self._pointed_at = 0.0, dict[str, float]()

    @property
    def starting_board(self) -> Board:
        return self.start or self.board

    def effort(self, sender: Sender, command: Command) -> int:
        effort = super().effort(sender, command)
        match command:
            case Step() if effort:
                return effort + command.count * self.board.area
            case StepBack() | Jump() if effort:
                ahead = command.generation - self.generation if isinstance(command, Jump) else 0
                return effort + max(SPACING, ahead) * self.board.area
            case Change():
                return self.tick_effort() + 50 * len(command.cells)
            case ShowSoup() if effort:
                return effort + SOUP_STEPS * self.board.area
        return effort

    def tick(self) -> None:
        self._note_start()
        self._advance(step=True)

    def begin_with(self, board: Board) -> None:
        super().begin_with(board)
        self._has_work, self._timeline = True, Timeline(self.board, 0)

    def pass_time(self, now: float) -> None:
        super().pass_time(now)
        self._now = now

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

    @property
    def checkpoint_boards(self) -> int:
        return super().checkpoint_boards + len(self._timeline.keyframes)

    def save(self, viewers: int) -> StoredRoom:
        stored = super().save(viewers)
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
        keyframes = (each.board for each in self._timeline.keyframes)
        boards = [self.board, *self.spare_boards, *keyframes]
        return Checkpoint(self.generation, boards, self._timeline.pack())

    def resume(
        self, checkpoint: Checkpoint, journal: list[Entry], seq: int, generation: int
    ) -> None:
        board, *spares = checkpoint.boards
        self._timeline = Timeline(board, checkpoint.generation)
        if checkpoint.history:
            spares = self._timeline.resume(checkpoint.history, spares)
        self.start = next(iter(self._history.resume(spares)), None)
        playback = Playback(board, checkpoint.generation, self.world, journal)
        for entry in journal:
            self._timeline.follow(playback.board_at(entry.generation), entry.generation, True)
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
                self._run_to(self.generation + command.count)
            case StepBack():
                self._jump(self.generation - 1)
            case Jump():
                self._jump(command.generation)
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
                self._go_to(command.action, self._history.reverse(command.action, self._moment()))
            case _:
                raise Refusal("wrong_phase", "That control is only for a match.")

    def _run_to(self, generation: int) -> None:
        self._note_start()
        board = self._timeline.run(self.world, self.board, self.generation, generation)
        self._show(board, generation)

    def _jump(self, generation: int) -> None:
        """Undo keeps a board whose edits would be left behind."""
        most = min(MAX_JUMP, MAX_JUMP_CELLS // self.board.area)
        if generation > self.generation + most:
            raise Refusal(
                "too_large", "This board jumps up to {most} generations ahead at once.", most=most
            )
        if generation > self.generation:
            self._run_to(generation)
        elif generation < self.generation:
            left, loses_edits = self._moment(), self._timeline.is_edited_after(generation)
            self._show(self._timeline.go_back(self.world, generation), generation)
            self.start = self.start if generation > self._began else None
            if loses_edits:
                self._history.record(left)
                self._replaced = {"action": "jump", "seq": self.frame.seq, "board": self.frame.seq}
        self.phase = "stopped"

    def _moment(self) -> Moment:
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
            self._put_up(board, generation)
        else:
            self._history.record(self._moment())
            has_work, number = action == "load", self.frame.seq + 1
            self._go_to(action, Moment(board, generation, None, generation, has_work, number))

    def _is_double_tap(self, action: Replacement) -> bool:
        """Whether the same button has only just made this board."""
        is_again = self._replaced is not None and self._replaced["action"] == action
        is_fresh = self.generation * self.settings.tick_ms <= DOUBLE_TAP_MS and not self._has_work
        return action in ("random", "glider") and is_again and is_fresh

    def _go_to(self, action: Replacement, moment: Moment) -> None:
        self.start, self._began, self._has_work = moment.start, moment.began, moment.has_work
        self._put_up(moment.board, moment.generation)
        self._replaced = {"action": action, "seq": self.frame.seq, "board": moment.number}

    def _put_up(self, board: Board, generation: int) -> None:
        self._timeline = Timeline(board, generation)
        self._show(board, generation)

    # Placements

    def _add(self, frame: Frame) -> None:
        super()._add(frame)
        self._has_work |= bool(frame.edits)
        self._timeline.follow(frame.board, frame.generation, bool(frame.edits))

    def _build(self, sender: Sender, command: Change | Point) -> None:
        if command.host_token is not None:
            self.require_host(command.host_token)
        else:
            self.seats.require(sender)
        seat = self.seats.of_sender(sender)
        if isinstance(command, Point):
            self._point(seat, command)
        else:
            self._change(command, seat.species if seat and command.host_token is None else None)

    def _change(self, command: Change, species: int | None) -> None:
        if self.stepping:
            raise Refusal("wrong_phase", "The board is running, so nothing was changed.")
        self._settle()
        last, draft = self.frame, self.world.draft(self.board, step=False)
        if edits := make_change(command, species, self.world, draft):
            board = draft.finish()
            self._add(Frame(last.seq + 1, last.generation, board, last.board, edits=(*edits,)))

    def _point(self, seat: Seat | None, command: Point) -> None:
        """Nothing is stored, and each person says it again from time to time."""
        holder = seat and seat.holder
        player, name = (holder.player, holder.name) if holder else ("host", "")
        recent = self._pointed_at.items()
        self._pointed_at = {each: at for each, at in recent if self._now - at < POINT_SECONDS}
        if player in self._pointed_at:
            raise Refusal("rate_limited", "A person may point 25 times a second.")
        self._pointed_at[player] = self._now
        pointer: Pointer = {
            "type": "pointer",
            "player": player,
            "name": name,
            "species": seat.species if seat else 0,
            "at": command.at,
            "selection": command.selection,
        }
        self._update.notices.append((None, pointer))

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
