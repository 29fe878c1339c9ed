"""The compiled step against numpy and Golly, what a map adds, a whole tick, and a frame's size."""

import subprocess
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from multilife.game.sandbox.sandbox import Sandbox
from multilife.game.settings import RoomSettings
from multilife.life import kernel
from multilife.life.board import Board
from multilife.life.planes import Grid
from multilife.life.rules import RULES, SPECIES
from multilife.life.soup import soup
from multilife.life.world import World
from multilife.maps.catalogue import MAPS, OPEN
from multilife.patterns.export import write_rle
from multilife.wire.frames import encode_diff

SHIFTS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]
STEPS = 150
MOST_ON_A_MAP = 1.3  # times the open map's step


def baseline(grid: Grid) -> Grid:
    """The classic rule on a byte board, with np.roll sums for each species."""
    out = np.zeros_like(grid)
    vacant = grid == 0
    for species in reversed(SPECIES):
        mine = grid == species
        ones = mine.view(np.uint8)
        neighbours = sum(np.roll(ones, shift, (0, 1)) for shift in SHIFTS)
        out[mine & (neighbours == 2) | (mine | vacant) & (neighbours == 3)] = species
    return out


def microseconds(work: Callable[[], object]) -> float:
    """The best of five runs of about 0.2 s each."""
    work()
    timer = timeit.Timer(work)
    number, _ = timer.autorange()
    return min(timer.repeat(5, number)) / number * 1e6


def quicklife(start: Grid) -> float:
    """Microseconds a generation, from 100 to 300, on the same soup and torus as one species."""
    rle = write_rle((start > 0).astype(np.uint8), "classic").replace("Multilife-classic", "B3/S23")

    def seconds(generations: int) -> float:
        command = ["bgolly", "-a", "QuickLife", "-q", "-q", "-m", str(generations), str(file)]
        began = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - began

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "soup.rle")
        file.write_text(rle)
        longer, shorter = (min(seconds(n) for _ in range(9)) for n in (300, 100))
    return (longer - shorter) / 200 * 1e6


def ticking(board: Board) -> Sandbox:
    room = Sandbox(RoomSettings(mode="sandbox", width=board.width, height=board.height), None, str)
    room.load(board)
    room.tick()
    return room


def whole_tick(room: Sandbox) -> None:
    room.tick()
    room.board.population()
    room.board.ground_held()
    encode_diff(room.take_update().frames[-1], "predicted")


def as_a_room(world: World, board: Board) -> None:
    for _ in range(STEPS):
        board = world.step(board)


def with_placements(world: World, board: Board) -> None:
    for _ in range(STEPS):
        board = world.draft(board, step=True).finish()


def as_a_forecast(world: World, board: Board) -> None:
    world.step(board, STEPS)


def on_maps() -> None:
    """Maps take turns, and each keeps its least processor time, so a busy machine favours none."""
    start = Board.from_grids(soup(128, 128, np.random.default_rng(1)))
    worlds = {each.id: World("fair", 128, 128, each.terrain) for each in MAPS.values()}
    worst = 0.0
    for way in as_a_room, with_placements, as_a_forecast:
        seconds = dict.fromkeys(worlds, float("inf"))
        for _ in range(60):
            for name, world in worlds.items():
                work = partial(way, world, world.fit(start))
                taken = timeit.timeit(work, timer=time.process_time, number=3)
                seconds[name] = min(seconds[name], taken)
        ratios = {name: taken / seconds[OPEN] for name, taken in seconds.items()}
        print(f"{way.__name__}:", ", ".join(f"{name} {x:.2f}" for name, x in ratios.items()))
        worst = max(worst, *ratios.values())
    if worst > MOST_ON_A_MAP:
        raise SystemExit(f"A step on a map costs {worst:.2f} times one on the open map.")


def main() -> dict[int, float]:
    ticks = {}
    for size in (128, 405, 1024):  # 405×405 is ten times the usual cells
        start = soup(size, size, np.random.default_rng(1))
        world = World("classic", size, size)
        board = world.step(Board.from_grids(start), 100)
        if not np.array_equal(baseline(board.cell_grid()), world.step(board).cell_grid()):
            raise SystemExit("The baseline and the kernel disagree.")
        slow, golly = microseconds(partial(baseline, board.cell_grid())), quicklife(start)
        print(f"{size}×{size}: np.roll {slow:,.0f} µs, QuickLife {golly:,.0f} µs")
        for number, rule in enumerate(RULES):
            fast = microseconds(partial(kernel.step, board.cells, size, number))
            print(
                f"  {rule}: {fast:.1f} µs, {slow / fast:.0f} and {golly / fast:.1f} times as fast"
            )
        room = ticking(board)
        changed = len(room.board.changes_since(board)[0])
        binary, predicted = (len(encode_diff(room.frame, e)) for e in ("binary", "predicted"))
        print(
            f"  binary: {binary / changed:.2f} B a changed cell; predicted: {predicted} B a frame"
        )
        tick = ticks[board.area] = microseconds(partial(whole_tick, room))
        print(f"  a whole tick: {tick:.0f} µs, {tick / slow:.1%} of np.roll's step")
    on_maps()
    return ticks
