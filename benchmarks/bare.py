"""The floor for fan-out: one ready frame, written to bare transports at 20 Hz."""

import asyncio
import itertools
import sys
from typing import cast

import uvloop
from websockets.frames import Frame, Opcode


async def serve(size: int) -> None:
    transports: list[asyncio.Transport] = []

    class Viewer(asyncio.Protocol):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            self.transport = cast(asyncio.Transport, transport)

        def data_received(self, data: bytes) -> None:
            self.transport.write(b"HTTP/1.1 101 Switching Protocols\r\n\r\n")
            transports.append(self.transport)

        def connection_lost(self, _error: Exception | None) -> None:
            transports.remove(self.transport)

    loop = asyncio.get_running_loop()
    server = await loop.create_server(Viewer, "127.0.0.1", 0, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    packet, start = Frame(Opcode.BINARY, bytes(size)).serialize(mask=False), loop.time()
    for tick in itertools.count():
        await asyncio.sleep(start + tick / 20 - loop.time())
        for transport in transports:
            transport.write(packet)


if __name__ == "__main__":
    uvloop.run(serve(int(sys.argv[1])))
