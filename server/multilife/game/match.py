"""A timed contest for ground: lobby, countdown, play, result, rematch."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Literal

import numpy as np

from multilife.game import tokens
from multilife.game.commands import Command, Control, Join, Place
from multilife.game.history import MatchHistory
from multilife.game.prices import MAX_ENERGY, TRIAL_GENERATIONS, Tag, price_tag
from multilife.game.purse import Purse
from multilife.game.reach import REACH, reach
from multilife.game.room import NewSecret, Phase, Placement, Room
from multilife.game.seats import Seat
from multilife.game.settings import SEEDS, RoomSettings
from multilife.game.updates import Answer, Edit, Sender
from multilife.life.board import Board, Draft
from multilife.life.rules import SPECIES
from multilife.patterns.shapes import normalised
from multilife.patterns.stamps import STAMP_SHAPES
from multilife.refusals import Refusal

# private: a player or the host starts it.    public: it starts when its first player sits down.
# lesson: it waits for the first placement.   showcase: bots only, one match after another.
Kind = Literal["private", "public", "lesson", "showcase"]

COUNTDOWN = 3
SHOWCASE_PAUSE = 4.0


class Match(Room):
    phase: Phase = "lobby"

    def __init__(
        self,
        settings: RoomSettings,
        host_digest: str | None,
        new_secret: NewSecret,
        kind: Kind = "private",
    ) -> None:
        super().__init__(settings, host_digest, new_secret)
        self.kind = kind
        self.countdown = COUNTDOWN
        self.waiting = kind == "lesson"
        self.purses = {species: Purse() for species in SPECIES}
        self.history = MatchHistory(settings)
        self.leavers: dict[str, int] = {}  # the species that a sender or a token's digest left
        self.replay_id: str | None = None  # set while the result stands
        if kind in ("lesson", "showcase"):
            self.phase = "running"

    @property
    def stepping(self) -> bool:
        return self.phase == "running" and not self.waiting

    @property
    def period(self) -> float | None:
        if self.phase == "countdown":
            return 1.0
        if self.phase == "finished" and self.kind == "showcase":
            return SHOWCASE_PAUSE
        return super().period

    @property
    def past_half_time(self) -> bool:
        return self.phase == "running" and 2 * self.generation >= self.settings.generations

    def tick_effort(self) -> int:
        """Each placement takes a look at reach, and a player's own shape may take a trial."""
        trials = sum(_needs_trial(placement.command) for placement in self._queued)
        looks = max(0, len(self._queued) - 4)
        return super().tick_effort() + (looks + trials * TRIAL_GENERATIONS) * self.board.area

    def effort(self, sender: Sender, command: Command) -> int:
        if isinstance(command, Place) and self.seats.of_sender(sender) and _needs_trial(command):
            return TRIAL_GENERATIONS * self.board.area
        return super().effort(sender, command)

    def pass_time(self, now: float) -> None:
        if self.phase in ("countdown", "running"):
            for seat in self.seats:  # a dropped player's grace starts when the match ends
                seat.dropped_at = now
        super().pass_time(now)

    def tick(self) -> None:
        if self.phase == "countdown":
            self.countdown -= 1
            self._enter("countdown" if self.countdown else "running")
        elif self.phase == "finished":
            self._rematch()
            self._enter("running")
        else:
            for purse in self.purses.values():
                purse.earn()
            self._advance(step=True)
            if self.generation >= self.settings.generations:
                # Each showcase replaces the last one's replay, or they would fill the disk.
                self.replay_id = "showcase" if self.kind == "showcase" else self._new_secret()
                self._enter("finished")

    def _advance(self, *, step: bool) -> None:
        before = self.frame
        super()._advance(step=step)
        if self.frame is not before:
            self.history.add(self.frame)
            if self.waiting:
                self.waiting = False
                self._update.status_changed = True

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self._update.status_changed = True

    def _control(self, sender: Sender, command: Control) -> None:
        if not self.is_host(command.host_token) and not self.seats.of_sender(sender):
            raise Refusal("not_host", "Only the host or a seated player may do that.")
        match command.action, self.phase:
            case "start", "lobby":
                self._enter("countdown")
            case "rematch", "finished":
                self._rematch()
                self._enter("countdown")
            case "start", _:
                raise Refusal("wrong_phase", "This match has already started.")
            case "rematch", _:
                raise Refusal("wrong_phase", "A rematch comes after the result.")
            case _:
                raise Refusal("wrong_phase", f"Only a sandbox has {command.action}.")

    def _rematch(self) -> None:
        self._change_settings(seed=(self.settings.seed + 1) % SEEDS)
        self.countdown = COUNTDOWN
        self.purses = {species: Purse() for species in SPECIES}
        self.history = MatchHistory(self.settings)
        self.replay_id = None
        self.leavers.clear()
        self._show(Board.empty(self.settings.width, self.settings.height), 0)

    def _join(self, sender: Sender, command: Join) -> Answer:
        answer = super()._join(sender, command)
        if self.kind == "public" and self.phase == "lobby":
            self._enter("countdown")
        return answer

    def _vacancy(self, sender: Sender, command: Join) -> Seat:
        if self.kind == "showcase":
            raise Refusal("room_full", "This match is between bots. Press Play for your own.")
        if self.past_half_time and not any(map(self._is_vacant, self.seats)):
            raise Refusal("room_full", "Seats close at half-time. You can join the rematch.")
        left = self.leavers.get(sender) or self.leavers.get(tokens.digest(command.token or ""))
        if left and self.phase == "running":
            if command.species not in (None, left):
                raise Refusal("seat_taken", f"You play species {left} until this match ends.")
            command = command.model_copy(update={"species": left})
        return super()._vacancy(sender, command)

    def _is_vacant(self, seat: Seat) -> bool:
        too_late = self.past_half_time and self.has_bot(seat)
        return super()._is_vacant(seat) and not too_late and self.kind != "showcase"

    def _leave(self, seat: Seat) -> None:
        if self.phase == "running" and seat.sender and seat.token_digest:
            if len(self.leavers) > 1000:  # forget the oldest, rather than grow without end
                self.leavers = dict(list(self.leavers.items())[500:])
            self.leavers[seat.sender] = self.leavers[seat.token_digest] = seat.species
        super()._leave(seat)

    def _tag(self, points: Iterable[tuple[int, int]]) -> Tag:
        return price_tag(normalised(points), self.settings.width, self.settings.height)

    def _admit(self, sender: Sender, command: Place) -> Placement:
        species = self.seats.require(sender).species
        if self.phase != "running":
            when = "is over" if self.phase == "finished" else "has not started"
            raise Refusal("wrong_phase", f"The match {when}.")
        if command.erase or command.species not in (None, species):
            raise Refusal("bad_message", "In a match you place your own species and never erase.")
        return self._placement(sender, command, species)

    def _placement(self, sender: Sender, command: Place, species: int) -> Placement:
        return Placement(sender, command, species, self._tag(command.cells))

    def _resolve(self, placement: Placement, draft: Draft) -> Edit:
        species = placement.species
        cells = self.board.indices(placement.command.cells)
        if len(beyond := cells[~reach(self.board, species).ravel()[cells]]):
            y, x = divmod(int(beyond[0]), self.board.width)
            message = f"({x}, {y}) is more than {REACH} cells from your home and your ground."
            raise Refusal("out_of_reach", message)
        vacant = cells[draft.states(cells) == 0]
        skipped = len(cells) - len(vacant)
        if not len(vacant):
            return Edit(species, vacant)
        tag = placement.tag
        if skipped and _needs_trial(placement.command):
            # Occupied cells could be padding that spoils the trial, so price what really lands.
            y, x = np.divmod(vacant, self.board.width)
            tag, skipped = self._tag(zip(x.tolist(), y.tolist(), strict=True)), 0
        return Edit(species, vacant, self.purses[species].pay(tag, skipped))

    def _receipt(self, placement: Placement, edit: Edit) -> Answer:
        purse = asdict(self.purses[placement.species])
        return {"placed": len(edit.cells), "cost": edit.cost, **purse}


def _needs_trial(command: Place) -> bool:
    return len(command.cells) > MAX_ENERGY or normalised(command.cells) not in STAMP_SHAPES
