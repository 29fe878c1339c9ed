"""Decides what to store after each of a room's turns."""

import orjson

from multilife.game.journal import Entry
from multilife.game.match.roster import Participant
from multilife.game.room import Room
from multilife.game.updates import Frame
from multilife.life.board import Board
from multilife.store.formats.replays import pack_replay
from multilife.store.formats.rooms import encode_checkpoint, encode_header, entry_to_json
from multilife.store.queries.results import RatingChange, Result
from multilife.store.queries.rooms import Change, Progress

# Past any of these a new checkpoint clears the journal, which bounds storage and loading time.
MAX_CELLS_STEPPED = 2**22  # 256 generations of a default match
LEAST_GENERATIONS = 256  # so that a huge board is not stored all the time
MAX_ENTRIES = 1000
MAX_JOURNAL_BYTES = 256 * 1024

GENERATION_EFFORT = 200  # cells stepped in the time that a generation adds to making a replay


def max_generations(room: Room) -> int:
    """How far a room may run past its checkpoint."""
    return max(LEAST_GENERATIONS, MAX_CELLS_STEPPED // room.board.area)


class ChangeTracker:
    """Its first change is the whole room, so it needs to know nothing of what is stored."""

    def __init__(self, room_id: str, room: Room, lease: str) -> None:
        self._id, self._room = room_id, room
        self.progress = Progress(lease, 0, 0, 0)  # of the last change
        self._checkpoint_generation = self._entries = self._journal_bytes = 0
        self._spare_boards: tuple[Board, ...] = ()
        self._replay_id = room.replay_id

    def effort(self, frames: list[Frame]) -> int:
        """Roughly how many cells could be stepped in the time that `change` will take."""
        room = self._room
        if room.replay_id != self._replay_id:
            return room.board.area + GENERATION_EFFORT * room.generation
        if self._wants_checkpoint(frames):
            return room.board.area * room.checkpoint_boards + room.generation
        return 0

    def change(self, frames: list[Frame] | None, viewers: int, now: float) -> Change:
        """None is for plain steps alone. They make no version, since a follower can do without."""
        lease, version, _, _ = self.progress
        version, frames = version + (frames is not None), frames or []
        room, new_checkpoint = self._room, self._wants_checkpoint(frames)
        self.progress = Progress(lease, version, room.frame.seq, room.generation)
        is_empty = not (room.generation or any(room.board.ground_held()) or room.spare_boards)
        header = encode_header(room, viewers)
        change = Change(self._id, self.progress, now, header, room.listing, is_empty)

        if new_checkpoint:
            change.checkpoint = encode_checkpoint(room.checkpoint())
            self._checkpoint_generation, self._entries, self._journal_bytes = room.generation, 0, 0
            self._spare_boards = room.spare_boards
        else:
            change.journal = [(frame.seq, _entry(frame)) for frame in frames if frame.edits]
            self._entries += len(change.journal)
            self._journal_bytes += sum(len(entry) for _, entry in change.journal)

        if room.replay_id != self._replay_id:
            self._replay_id = room.replay_id
            if room.replay_id and (ending := room.ending(self._id, now)):
                replay, rated = pack_replay(ending.replay), _rating_changes(ending.participants)
                change.result = Result(room.replay_id, replay, ending.played, rated, ending.medals)
        return change

    def take_back(self) -> None:
        """The last change, which ended a match, was not stored. The next one replaces it whole."""
        self.progress = self.progress._replace(version=self.progress.version - 1)
        self._replay_id, self._entries = None, MAX_ENTRIES

    def _wants_checkpoint(self, frames: list[Frame]) -> bool:
        room = self._room
        if not self.progress.version or not all(frame.before for frame in frames):
            return True
        return (
            room.spare_boards != self._spare_boards
            or room.generation - self._checkpoint_generation >= max_generations(room)
            or self._entries >= MAX_ENTRIES
            or self._journal_bytes >= MAX_JOURNAL_BYTES
        )


def _entry(frame: Frame) -> bytes:
    return orjson.dumps(entry_to_json(Entry(frame.generation, frame.stepped, frame.edits)))


def _rating_changes(participants: list[Participant]) -> dict[str, RatingChange]:
    return {
        each.player: RatingChange(each.rating, rated.after, rated.best_level, each.bot)
        for each in participants
        if each.player and each.rating and (rated := each.rated)
    }
