"""The names inside a room's header and a stored replay, which are JSON in every format."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import orjson

from multilife.names import NAMELESS, is_rude

Row = dict[str, Any]

DAMAGE = ValueError, EOFError, gzip.BadGzipFile, zlib.error  # such bytes are never shown

_PLAYER = re.compile(rb'"player":"([0-9a-f]{16})"')
_NAME = re.compile(rb'"name":("(?:[^"\\]|\\.)*")')
_CHUNK = 4096


def players_in(text: bytes) -> set[str]:
    return {found.decode() for found in _PLAYER.findall(text)}


def replay_head(data: bytes) -> bytes:
    """The start of its document, which has all the names. A damaged one gives what it can."""
    unpacker, head = zlib.decompressobj(zlib.MAX_WBITS | 16), b""
    with suppress(zlib.error):
        while b'"placements":[' not in head[-2 * _CHUNK :]:
            if not (more := unpacker.decompress(data, _CHUNK)):
                break
            head, data = head + more, unpacker.unconsumed_tail
    return head


def relabelled_header(header: bytes, player_id: str, name: str) -> bytes:
    return _relabelled(header, lambda row: row.get("player") == player_id, name)


def relabelled_replay(data: bytes, player_id: str, name: str) -> bytes:
    document = _relabelled(gzip.decompress(data), lambda row: row.get("player") == player_id, name)
    return gzip.compress(document, 6, mtime=0)


def polite_header(header: bytes) -> bytes:
    return _relabelled(header, lambda row: is_rude(row["name"])) if _has_rude(header) else header


def polite_replay(data: bytes) -> bytes:
    if not _has_rude(replay_head(data)):
        return data
    return gzip.compress(polite_header(gzip.decompress(data)), 6, mtime=0)


def _has_rude(text: bytes) -> bool:
    return any(is_rude(orjson.loads(name)) for name in _NAME.findall(text))


def _relabelled(text: bytes, goes: Callable[[Row], bool], name: str = NAMELESS) -> bytes:
    """A replay's `seats` repeat a name with no id, so it goes from such rows too."""
    document = orjson.loads(text)
    rows = list(_named_rows(document))
    gone = [row for row in rows if goes(row)]
    seats = {(row.get("species"), row["name"]) for row in gone}
    gone += [r for r in rows if "player" not in r and (r.get("species"), r["name"]) in seats]
    for row in gone:
        row["name"] = name
    return orjson.dumps(document)


def _named_rows(value: Any) -> Iterator[Row]:
    if isinstance(value, dict):
        if isinstance(value.get("name"), str):
            yield value
        value = [part for field, part in value.items() if field != "placements"]
    for part in value if isinstance(value, list) else ():
        yield from _named_rows(part)
