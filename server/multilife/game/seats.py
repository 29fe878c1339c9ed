"""Who holds each species."""

from collections.abc import Iterator
from dataclasses import dataclass

from multilife.game import tokens
from multilife.game.updates import Sender
from multilife.life.rules import SPECIES
from multilife.refusals import Refusal

GRACE_SECONDS = 60


@dataclass(slots=True)
class Seat:
    species: int
    name: str = ""
    token_digest: str | None = None  # set while a person holds the seat
    sender: Sender | None = None  # set while that person is connected
    dropped_at: float = 0
    program: bool = False  # its holder says that it is a bot

    @property
    def held(self) -> bool:
        return self.token_digest is not None

    @property
    def away(self) -> bool:
        return self.held and self.sender is None

    def free(self) -> None:
        self.name, self.token_digest, self.sender, self.program = "", None, None, False


class Seats:
    def __init__(self, seats: list[Seat] | None = None) -> None:
        self._seats = seats or [Seat(species) for species in SPECIES]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    def __getitem__(self, species: int) -> Seat:
        return self._seats[species - 1]

    def of_sender(self, sender: Sender) -> Seat | None:
        return next((seat for seat in self if seat.sender == sender), None)

    def of_token(self, token: str | None) -> Seat | None:
        return next((seat for seat in self if tokens.matches(token, seat.token_digest)), None)

    def require(self, sender: Sender) -> Seat:
        seat = self.of_sender(sender)
        if seat is None:
            raise Refusal("not_seated", "You are watching. Take a seat first.")
        return seat

    def expire(self, now: float) -> bool:
        """Free the seats whose players have been away too long, and say if there were any."""
        lapsed = [seat for seat in self if seat.away and now - seat.dropped_at >= GRACE_SECONDS]
        for seat in lapsed:
            seat.free()
        return bool(lapsed)
