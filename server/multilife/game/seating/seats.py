"""A room's seats: who may take one, and how long it stays theirs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from multilife.game import tokens
from multilife.game.commands import Join
from multilife.game.controls import OfSomeone
from multilife.game.seating.seat import BENCH, BOT_WAIT_SECONDS, Holder, Seat
from multilife.game.stored import StoredSeat
from multilife.game.updates import Sender
from multilife.life.rules import SPECIES
from multilife.protocol.messages import Answer
from multilife.refusals import Refusal

GRACE_SECONDS = 60  # a dropped player's seat is held for this long
GUEST = "guest-"  # starts the id of a holder who gave no player's key


def grace_is_over(dropped_at: float, now: float) -> bool:
    return now - dropped_at >= GRACE_SECONDS


class Joined(NamedTuple):
    seat: Seat
    player: str
    token: str
    is_new: bool  # they did not hold the seat already
    replaced: Sender | None  # the connection that had the seat

    def answer(self) -> Answer:
        return {"species": self.seat.species, "token": self.token, "player": self.player}


class Seats:
    """Several seats may share a species, so a seat is found by its number or by its holder.

    A party also has a bench, whose places are held like seats but are not in play.
    """

    def __init__(self, species: Iterable[int] = SPECIES) -> None:
        self._set([Seat(number, each) for number, each in enumerate(species)])
        self.locked = False

    def _set(self, places: list[Seat]) -> None:
        self._places = places
        self._seats = [seat for seat in places if seat.species != BENCH]

    def save(self) -> list[StoredSeat]:
        return [seat.save() for seat in self._places]

    def restore(self, stored: list[StoredSeat], locked: bool) -> None:
        self._set([Seat.restore(number, seat) for number, seat in enumerate(stored)])
        self.locked = locked

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    def __len__(self) -> int:
        return len(self._seats)

    def held(self) -> list[Seat]:
        """Those on the bench too."""
        return [seat for seat in self._places if seat.holder]

    def __getitem__(self, number: int) -> Seat:
        return self._seats[number]

    def senders(self) -> list[Sender]:
        return [seat.sender for seat in self._places if seat.sender]

    def of_species(self, species: int) -> list[Seat]:
        return [seat for seat in self._seats if seat.species == species]

    def of_sender(self, sender: Sender) -> Seat | None:
        return next((seat for seat in self._places if seat.sender == sender), None)

    def of_token(self, token: str | None) -> Seat | None:
        held = (
            s for s in self._places if s.holder and tokens.matches(token, s.holder.token_digest)
        )
        return next(held, None)

    def of_player(self, player: str | None) -> Seat | None:
        return next((s for s in self._places if s.holder and s.holder.player == player), None)

    def require(self, sender: Sender) -> tuple[Seat, Holder]:
        seat = self.of_sender(sender)
        if seat is None or seat.holder is None:
            raise Refusal("not_seated", "You are watching. Take a seat first.")
        return seat, seat.holder

    def require_player(self, player: str | None) -> Seat:
        if not (seat := self.of_player(player)):
            raise Refusal("not_seated", "That player is not in this room any more.")
        return seat

    def named_by(self, command: OfSomeone) -> list[Seat]:
        if command.player:
            return [self.require_player(command.player)]
        return self.of_species(command.species or 0)

    def lapsed(self, now: float) -> list[Seat]:
        """The seats whose players have been away too long. A lock would keep them out for good."""
        if self.locked:
            return []
        return [s for s in self._places if s.away and grace_is_over(s.dropped_at, now)]

    def is_open(self, seat: Seat) -> bool:
        return self._is_vacant(seat) and not self.locked

    def join(
        self, sender: Sender, command: Join, is_host: bool, new_secret: Callable[[], str]
    ) -> Joined:
        """Take back one's own seat, or else a vacant one."""
        if self.of_sender(sender):
            raise Refusal("already_seated", "This connection already has a seat.")
        token = command.token if command.token and self.of_token(command.token) else new_secret()
        digest = tokens.digest(token)
        seat = own = self._own_seat(command, is_host)
        if seat is None:
            seat, player = self._vacancy(sender, command, is_host)
            name = (command.player_key and command.public_name) or f"Player {seat.number + 1}"
            seat.holder = Holder(player or GUEST + digest[:12], name, digest)
        holder, replaced = seat.holder, seat.sender
        assert holder
        holder.token_digest, holder.program = digest, command.bot
        if command.name and not holder.named_by_host:
            holder.name = command.name
        if command.player_key and command.player == holder.player:
            holder.rating, holder.device = command.rating, tokens.device_id(command.player_key)
        seat.sender, seat.bot_wait = sender, 0
        return Joined(seat, holder.player, token, own is None, replaced)

    def rename(self, seat: Seat, name: str, by_host: bool) -> None:
        if not seat.holder:
            raise Refusal("not_seated", "Nobody holds that seat.")
        if seat.holder.named_by_host and not by_host:
            raise Refusal("not_host", "The host chose this name, and only the host can change it.")
        seat.holder.name, seat.holder.named_by_host = name, by_host

    def leave(self, sender: Sender, in_play: bool) -> None:
        seat, _ = self.require(sender)
        self.free(seat)
        seat.bot_wait = BOT_WAIT_SECONDS if in_play else 0  # it may have been a slip

    def free(self, seat: Seat) -> None:
        seat.holder, seat.sender, seat.bot_wait = None, None, 0
        if seat.species == BENCH:
            self._places.remove(seat)

    def count_down_bots(self, seconds: float) -> bool:
        """Count some play, and say if a bot's wait has ended. Sleep and pauses never count."""
        ended = False
        for seat in self._seats:
            if seat.bot_wait:
                seat.bot_wait = max(0, round(seat.bot_wait - seconds, 3))
                ended |= not seat.bot_wait
        return ended

    def _own_seat(self, command: Join, is_host: bool) -> Seat | None:
        """The seat that someone may take back, by its token or by who they are."""
        return self.of_token(command.token) or self.of_player(command.player)

    def _is_vacant(self, seat: Seat) -> bool:
        return seat.holder is None

    def _vacancy(self, sender: Sender, command: Join, is_host: bool) -> tuple[Seat, str | None]:
        """A seat for someone who holds none, and who they are, if that is known."""
        if self.locked and not is_host:
            raise Refusal("room_full", "The host has locked the seats.")
        vacant = [seat for seat in self._seats if self._is_vacant(seat)]
        if not vacant:
            raise Refusal("room_full", "All {count} seats are taken.", count=len(self))
        wanted = [seat for seat in vacant if command.species in (None, seat.species)]
        if not wanted:
            if self.of_species(species := command.species or 0):
                raise Refusal("seat_taken", "Species {species} is taken.", species=species)
            raise Refusal("seat_taken", "Species {species} is not in this match.", species=species)
        people = Counter(seat.species for seat in self.held())
        return min(wanted, key=lambda seat: people[seat.species]), command.player
