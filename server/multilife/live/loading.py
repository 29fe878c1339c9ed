"""Brings stored rooms back."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from multilife.game.room import Room
from multilife.live import heavy
from multilife.live.ids import new_secret
from multilife.refusals import Refusal
from multilife.store.base import Saved, Store
from multilife.store.formats import Header, Progress, restore
from multilife.wire.messages import Message

logger = logging.getLogger(__name__)


async def load_saved(store: Store, room_id: str, whole: bool) -> Saved:
    saved = await store.load(room_id, whole)
    if saved is None:
        raise Refusal("no_such_room", "There is no room with this id.")
    return saved


async def load_room(store: Store, room_id: str) -> tuple[Room, Progress, Message]:
    saved = await load_saved(store, room_id, whole=True)
    with _reading(room_id):
        settings = Header.model_validate_json(saved.header).settings
        progress = Progress.decode(saved.progress)
        effort = settings.width * settings.height * (16 + progress.generation)
        return await heavy.run(effort, restore, saved, new_secret), progress, summary_of(saved)


async def load_outline(store: Store, room_id: str) -> tuple[Header, Message]:
    """A room's header and summary, with no work on its board."""
    saved = await load_saved(store, room_id, whole=False)
    with _reading(room_id):
        return Header.model_validate_json(saved.header), summary_of(saved)


def summary_of(saved: Saved) -> Message:
    summary: Message = orjson.loads(saved.summary)
    return summary if saved.awake else summary | {"spectators": 0}


@contextmanager
def _reading(room_id: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # damage can take any form
        logger.error("Room %r is damaged, and is left as it is: %.200r", room_id, error)
        raise Refusal("damaged", "This room's stored data is damaged.") from None
