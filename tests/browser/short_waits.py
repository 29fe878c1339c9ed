"""The real server, with a shorter countdown, and bots that cover sooner for an absent player.

A test can also hold its matches still, so that no busy browser has to race their clocks.
"""

from contextlib import contextmanager
from pathlib import Path

from multilife.cli import app
from multilife.game.match import match
from multilife.game.match import seats as match_seats
from multilife.game.party import host
from multilife.game.seating import seat, seats


@contextmanager
def held_at(moment, server):
    """A generation, or "countdown"."""
    mark = Path(server.folder.name, f"held-at-{moment}")
    mark.touch()
    try:
        yield
    finally:
        mark.unlink()


def tick_unless_held(room, tick=match.Match.tick):
    is_running = room.phase == "running"
    if not Path(f"held-at-{room.generation if is_running else room.phase}").exists():
        tick(room)
    elif is_running:
        room._advance(step=False)  # shapes still land


if __name__ == "__main__":
    match.Match.tick = tick_unless_held
    match.COUNTDOWN, host.GONE_SECONDS = 1, 1
    for module in (seat, seats, match_seats):
        module.BOT_WAIT_SECONDS = 4.0
    app()
