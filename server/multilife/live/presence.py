"""What a room's owner knows of the viewers on other nodes."""

from multilife.cluster.messages import FollowerMessage
from multilife.game.updates import Sender

SILENCE_SECONDS = 4.0  # a follower reports every second


class Presence:
    def __init__(self, shared: bool, now: float) -> None:
        # A new owner has heard from nobody, so at first it takes every seat's node to be alive.
        self._doubt_from = now + SILENCE_SECONDS if shared else now
        self._notes: dict[str, tuple[float, FollowerMessage]] = {}

    def hear(self, note: FollowerMessage, now: float) -> None:
        self._notes[note.node] = now, note._replace(commands=[])

    def viewers(self, now: float) -> int:
        self._notes = {n: at for n, at in self._notes.items() if now - at[0] < SILENCE_SECONDS}
        return sum(note.viewers for _, note in self._notes.values())

    def has_lost(self, sender: Sender, now: float) -> bool:
        heard = self._notes.get(sender.partition(":")[0])
        if heard is None:
            return now >= self._doubt_from
        return sender in heard[1].gone or not heard[1].viewers
