"""Compiles the steps in a process of their own, beside whatever else a first start must compile."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from multilife.life import kernel
from multilife.life.native import cache_of
from multilife.life.rulestrings import LIFE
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
    return subprocess.Popen([sys.executable, "-m", __name__], stderr=subprocess.DEVNULL)


def compile_steps() -> None:
    for rulestring in LIFE, "B36/S23":
        world = World("fair", 64, 64, rulestring=rulestring)
        world.step(world.empty())


if __name__ == "__main__":
    compile_steps()
