"""A place in one room, and whoever holds it."""

from dataclasses import dataclass
from typing import Self

from multilife.game.ratings.rating import Rating
from multilife.game.stored import StoredHolder, StoredSeat
from multilife.game.updates import Sender

BENCH = 0  # for the species of a place that waits for the next match
BOT_WAIT_SECONDS = 12.0  # of play: long enough for a refresh, or for a server to restart


@dataclass(slots=True)
class Holder:
    """Whoever has a seat's token."""

    player: str
    name: str
    token_digest: str
    program: bool = False  # it says that it is a bot
    rating: Rating | None = None  # a guest has none
    device: str | None = None  # on which a player took the seat
    named_by_host: bool = False

    def save(self) -> StoredHolder:
        return {
            "player": self.player,
            "name": self.name,
            "token_digest": self.token_digest,
            "program": self.program,
            "rating": self.rating,
            "device": self.device,
            "named_by_host": self.named_by_host,
        }


@dataclass(slots=True, eq=False)
class Seat:
    number: int  # its place among the room's seats, from 0
    species: int  # or BENCH
    holder: Holder | None = None
    sender: Sender | None = None  # set while the holder is connected
    dropped_at: float = 0
    bot_wait: float = 0  # seconds of play before a bot may place for it
    level: str | None = None  # of its bot, where that is not the room's

    @property
    def away(self) -> bool:
        return self.holder is not None and self.sender is None

    def drop(self, now: float) -> None:
        self.sender, self.dropped_at, self.bot_wait = None, now, BOT_WAIT_SECONDS

    def save(self) -> StoredSeat:
        return {
            "species": self.species,
            "holder": self.holder.save() if self.holder else None,
            "sender": self.sender,
            "dropped_at": self.dropped_at,
            "bot_wait": self.bot_wait,
            "level": self.level,
        }

    @classmethod
    def restore(cls, number: int, stored: StoredSeat) -> Self:
        holder = Holder(**stored["holder"]) if stored["holder"] else None
        times = stored["dropped_at"], stored["bot_wait"]
        return cls(number, stored["species"], holder, stored["sender"], *times, stored.get("level"))
