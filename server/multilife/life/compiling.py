"""Compiles the steps in a process of their own, beside whatever else a first start must compile."""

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
    """Only the first call does anything. The process leaves its work in numba's cache."""
    if is_compiled() or not cache_of(kernel.run):
        return None
    command = [sys.executable, "-m", __name__]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def finish() -> None:
    """A first start waits only for Life. The process does the other rules in its next seconds."""
    if (aside := start()) and aside.stdout:
        aside.stdout.readline()
    else:
        _compile_other_rules()
    _compile_life()


def _compile_life() -> None:
    world = World("fair", 64, 64)
    board, (clear, strips, _) = world.step(world.empty()), lay(None, 64, 64)
    kernel.keep_clear(board.cells, clear)
    kernel.paint_and_pay(board.cells, board.ground, board.paid, strips)
    payments(board.ground, strips, 0)


def _compile_other_rules() -> None:
    world = World("fair", 64, 64, rulestring="B36/S23")
    world.step(world.empty())


if __name__ == "__main__":
    _compile_life()
    print(flush=True)
    _compile_other_rules()
