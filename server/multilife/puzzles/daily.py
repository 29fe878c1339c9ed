"""The daily puzzle: a moment from a match between bots, made from the day alone."""

import numpy as np

from multilife.bots import tournament
from multilife.bots.strategies import BAR, normal
from multilife.game.placing.reach import Mask, reach
from multilife.game.settings import SEEDS, RoomSettings
from multilife.patterns.shapes import Shape, orientations
from multilife.patterns.stamps import STAMPS
from multilife.puzzles.puzzle import Goal, Placed, Puzzle, PuzzleStamp, Region, Solved

PREFIX = "daily-"  # of its id, before the day
TEXT = "Place these three stamps, and win as much ground as you can."
HINT = "A stamp does most where it stirs up debris, or runs into ground that is not yours."
SIDE = 80
MOMENTS = 150, 400  # the generations of the match that it may be taken from
GENERATIONS = 100
TRIALS = 200  # for each stamp, in the engine's search


def make_daily(day: str) -> Solved:
    """`day` is as in 2027-01-31."""
    random = np.random.default_rng(list(day.encode()))
    settings = RoomSettings(width=SIDE, height=SIDE, seed=int(random.integers(SEEDS)))
    match = tournament.play([normal] * 4, settings, int(random.integers(*MOMENTS)))
    board, species = match.board, int(random.integers(1, 5))
    area = reach(board, species, match.figures)
    stamps = [[*STAMPS.values()][n] for n in sorted(random.permutation(len(BAR))[:3])]

    def ground_with(answer: list[Placed]) -> int:
        start = settings.world.place(board, species, [c for placed in answer for c in placed.cells])
        return settings.world.step(start, GENERATIONS).ground_held()[species - 1]

    answer: list[Placed] = []
    for stamp in stamps:  # each goes where it adds most to those before it, if anywhere
        options = [[*answer, placed] for placed in _spots(stamp.cells, area, random)]
        answer = max([answer, *options], key=ground_with)
    unplayed, cells = ground_with([]), board.cell_grid()
    puzzle = Puzzle(
        id=PREFIX + day,
        chapter="Daily",
        title=f"The daily for {day}",
        text=TEXT,
        hint=HINT,
        rule=settings.rule,
        width=SIDE,
        height=SIDE,
        species=species,
        cells=[(x, y, int(cells[y, x])) for y, x in np.argwhere(cells).tolist()],
        ground=["".join(map(str, row)) for row in board.ground_grid().tolist()],
        area=_rows(area),
        draw=False,
        stamps=[PuzzleStamp(name=stamp.name, cells=list(stamp.cells)) for stamp in stamps],
        budget=sum(len(stamp.cells) for stamp in stamps),
        generations=GENERATIONS,
        goals=[Goal(kind="ground", species=species, at_least=unplayed + 1)],
        engine=ground_with(answer) - unplayed,
    )
    return Solved(puzzle=puzzle, answer=answer)


def _spots(shape: Shape, area: Mask, random: np.random.Generator) -> list[Placed]:
    ways, spots = np.array(orientations(shape)), np.argwhere(area)[:, ::-1]
    tried = (random.choice(ways, 4 * TRIALS) + random.choice(spots, 4 * TRIALS)[:, None]) % SIDE
    legal = tried[area[tried[..., 1], tried[..., 0]].all(axis=1)]
    return [Placed(cells=cells) for cells in legal[:TRIALS].tolist()]


def _rows(mask: Mask) -> list[Region]:
    edges = np.argwhere(np.diff(mask, prepend=False, append=False)).reshape(-1, 4).tolist()
    return [Region(x=left, y=y, width=right - left, height=1) for y, left, _, right in edges]
