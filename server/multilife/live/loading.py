"""Brings stored rooms back."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from multilife.game.room import Room
from multilife.game.seats import GRACE_SECONDS
from multilife.live import offload
from multilife.live.ids import new_secret
from multilife.refusals import Refusal
from multilife.store.base import Saved, Store
from multilife.store.changes import MAX_GENERATIONS
from multilife.store.formats import Header, Progress, restore
from multilife.wire.messages import Message

logger = logging.getLogger(__name__)


async def load_saved(store: Store, room_id: str, whole: bool) -> Saved:
    saved = await store.load(room_id, whole)
    if saved is None:
        raise Refusal("no_such_room", "There is no room with this id.")
    return saved


async def load_room(
    store: Store, room_id: str, lane: offload.Lane = offload.for_room
) -> tuple[Room, Progress, Message]:
    saved = await load_saved(store, room_id, whole=True)
    with _reading(room_id):
        settings = Header.model_validate_json(saved.header).settings
        progress = Progress.decode(saved.progress)
        steps = progress.generation if settings.mode == "match" else MAX_GENERATIONS
        effort = settings.width * settings.height * (16 + min(steps, progress.generation))
        return await lane(effort, restore, saved, new_secret), progress, summary_of(saved)


async def load_outline(store: Store, room_id: str) -> tuple[Header, Message]:
    """A room's header and summary, with no work on its board."""
    saved = await load_saved(store, room_id, whole=False)
    with _reading(room_id):
        return Header.model_validate_json(saved.header), summary_of(saved)


def summary_of(saved: Saved) -> Message:
    summary: Message = orjson.loads(saved.summary)
    if saved.awake:
        return summary
    mid_match = summary["mode"] == "match" and summary["phase"] in ("countdown", "running")
    if not mid_match and time.time() - saved.used_at > GRACE_SECONDS:
        # Nothing runs in a sleeping room to free the seats that have lapsed.
        kind = "empty" if summary["bots"] == "none" else "bot"
        free = {
            "name": "",
            "kind": kind,
            "held": False,
            "away": False,
            "open": not summary["locked"],
        }
        summary["seats"] = [seat | free if seat["away"] else seat for seat in summary["seats"]]
    return summary | {"spectators": 0}


@contextmanager
def _reading(room_id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # damage can take any form
        logger.error("Room %r is damaged, and is left as it is: %.200r", room_id, error)
        raise Refusal("damaged", "This room's stored data is damaged.") from None
