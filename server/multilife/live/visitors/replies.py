"""Every command gets exactly one answer, even if its room's owner dies with it."""

import asyncio
import time
from collections.abc import Callable

from multilife.game import updates
from multilife.game.updates import Sender
from multilife.protocol.messages import Reply
from multilife.refusals import Refusal
from multilife.wire.messages import reply_message

CommandId = int | str | None

ANSWER_SECONDS = 5.0
UNCONFIRMED = Refusal(
    "unconfirmed", "The room moved or stalled, so this may or may not have happened."
)


class PendingReplies:
    """The commands from this node's senders that still wait for an answer."""

    answer: Callable[[Sender, Reply], None]  # sends a reply down a socket

    def __init__(self) -> None:
        self._open: dict[tuple[Sender, CommandId], list[float]] = {}  # when each was sent
        self._awaited: dict[Sender, asyncio.Future[Reply]] = {}

    def __len__(self) -> int:
        return len(self._open)

    def open(self, sender: Sender, command_id: CommandId) -> None:
        self._open.setdefault((sender, command_id), []).append(time.monotonic())

    def awaited(self, sender: Sender) -> asyncio.Future[Reply]:
        """The answer for a sender that has no socket."""
        self._awaited[sender] = asyncio.get_running_loop().create_future()
        return self._awaited[sender]

    def close(self, sender: Sender, reply: Reply) -> None:
        """Pass a reply on, unless it is another node's or comes after its sender was told."""
        key = sender, reply.get("id")
        if key not in self._open:
            return
        del self._open[key][0]
        if not self._open[key]:
            del self._open[key]
        if (awaited := self._awaited.pop(sender, None)) is None:
            self.answer(sender, reply)
        elif not awaited.cancelled():
            awaited.set_result(reply)

    def refuse(self, sender: Sender, command_id: CommandId, refusal: Refusal) -> None:
        self.close(sender, reply_message(updates.Reply(sender, command_id, refusal)))

    def expire(self) -> None:
        """Give up on the commands that another node should have answered by now."""
        self.refuse_all(UNCONFIRMED, older_than=ANSWER_SECONDS)

    def refuse_all(self, refusal: Refusal, older_than: float = 0) -> None:
        before = time.monotonic() - older_than
        for key in [key for key, times in self._open.items() for at in times if at <= before]:
            self.refuse(*key, refusal)
