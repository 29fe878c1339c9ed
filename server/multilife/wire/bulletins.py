"""One turn of a room, as its viewers are to hear of it."""

from dataclasses import dataclass, field

from multilife.game.updates import Frame, Sender
from multilife.wire.messages import Message


@dataclass(slots=True)
class Bulletin:
    """Viewers get it in the order of these fields. What has not changed is None."""

    room: Message | None = None
    frames: list[Frame] = field(default_factory=list)
    status: Message | None = None
    players: list[Sender] | None = None
    replies: list[tuple[Sender, Message]] = field(default_factory=list)
    closed: list[tuple[Sender, int, str]] = field(default_factory=list)  # with a code and a reason

    def __bool__(self) -> bool:
        return bool(self.frames or self.room or self.status or self.replies or self.closed)
