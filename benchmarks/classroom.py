"""One match of 32 people who aim and place, with 100 spectators."""

import asyncio
import random

from benchmarks.load import SHAPES, Json, Socket, open_many, pinned_server, run, watching
from tests.servers import Server

PEOPLE, SPECTATORS, SECONDS = 32, 100, 30
AIM_SECONDS = 0.5  # as a browser's, while its pointer moves


async def play(player: Socket, home: Json) -> None:
    await asyncio.sleep(random.uniform(0, 3.5))
    for turn in range(10**6):
        x, y = home["x"] + random.randrange(20), home["y"] + random.randrange(20)
        player.send(type="aim", x=x, y=y)
        if turn % 7 == 0:
            player.send(type="place", cells=[(x + dx, y + dy) for dx, dy in SHAPES[turn // 7 % 2]])
        await asyncio.sleep(AIM_SECONDS)


async def measure(server: Server) -> None:
    room = server.create_room(mode="match", party=True)
    players = await open_many(server.port, room["id"], PEOPLE, "predicted")
    spectators = await open_many(server.port, room["id"], SPECTATORS, "predicted")
    await players[0].ask(
        type="control",
        action="configure",
        host_token=room["host_token"],
        settings={"species": 4, "team_size": 8},
    )
    seats = [
        await each.ask(type="join", name=f"Nimble Puffin {n}") for n, each in enumerate(players)
    ]
    await players[0].ask(type="control", action="start", host_token=room["host_token"])
    tasks = [
        asyncio.create_task(play(p, seat["home"])) for p, seat in zip(players, seats, strict=True)
    ]
    await asyncio.sleep(6)
    before = players[0].bytes, spectators[0].bytes
    with watching(server) as load:
        await asyncio.sleep(SECONDS)
    for task in tasks:
        task.cancel()
    print(
        f"{load['under_20']:.1%} of ticks under 20 ms late, at {load['cpu']:.0%} of a core; a "
        f"player got {(players[0].bytes - before[0]) / SECONDS:.0f} B/s, and a spectator "
        f"{(spectators[0].bytes - before[1]) / SECONDS:.0f}"
    )


def main() -> None:
    with pinned_server() as server:
        run(measure(server))
