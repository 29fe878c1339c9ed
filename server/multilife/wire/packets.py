"""Messages framed for a WebSocket. A server's frames are unmasked, so one serves every viewer."""

import orjson
from websockets.frames import Frame, Opcode

from multilife.protocol.messages import Message
from multilife.wire.frames import Encoding


def message_packet(message: Message) -> bytes:
    return frame_packet(orjson.dumps(message), "json")


def frame_packet(payload: bytes, encoding: Encoding) -> bytes:
    opcode = Opcode.TEXT if encoding == "json" else Opcode.BINARY
    if len(payload) < 126:  # as nearly every predicted diff is
        return bytes((0x80 | opcode, len(payload))) + payload
    return Frame(opcode, payload).serialize(mask=False)
