"""What sandboxes and matches share: seats, queued placements and the tick."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from multilife.game import tokens
from multilife.game.commands import (
    MAX_CELLS,
    Command,
    Control,
    Join,
    Leave,
    Load,
    Place,
    Rename,
)
from multilife.game.prices import FREE, Tag
from multilife.game.seats import Seat, Seats
from multilife.game.settings import RoomSettings
from multilife.game.updates import Answer, Edit, Frame, Reply, Sender, Update
from multilife.life.board import Board, Draft
from multilife.refusals import Refusal

Phase = Literal["stopped", "lobby", "countdown", "running", "finished"]

NewSecret = Callable[[], str]

# What may wait for one tick.
MAX_QUEUED = 1024
MAX_QUEUED_CELLS = 32 * MAX_CELLS


@dataclass(frozen=True, slots=True)
class Placement:
    """A `place` that has been let in and waits for its tick."""

    sender: Sender
    command: Place
    species: int  # 0 erases every species
    tag: Tag = FREE


class Room(ABC):
    """A deterministic function of its settings and its commands.

    The caller brings the time and the secrets, calls `tick` once every `period`, and collects
    what happened with `take_update`.
    """

    phase: Phase

    def __init__(
        self, settings: RoomSettings, host_digest: str | None, new_secret: NewSecret
    ) -> None:
        self.settings = settings
        self.host_digest = host_digest
        self.seats = Seats()
        self.locked = False
        self.frame = Frame(0, 0, Board.empty(settings.width, settings.height))
        self._new_secret = new_secret
        self._queued: list[Placement] = []
        self._queued_cells = 0
        self._update = Update()

    @property
    def board(self) -> Board:
        return self.frame.board

    @property
    def generation(self) -> int:
        return self.frame.generation

    @property
    def stepping(self) -> bool:
        return self.phase == "running"

    @property
    def period(self) -> float | None:
        """Seconds between ticks, or None while the room is still."""
        return self.settings.tick_ms / 1000 if self.stepping else None

    def is_host(self, token: str | None) -> bool:
        return tokens.matches(token, self.host_digest)

    def is_open(self, seat: Seat) -> bool:
        return self._is_vacant(seat) and not self.locked

    def has_bot(self, seat: Seat) -> bool:
        return self.settings.bots != "none" and seat.sender is None

    def tick_effort(self) -> int:
        """Roughly how many cells could be stepped in the time of the next tick."""
        return self.board.area + 50 * self._queued_cells

    def effort(self, sender: Sender, command: Command) -> int:
        """The same for a command. One that will be refused takes none, so it delays nobody."""
        from_host = isinstance(command, Control) and self.is_host(command.host_token)
        return self.tick_effort() if from_host or isinstance(command, Load) else 0

    def handle(self, sender: Sender, command: Command) -> None:
        """Carry out a command or refuse it. A placement is answered when its tick comes."""
        outcome: Answer | Refusal
        try:
            if isinstance(command, Place):
                command.require_size()
                self._queue(self._admit(sender, command))
                return
            outcome = self._carry_out(sender, command)
        except Refusal as refusal:
            outcome = refusal
        self._update.replies.append(Reply(sender, command.id, outcome))

    def handle_bot(self, species: int, command: Place) -> None:
        """A bot thinks on the side, so by now its seat or its match may have gone.

        Its reply is addressed to its species' number.
        """
        if self.stepping and self.has_bot(self.seats[species]):
            self._queued.append(self._placement(str(species), command, species))

    def disconnect(self, sender: Sender, now: float) -> None:
        if seat := self.seats.of_sender(sender):
            seat.sender, seat.dropped_at = None, now
            self._update.status_changed = True

    def pass_time(self, now: float) -> None:
        if self.seats.expire(now):
            self._update.status_changed = True

    def load(self, board: Board) -> None:
        raise Refusal("wrong_phase", "Only a sandbox's board can be replaced.")

    @abstractmethod
    def tick(self) -> None: ...

    def take_update(self) -> Update:
        if not self.stepping:
            self._settle()
        update, self._update = self._update, Update()
        return update

    @abstractmethod
    def _control(self, sender: Sender, command: Control) -> None: ...

    @abstractmethod
    def _admit(self, sender: Sender, command: Place) -> Placement:
        """Decide whose placement this is, or refuse it."""

    @abstractmethod
    def _resolve(self, placement: Placement, draft: Draft) -> Edit:
        """Decide what a placement does to the board as it now stands, or refuse it."""

    def _placement(self, sender: Sender, command: Place, species: int) -> Placement:
        return Placement(sender, command, species)

    def _receipt(self, placement: Placement, edit: Edit) -> Answer:
        return {"placed": len(edit.cells)}

    def _carry_out(self, sender: Sender, command: Command) -> Answer:
        answer: Answer = {}
        match command:
            case Join():
                answer = self._join(sender, command)
            case Leave():
                self._leave(self.seats.require(sender))
            case Rename():
                self.seats.require(sender).name = command.name
            case Control(action="free" | "lock" | "unlock"):
                self._police(command)
            case Control():
                self._control(sender, command)
            case Load():
                self.load(command.board)
        self._update.status_changed = True
        return answer

    def _join(self, sender: Sender, command: Join) -> Answer:
        if self.seats.of_sender(sender):
            raise Refusal("already_seated", "This connection already has a seat.")
        if command.token and (seat := self.seats.of_token(command.token)):
            token = command.token
            if seat.sender:
                self._update.replaced.append(seat.sender)
        else:
            seat = self._vacancy(sender, command)
            token = self._new_secret()
            seat.token_digest = tokens.digest(token)
        seat.sender, seat.program = sender, command.bot
        seat.name = command.name or seat.name or f"Player {seat.species}"
        return {"species": seat.species, "token": token}

    def _vacancy(self, sender: Sender, command: Join) -> Seat:
        if self.locked and not self.is_host(command.host_token):
            raise Refusal("room_full", "The host has locked the seats.")
        vacant = [seat for seat in self.seats if self._is_vacant(seat)]
        if not vacant:
            raise Refusal("room_full", "All four seats are taken.")
        seat = self.seats[command.species] if command.species else vacant[0]
        if seat not in vacant:
            raise Refusal("seat_taken", f"Species {seat.species} is taken.")
        return seat

    def _is_vacant(self, seat: Seat) -> bool:
        return not seat.held

    def _require_host(self, token: str | None) -> None:
        if not self.is_host(token):
            raise Refusal("not_host", "Only the host may do that, with this room's host key.")

    def _police(self, command: Control) -> None:
        self._require_host(command.host_token)
        if command.action == "free" and command.species:
            seat = self.seats[command.species]
            self._update.unseated += [seat.sender] if seat.sender else []
            seat.free()
        else:
            self.locked = command.action == "lock"

    def _leave(self, seat: Seat) -> None:
        seat.free()

    def _queue(self, placement: Placement) -> None:
        if len(self._queued) >= MAX_QUEUED or self._queued_cells >= MAX_QUEUED_CELLS:
            raise Refusal("rate_limited", "Too many placements already wait for this tick.")
        self._queued_cells += len(placement.command.cells)
        self._queued.append(placement)

    def _settle(self) -> None:
        """Apply the queued placements with no step."""
        if self._queued:
            self._advance(step=False)

    def _advance(self, *, step: bool) -> None:
        """Placements land in the order they came, so no species or seat wins a contested cell."""
        draft = Draft(self.board, self.settings.rule if step else None)
        queued, self._queued, self._queued_cells = self._queued, [], 0
        edits = tuple(edit for placement in queued if (edit := self._land(placement, draft)))
        if step or edits:
            seq, generation = self.frame.seq + 1, self.generation + step
            self._add(Frame(seq, generation, draft.finish(), self.board, step, edits))

    def _land(self, placement: Placement, draft: Draft) -> Edit | None:
        to, command_id = placement.sender, placement.command.id
        try:
            edit = self._resolve(placement, draft)
        except Refusal as refusal:
            self._update.replies.append(Reply(to, command_id, refusal))
            return None
        draft.write(edit.cells, edit.state)
        self._update.replies.append(Reply(to, command_id, self._receipt(placement, edit)))
        return edit if len(edit.cells) else None

    def _show(self, board: Board, generation: int) -> None:
        """Replace the board, with a snapshot."""
        self._add(Frame(self.frame.seq + 1, generation, board))

    def _add(self, frame: Frame) -> None:
        self.frame = frame
        self._update.frames.append(frame)

    def _change_settings(self, **changes: int) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self._update.settings_changed = True
