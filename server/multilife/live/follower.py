"""Mirrors a room that another node runs, and passes this node's commands to it."""

import time
from collections import deque
from collections.abc import Awaitable, Callable

from multilife.game.room import Room
from multilife.live import heavy, metrics
from multilife.live.loading import load_room
from multilife.live.runner import ANSWER_SECONDS, STATUS_SECONDS, UNCONFIRMED
from multilife.live.stage import Stage
from multilife.refusals import Refusal
from multilife.store.base import Cluster, Store
from multilife.store.formats import Progress
from multilife.store.news import News, Note
from multilife.wire.bulletins import Bulletin
from multilife.wire.messages import status_message

SILENCE_SECONDS = 1.6  # an owner speaks at least every second
CLAIM_SECONDS = 0.2
MAX_NEWS = 1024
MOVING = Refusal("unavailable", "The room is moving to another server. Try again in a moment.")


class Follower:
    _room: Room  # as last loaded, for its settings
    _progress: Progress

    def __init__(self, stage: Stage, store: Store, cluster: Cluster) -> None:
        self._stage, self._store, self._cluster = stage, store, cluster
        self._news: deque[bytes] = deque(maxlen=MAX_NEWS)  # an overflow is just another gap
        self._heard_at = time.monotonic()
        self._reported_at = 0.0
        self._released = True  # the owner may have left just before this node began to listen

    def hear(self, news: bytes) -> None:
        self._heard_at = time.monotonic()
        if news:
            self._news.append(news)
        else:
            self._released = True
        self._stage.wake()

    async def run(self, claim: Callable[[], Awaitable[bool]]) -> None:
        """Returns when nobody here wants the room, or when this node has claimed it."""
        stage = self._stage
        while True:
            while self._news:
                await self._take(News(self._news.popleft()))
            silent = time.monotonic() - self._heard_at > SILENCE_SECONDS
            if stage.wanted and (silent or self._released):
                self._released = False
                if await claim():
                    return
            await stage.set_trouble(MOVING if silent else None)
            await self._report()
            stage.tickets.refuse_all(UNCONFIRMED, older_than=ANSWER_SECONDS)
            if not stage.wanted:
                return
            await stage.doze(time.monotonic() + CLAIM_SECONDS)

    async def _take(self, news: News) -> None:
        lease, version = self._progress[:2]
        if news.progress[:2] == (lease, version + 1):
            last = self._stage.audience.frame
            await heavy.run(last.board.area, news.play_frames, last, self._room.settings)
            self._progress = news.progress
            await self._stage.deliver(news.bulletin)
            return
        if news.progress.lease != lease or news.progress.version > version:
            await self.reload()
        # What was loaded already shows this bulletin's effect, but its senders still want answers.
        told = news.bulletin
        personal = Bulletin(replies=told.replies, unseated=told.unseated, closed=told.closed)
        await self._stage.deliver(personal)

    async def reload(self) -> None:
        metrics.RELOADS.inc()
        self._room, self._progress, summary = await load_room(self._store, self._stage.id)
        status = status_message(self._room, 0) | {"spectators": summary["spectators"]}
        await self._stage.show(self._room, status)

    async def _report(self) -> None:
        stage, now = self._stage, time.monotonic()
        gone = list(filter(stage.has_lost, stage.audience.players))
        commands = stage.take_commands()
        if commands or gone or not stage.wanted or now - self._reported_at >= STATUS_SECONDS:
            self._reported_at = now
            note = Note(stage.node, stage.visitors, gone, commands)
            effort = stage.audience.frame.board.area if commands else 0
            if not await self._cluster.tell_owner(stage.id, await heavy.run(effort, note.encode)):
                for sender, command in commands:
                    stage.tickets.refuse(sender, command.id, MOVING)
