"""What sandboxes and matches share: seats, queued placements and the tick."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from multilife.game import tokens
from multilife.game.commands import MAX_CELLS, Command, Control, Join, Leave, Place, Rename
from multilife.game.refusals import Refusal
from multilife.game.seats import Seats
from multilife.game.settings import RoomSettings
from multilife.game.updates import Edit, Frame, Reply, Sender, Update
from multilife.life.board import Board, Draft

Phase = Literal["stopped", "running"]

MAX_QUEUED = 1024  # placements waiting for one tick


@dataclass(frozen=True, slots=True)
class Placement:
    """A `place` that has been let in and waits for its tick."""

    sender: Sender
    command: Place
    species: int | None  # None erases every species


class Room(ABC):
    """A deterministic function of its settings and its commands.

    The caller brings the time and the secrets, calls `tick` on the beat while `ticking`, and
    collects what happened with `take_update`.
    """

    phase: Phase

    def __init__(
        self, settings: RoomSettings, host_digest: str | None, new_secret: Callable[[], str]
    ) -> None:
        self.settings = settings
        self.host_digest = host_digest
        self.seats = Seats()
        self.frame = Frame(0, 0, Board.empty(settings.width, settings.height))
        self._new_secret = new_secret
        self._queued: list[Placement] = []
        self._update = Update()

    @property
    def board(self) -> Board:
        return self.frame.board

    @property
    def generation(self) -> int:
        return self.frame.generation

    @property
    def ticking(self) -> bool:
        return self.phase == "running"

    def is_host(self, token: str | None) -> bool:
        return tokens.matches(token, self.host_digest)

    def handle(self, sender: Sender, command: Command) -> None:
        """Carry out a command or refuse it. A placement is answered when its tick comes."""
        outcome: dict[str, int | str] | Refusal = {}
        try:
            match command:
                case Place():
                    self._queue(sender, command)
                    return
                case Join():
                    outcome = self._join(sender, command)
                case Leave():
                    self.seats.require(sender).free()
                case Rename():
                    self.seats.require(sender).name = command.name
                case Control():
                    self._control(sender, command)
            self._update.status_changed = True
        except Refusal as refusal:
            outcome = refusal
        self._update.replies.append(Reply(sender, command.id, outcome))

    def disconnect(self, sender: Sender, now: float) -> None:
        if seat := self.seats.of_sender(sender):
            seat.sender, seat.dropped_at = None, now
            self._update.status_changed = True

    def pass_time(self, now: float) -> None:
        if self.seats.expire(now):
            self._update.status_changed = True

    def tick(self) -> None:
        self._advance(step=True)

    def take_update(self) -> Update:
        if not self.ticking:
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

    def _join(self, sender: Sender, command: Join) -> dict[str, int | str]:
        if self.seats.of_sender(sender):
            raise Refusal("already_seated", "This connection already has a seat.")
        if command.token and (seat := self.seats.of_token(command.token)):
            token = command.token
            if seat.sender:
                self._update.replaced.append(seat.sender)
        else:
            seat = self.seats.vacancy(command.species)
            token = self._new_secret()
            seat.token_digest = tokens.digest(token)
        seat.sender = sender
        seat.name = command.name or seat.name or f"Player {seat.species}"
        return {"species": seat.species, "token": token}

    def _queue(self, sender: Sender, command: Place) -> None:
        placement = self._admit(sender, command)
        if len(command.cells) > MAX_CELLS:
            message = f"A placement has at most {MAX_CELLS:,} cells, not {len(command.cells):,}."
            raise Refusal("too_large", message)
        if len(self._queued) >= MAX_QUEUED:
            raise Refusal("rate_limited", f"{MAX_QUEUED:,} placements already wait for this tick.")
        self._queued.append(placement)

    def _settle(self) -> None:
        """Apply the queued placements with no step."""
        if self._queued:
            self._advance(step=False)

    def _advance(self, *, step: bool) -> None:
        """Placements land in the order they came, so no species or seat wins a contested cell."""
        draft = Draft(self.board, self.settings.rule if step else None)
        queued, self._queued = self._queued, []
        edits = tuple(edit for placement in queued if (edit := self._land(placement, draft)))
        if step or edits:
            self._show(draft.finish(), self.generation + step, self.board, edits)

    def _land(self, placement: Placement, draft: Draft) -> Edit | None:
        to, command_id = placement.sender, placement.command.id
        try:
            edit = self._resolve(placement, draft)
        except Refusal as refusal:
            self._update.replies.append(Reply(to, command_id, refusal))
            return None
        draft.write(edit.cells, edit.state)
        self._update.replies.append(Reply(to, command_id, {"placed": len(edit.cells)}))
        return edit if len(edit.cells) else None

    def _show(
        self,
        board: Board,
        generation: int,
        before: Board | None = None,
        edits: tuple[Edit, ...] = (),
    ) -> None:
        self.frame = Frame(self.frame.seq + 1, generation, board, before, edits)
        self._update.frames.append(self.frame)

    def _change_settings(self, **changes: int) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self._update.settings_changed = True
