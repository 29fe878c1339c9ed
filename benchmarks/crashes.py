"""kill -9 at seeded random moments, while players place."""

import random

from tests.crashes import crash_and_check
from tests.servers import Server

KILLS = 200


def main() -> None:
    moments = random.Random(2)
    with Server(play_tick_ms=50) as server:
        placed, lost = zip(*(crash_and_check(server, moments) for _ in range(KILLS)), strict=True)
    print(f"{KILLS} kills: all {sum(placed):,} acknowledged placements came back", end="; ")
    print(f"at most {max(lost):.2f} s of stepping was lost")
