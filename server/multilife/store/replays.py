"""A replay as bytes: its JSON document, gzipped."""

import gzip
import zlib

from multilife.game.replay import Replay
from multilife.refusals import Refusal


def pack_replay(replay: Replay) -> bytes:
    return gzip.compress(replay.model_dump_json().encode(), 6, mtime=0)


def unpack_replay(data: bytes) -> bytes:
    """The document, in the format that it was stored in."""
    try:
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error):
        raise Refusal("damaged", "This replay's stored data is damaged.") from None
