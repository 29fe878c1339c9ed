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
    folder, changed = cache_of(kernel.run), Path(kernel.__file__).stat().st_mtime
    name = f"kernel.run-*.py{sys.version_info.major}{sys.version_info.minor}.nbi"
    return folder is not None and any(each.stat().st_mtime >= changed for each in folder.glob(name))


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
    """Importing these takes a while, which a first start spends on `life`."""
    from multilife.bots import strategies, tournament
    from multilife.game.settings import RoomSettings

    tournament.play([strategies.hard] * 4, RoomSettings(generations=50))
    world = World("fair", 64, 64, rulestring="B36/S23")
    world.step(world.empty())


if __name__ == "__main__":
    gc.disable()  # collecting would take a tenth of its time
    life()
    print(flush=True)
    bots_and_other_rules()
