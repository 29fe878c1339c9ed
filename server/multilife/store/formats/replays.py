"""A replay as bytes: its JSON document, gzipped.

A long replay is a million Python objects. The functions that take one as bytes, apart from
`read_replay`, give back none of them, so they can run in another process at no cost to this one.
"""

import gzip
import zlib
from contextlib import suppress
from functools import lru_cache

import orjson
from pydantic import ValidationError

from multilife.bots.review import review
from multilife.game.replays.replay import Replay
from multilife.game.replays.retry import Position, position_at
from multilife.game.settings import RoomSettings
from multilife.life import images
from multilife.life.board import Board
from multilife.refusals import Refusal, field_of
from multilife.store.formats.names import polite_replay


def is_current(document: bytes) -> bool:
    """Whether a stored one has all of today's fields, of which `scores` is the last."""
    return document.rfind(b'"scores":[') >= 0


def read_replay(document: bytes) -> Replay:
    """A refusal is in a player's words, since it is shown to whoever picked the file."""
    text = document.decode("utf-8-sig", "replace")
    try:
        with suppress(orjson.JSONDecodeError):  # it is the faster, and pydantic says what is wrong
            return Replay.model_validate(orjson.loads(text))
        return Replay.model_validate_json(text)
    except ValidationError as error:
        raise _refusal(error, text) from None


def _refusal(error: ValidationError, text: str) -> Refusal:
    fault = error.errors(include_url=False)[0]
    if not text.strip():
        return Refusal("bad_request", "The file is empty. Download the replay again.")
    if not text.lstrip().startswith("{") or field_of(error) == "format":
        return Refusal(
            "bad_request",
            "This is not a replay. Use the file that Download saves on a replay's page.",
        )
    if fault["type"] != "json_invalid":
        return Refusal.of_invalid("bad_request", error)
    if "EOF" in fault["msg"]:
        return Refusal("bad_request", "The file is cut short. Download the replay again.")
    return Refusal("bad_request", "The file is damaged. Download the replay again.")


def checked_replay(document: bytes) -> bytes:
    """A replay of any format, as it is to be stored."""
    replay = read_replay(document)
    replay.recount()
    return polite_replay(pack_replay(replay))


@lru_cache(maxsize=8)  # a class asks for the same moment
def moment_of(data: bytes, generation: int | None) -> tuple[RoomSettings, Board, int]:
    """A stored replay's board, by default its last, and a sandbox's settings to run it with."""
    replay = read_replay(unpack_replay(data))
    generation = _within(replay, generation)
    return replay.settings.as_sandbox(), replay.board_at(generation), generation


@lru_cache(maxsize=8)  # everyone in a chat fetches the same one
def png_of(data: bytes, generation: int | None) -> bytes:
    replay = read_replay(unpack_replay(data))
    return images.png(replay.board_at(_within(replay, generation)), replay.settings.world)


def gif_of(data: bytes, generation: int | None, count: int) -> bytes:
    """So many generations from that one on, or else the last so many."""
    replay = read_replay(unpack_replay(data))
    settings, playback = replay.settings, replay.playback()
    count = images.most_frames(settings.width * settings.height, count)
    first = max(0, min(_within(replay, generation), settings.generations + 1 - count))
    shown = range(first, min(first + count, settings.generations + 1))
    return images.gif([playback.board_at(each) for each in shown], settings.world)


def _within(replay: Replay, generation: int | None) -> int:
    last = replay.settings.generations
    if generation is not None and generation > last:
        raise Refusal("bad_request", "This match ended at generation {last}.", last=last)
    return last if generation is None else generation


@lru_cache(maxsize=16)  # the result screen asks, and then the replay's page
def review_of(data: bytes, row: int) -> bytes:
    """As JSON."""
    return orjson.dumps(review(_as_served(data), row))


def position_of(data: bytes, row: int, generation: int) -> Position:
    return position_at(_as_served(data), row, generation)


def _as_served(data: bytes) -> Replay:
    """With its rows in the order that a download has them."""
    document = unpack_replay(data)
    replay = read_replay(document)
    if not is_current(document):
        replay.recount()
    return replay


def unpacked_size(data: bytes) -> int:
    """As gzip's last four bytes give it."""
    return int.from_bytes(data[-4:], "little")


def pack_replay(replay: Replay) -> bytes:
    return gzip.compress(replay.model_dump_json().encode(), 6, mtime=0)


def unpack_replay(data: bytes) -> bytes:
    """The document, in the format that it was stored in."""
    try:
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise Refusal("damaged", "This replay's stored data is damaged.") from None
