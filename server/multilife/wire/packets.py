"""Messages framed for a WebSocket. A server's frames are unmasked, so one serves every viewer."""

import struct

import orjson

from multilife.protocol.messages import Message
from multilife.wire.frames import Encoding

TEXT, BINARY = 0x81, 0x82


def message_packet(message: Message) -> bytes:
    return frame_packet(orjson.dumps(message), "json")


def frame_packet(payload: bytes, encoding: Encoding) -> bytes:
    """One whole frame, as in section 5.2 of RFC 6455."""
    kind, size = TEXT if encoding == "json" else BINARY, len(payload)
    if size < 126:
        return bytes((kind, size)) + payload
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload
