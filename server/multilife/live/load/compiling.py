"""Compiles half of the kernels in a process of their own, which leaves them in numba's cache."""

import gc
import subprocess
import sys
from functools import cache
from pathlib import Path

from multilife.life import kernel
from multilife.life.native import cache_of
from multilife.life.terrain import lay, payments
from multilife.life.world import World


def is_compiled() -> bool:
    changed = Path(kernel.__file__).stat().st_mtime
    return any(index.stat().st_mtime >= changed for index in _indexes())


def _indexes() -> list[Path]:
    name = f"kernel.run-*.py{sys.version_info.major}{sys.version_info.minor}.nbi"
    return list(folder.glob(name)) if (folder := cache_of(kernel.run)) else []


@cache
def start() -> subprocess.Popen[bytes] | None:
    """Only the first call does anything. The process prints a line once it has done `life`."""
    if is_compiled() or not cache_of(kernel.run):
        return None
    command = [sys.executable, "-m", __name__]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def life() -> None:
    world = World("fair", 64, 64)
    board, (clear, strips, _) = world.step(world.empty()), lay(None, 64, 64)
    kernel.keep_clear(board.cells, clear)
    kernel.paint_and_pay(board.cells, board.ground, board.paid, strips)
    payments(board.ground, strips, 0)


def bots_and_other_rules() -> None:
    # Imported late, so that the process begins `life` sooner.
    from multilife.bots import strategies, tournament
    from multilife.game.settings import RoomSettings

    tournament.play([strategies.hard] * 4, RoomSettings(generations=50))
    world = World("fair", 64, 64, rulestring="B36/S23")
    world.step(world.empty())


if __name__ == "__main__":
    gc.disable()  # collecting would take a tenth of its time
    life()
    for index in _indexes():  # numba leaves it as it is if an upgrade has not changed the kernels
        index.touch()
    print(flush=True)
    bots_and_other_rules()
