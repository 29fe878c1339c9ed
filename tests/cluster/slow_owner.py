"""The real server, but a room's new owner listens only once its `gate` file exists."""

import asyncio
import os
from contextlib import asynccontextmanager

from multilife.cli import app
from multilife.cluster.bus import Bus
from multilife.live.owning import follower


@asynccontextmanager
async def listen_late(bus, room_id, listener, hear, listen=Bus.listen):
    while listener == "owner" and not os.access(os.environ["MULTILIFE_GATE"], os.F_OK):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    async with listen(bus, room_id, listener, hear):
        yield


if __name__ == "__main__":
    Bus.listen, follower.SILENCE_SECONDS = listen_late, 60
    app()
