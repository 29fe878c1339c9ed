"""Decides what to store after each of a room's turns."""

import orjson

from multilife.game.journal import Entry
from multilife.game.match import Match
from multilife.game.room import Room
from multilife.game.sandbox import Sandbox
from multilife.game.updates import Frame
from multilife.store.base import Listing, Saved
from multilife.store.formats import Progress, checkpoint, encode_header, entry_to_json
from multilife.store.replays import Replay
from multilife.wire.messages import Message, summary_message

# A sandbox gets a new checkpoint past any of these, which bounds its storage and its loading time.
MAX_GENERATIONS = 1000
MAX_ENTRIES = 1000
MAX_JOURNAL_BYTES = 256 * 1024


class ChangeTracker:
    """Its first change is the whole room, so it needs to know nothing of what is stored."""

    def __init__(self, room_id: str, room: Room, lease: str) -> None:
        self._id, self._room, self.lease = room_id, room, lease
        self.version = 0
        self._checkpoint_generation = self._entries = self._journal_bytes = 0
        self._had_start = False
        self._replay_id = room.replay_id if isinstance(room, Match) else None

    def effort(self, frames: list[Frame]) -> int:
        """Roughly how many cells could be stepped in the time that `change` will take."""
        room = self._room
        if isinstance(room, Match) and (not self.version or room.replay_id != self._replay_id):
            return room.board.area + 1000 * len(room.history.journal)
        return room.board.area if self._wants_checkpoint(frames) else 0

    def _wants_checkpoint(self, frames: list[Frame]) -> bool:
        room = self._room
        if not self.version or not all(frame.before for frame in frames):
            return True
        return isinstance(room, Sandbox) and (
            (room.start is not None) != self._had_start
            or room.generation - self._checkpoint_generation >= MAX_GENERATIONS
            or self._entries >= MAX_ENTRIES
            or self._journal_bytes >= MAX_JOURNAL_BYTES
        )

    def change(self, frames: list[Frame], status: Message | None, now: float) -> Saved:
        """With a status, the header is written too. Edits need one: they spend energy."""
        room, new_checkpoint = self._room, self._wants_checkpoint(frames)
        self.version += 1
        progress = Progress(self.lease, self.version, room.frame.seq, room.generation)
        change = Saved(progress.encode(), now)
        if status:
            change.header, change.listing = encode_header(room), _listing(room)
            change.summary = orjson.dumps(summary_message(self._id, room.settings, status))

        entries = [Entry(f.generation, f.stepped, f.edits) for f in frames if f.edits]
        if new_checkpoint:
            change.checkpoint, entries = checkpoint(room)
            self._checkpoint_generation, self._entries, self._journal_bytes = room.generation, 0, 0
            self._had_start = isinstance(room, Sandbox) and room.start is not None
        change.journal = [orjson.dumps(entry_to_json(entry)) for entry in entries]
        self._entries += len(entries)
        self._journal_bytes += sum(map(len, change.journal))

        if isinstance(room, Match) and room.replay_id != self._replay_id:
            self._replay_id = room.replay_id
            if room.replay_id:
                change.replay = room.replay_id, Replay.of(room, now).encode()
        return change


def _listing(room: Room) -> Listing:
    if isinstance(room, Match) and room.kind == "public":
        # A bot's seat is open until half-time, but nobody wants to be sent to a match that old.
        young = 3 * room.generation < room.settings.generations
        return "public" if young and any(map(room.is_open, room.seats)) else ""
    return "listed" if room.settings.listed else ""
