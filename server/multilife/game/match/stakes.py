"""What a match is played for: whom it is against, and what its result changes."""

from collections.abc import Mapping
from typing import Any

from multilife.game.commands import Join, Place
from multilife.game.controls import Configure
from multilife.game.match.contest import Contest
from multilife.game.ratings.rating import Rating
from multilife.game.room import Medal
from multilife.game.seating.seat import Holder, Seat
from multilife.game.seating.seats import Joined
from multilife.game.stored import StoredMatch
from multilife.game.updates import Sender
from multilife.protocol.messages import Answer
from multilife.protocol.rooms import Listing, MatchRoom, StatusMessage
from multilife.refusals import Refusal
from multilife.tables import Table


class Stakes:
    """Here nothing is at stake. A subclass overrides the moments that it cares about.

    A match calls each of these whatever its kind. They last through its rematches.
    """

    def __init__(self, match: Contest) -> None:
        self._match = match

    # Before play

    def configure(self, command: Configure) -> Configure:
        """The host's change as it is to be made. It may be refused."""
        return command

    def next_match(self) -> dict[str, Any]:
        """The settings in which the match after this result differs."""
        return {}

    def recognise(self, holder: Holder, token: str | None) -> None:
        """Someone has come with this token, to a seat or to the bench."""

    def expect(self, rating: int) -> None:
        """Someone of this rating is on their way."""

    def pick_bots(self) -> None:
        """Set the seats' levels. It is asked again for a rematch, and when someone sits down."""

    def welcome(self, joined: Joined, command: Join) -> Answer:
        """Someone has taken a seat, in any phase. This is added to their answer."""
        return {}

    def propose_rematch(self, sender: Sender) -> None:
        """Someone has called for the next match."""

    def accept_rematch(self, sender: Sender) -> bool:
        """Someone asks for a match whose countdown has begun. False if nobody has to."""
        return False

    def undecided(self) -> list[Seat]:
        """Whoever will lose their seat if the countdown ends now."""
        return []

    # From its start to its result

    def begin(self) -> None:
        """The roster has just been opened."""

    @property
    def closes_seats(self) -> bool:
        """Whether a newcomer waits for the next match."""
        return False

    def lets_bot_play(self, seat: Seat) -> bool:
        return True

    def admit(self, command: Place) -> None:
        """A player wants to place this. It may be refused."""

    def before_step(self) -> None:
        """The match ticks, and what is placed now lands in that tick. `run_to` does not call it."""

    def settle(self) -> None:
        """The roster has its places, and the board and the history are final."""

    def medals(self) -> Mapping[str, Medal]:
        """What the result has won, by player."""
        return {}

    def rate_from(self, ratings: Mapping[str, Rating]) -> None:
        """As `Room.rate_from`."""

    def pass_time(self, now: float) -> bool:
        """Say whether that has changed what viewers are told."""
        return False

    # What is told and stored

    def relabel(self, player: str, name: str) -> bool:
        """Someone's name has changed. Say whether that has changed the `room` message."""
        return False

    @property
    def listing(self) -> Listing:
        return "listed" if self._match.settings.listed else ""

    def table(self) -> Table:
        raise Refusal("wrong_phase", "No round of a cup has been finished in this room.")

    def add_to_room(self, room: MatchRoom) -> None:
        pass

    def add_to_status(self, status: StatusMessage) -> None:
        pass

    def save(self, stored: StoredMatch) -> None:
        pass

    def restore(self, stored: StoredMatch) -> None:
        pass
