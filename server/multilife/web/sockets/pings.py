"""Finds the viewers that have stopped reading, whose small frames may never fill a buffer.

Sockets are pinged many at a time, which costs far less than a timer for each.
"""

import asyncio
from collections.abc import Collection

from multilife.web.sockets.transport import DirectProtocol

PING_SECONDS = 10.0
TOGETHER = 250
PING = b"\x89\x00"  # one whole frame


async def ping_all(connections: Collection[object]) -> None:
    loop = asyncio.get_running_loop()
    while True:
        sockets = [each for each in connections if isinstance(each, DirectProtocol)]
        starts = range(0, len(sockets) or 1, TOGETHER)
        for start in starts:
            pinged = [each for each in sockets[start : start + TOGETHER] if each.handshake_complete]
            for socket in pinged:
                if not socket.close_sent:
                    socket.write(PING)
            if pinged:
                loop.call_later(pinged[0].stall_seconds, _drop_silent, pinged, loop.time())
            await asyncio.sleep(PING_SECONDS / len(starts))


def _drop_silent(sockets: list[DirectProtocol], pinged_at: float) -> None:
    for socket in sockets:
        if socket.answered_at < pinged_at and not socket.disconnected:
            socket.keepalive_timeout()
