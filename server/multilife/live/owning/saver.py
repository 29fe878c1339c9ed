"""Stores the room that a runner runs."""

import asyncio
import time

from multilife.cluster.node import Lease, Node
from multilife.game.room import Room
from multilife.game.updates import Frame
from multilife.live.load import offload
from multilife.store.faults import RatingsMoved
from multilife.store.formats.changes import ChangeTracker
from multilife.store.queries.rooms import Progress

STEPS_SECONDS = 0.85  # with one more tick, the stepping that a crash can lose
TOUCH_SECONDS = 60.0  # a room in use counts as used, even when nothing happens


class Saver:
    """Plain steps are stored after they are sent, in the time before the room's next turn."""

    def __init__(self, room_id: str, room: Room, node: Node, lease: Lease) -> None:
        self._room, self._node, self._lease = room, node, lease
        self._changes = ChangeTracker(room_id, room, lease.token)
        self._saved_at = time.monotonic()
        self.under_way: asyncio.Task[None] | None = None  # the room must not change before its end

    @property
    def progress(self) -> Progress:
        """With the steps that are not stored yet."""
        frame = self._room.frame
        return self._changes.progress._replace(seq=frame.seq, generation=frame.generation)

    @property
    def has_steps(self) -> bool:
        return self._room.frame.seq != self._changes.progress.seq

    def is_due(self, now: float) -> bool:
        return now >= self._saved_at + STEPS_SECONDS and (
            self.has_steps or now >= self._saved_at + TOUCH_SECONDS
        )

    async def save(self, frames: list[Frame], viewers: int, is_last: bool = False) -> bool:
        """Says whether a result had to be rated again, which changes the status."""
        is_rated_again = False
        while True:
            try:
                await self._commit(frames, viewers, is_last)
            except RatingsMoved as moved:
                self._changes.take_back()
                self._room.rate_from(moved.ratings)
                is_rated_again = True
            else:
                return is_rated_again

    def save_steps(self, viewers: int) -> None:
        """A failure stays in `under_way`, for the next turn to meet."""
        self.under_way = asyncio.create_task(self._commit(None, viewers))

    def close(self) -> None:
        if self.under_way and not self.under_way.cancel() and not self.under_way.cancelled():
            self.under_way.exception()  # the runner has failed in its own way

    async def _commit(
        self, frames: list[Frame] | None, viewers: int, is_last: bool = False
    ) -> None:
        changes, self._saved_at = self._changes, time.monotonic()
        effort = changes.effort(frames or [])
        change = await offload.for_room(effort, changes.change, frames, viewers, time.time())
        if change.listing == "public" and is_last:  # Play sends nobody to an abandoned match
            change.listing = ""
        await self._node.commit(self._lease, change)
        self.under_way = None
