"""Finds promising spots for a shape by eye, without running the board."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from multilife.bots.view import View
from multilife.game.placing.figures import todays_figures
from multilife.game.placing.prices import TRIAL_SIDE, trial
from multilife.game.placing.reach import Mask
from multilife.life.native import native
from multilife.life.planes import Grid
from multilife.life.world import World
from multilife.patterns.shapes import Shape, orientations

Points = NDArray[np.int64]
Chart = NDArray[np.int16]  # for each cell: ROCK, 0, or its hill counted from 1
Values = NDArray[np.float64]

TRAIL_GENERATIONS = 150
TRAIL_POINTS = 64
CHOICE = 12  # spots looked at for each one chosen
ROCK = -1
UNCHARTED: Chart = np.zeros((0, 0), np.int16)  # the open map, where all ground is alike
STRIDE = 3  # cells between looks along a line of sight, which is less than a wall is thick
TENURE = 500  # generations for which a hill that is taken can be counted on


def likeliest(view: View, shape: Shape, count: int) -> Points:
    """The placements, among random ones, that would gain most if left alone."""
    cells, shares = glance(view, shape, count * CHOICE)
    best: Points = cells[np.argsort(-shares, kind="stable")[:count]]
    return best


def anywhere(view: View, shape: Shape) -> Points:
    """A few placements at random."""
    return glance(view, shape, CHOICE)[0]


def at_home(view: View, shape: Shape) -> Points | None:
    """One placement at random, in a home of this species."""
    figures = view._figures or todays_figures(view.settings.width, view.settings.height)
    homes = [home for home in figures.homes if home.species == view.species]
    home, (turned, _) = homes[view.random.integers(len(homes))], _survey(shape)
    spot = view.random.integers((home.x, home.y), (home.x + home.width, home.y + home.height))
    cells: Points = turned[view.random.integers(len(turned))] + spot
    return cells if view.can_reach(cells) else None


def glance(view: View, shape: Shape, count: int) -> tuple[Points, Values]:
    """Random placements, less those that are out of reach, and how each looks."""
    turned, trails = _survey(shape)
    spots = view.random.choice(np.flatnonzero(view.reach), count)
    origins = np.column_stack(np.divmod(spots, view.settings.width)[::-1])[:, None]
    turns = view.random.integers(len(turned), size=count)
    cells = turned[turns] + origins
    chart = chart_of(view.settings.world) if view.settings.terrain else UNCHARTED
    seen = view.reach, view.ground, view.species, chart, worths_to(view)
    shares = _rate(*seen, cells, trails[turns] + origins)
    return cells[shares >= 0], shares[shares >= 0]


@cache
def _survey(shape: Shape) -> tuple[Points, Points]:
    """Each orientation about its middle, and a sample of the ground that it paints."""
    turned = [np.array(way) - np.max(way, axis=0) // 2 for way in orientations(shape)]
    trails = []
    for way in turned:
        boards = list(trial(tuple(map(tuple, way + TRIAL_SIDE // 2)), TRAIL_GENERATIONS))
        ground = boards[2 * len(boards) // 3]  # by the end, a ship would have wrapped
        painted = np.argwhere(ground.ground_grid())[:, ::-1] - TRIAL_SIDE // 2
        trails.append(painted[np.linspace(0, len(painted) - 1, TRAIL_POINTS).astype(int)])
    return np.array(turned), np.array(trails)


@lru_cache(maxsize=32)
def chart_of(world: World) -> Chart:
    chart = np.zeros((world.height, world.width), np.int16)
    for number, hill in enumerate(world.hills, 1):
        rows, columns = np.ogrid[hill.y : hill.y + hill.height, hill.x : hill.x + hill.width]
        chart[rows % world.height, columns % world.width] = number
    chart[world.rock()] = ROCK
    return chart


def worths_to(view: View) -> Values:
    """A cell's worth on plain ground, and then in each hill. Half of a hill wins its pay."""
    tenure = min(TENURE, view.generations_left)
    prizes = (
        0 if hill.holder == view.species else hill.points * tenure / (hill.width * hill.height / 2)
        for hill in view.hills
    )
    return np.array([1.0, *(1 + prize for prize in prizes)])


@native
def _rate(
    reach: Mask,
    ground: Grid,
    species: int,
    chart: Chart,
    worths: Values,
    cells: Points,
    trails: Points,
) -> Values:
    """The mean worth of what each trail would newly paint, or -1 if it starts out of reach."""
    height, width = ground.shape
    shares = np.zeros(len(cells))
    for i in range(len(cells)):
        for x, y in cells[i]:
            if not reach[y % height, x % width]:
                shares[i] = -1
        if shares[i] < 0:
            continue
        for x, y in trails[i]:
            if ground[y % height, x % width] == species:
                continue
            if not chart.size:
                shares[i] += 1 / trails.shape[1]
            elif _in_sight(chart, cells[i, 0, 0], cells[i, 0, 1], x, y):
                shares[i] += worths[chart[y % height, x % width]] / trails.shape[1]
    return shares


@native
def _in_sight(chart: Chart, from_x: int, from_y: int, x: int, y: int) -> bool:
    """Whether a straight line gets to a cell without meeting rock."""
    height, width = chart.shape
    looks = max(abs(x - from_x), abs(y - from_y)) // STRIDE + 1
    across, down = (from_x - x) / looks, (from_y - y) / looks
    for look in range(looks):
        if chart[(y + int(look * down)) % height, (x + int(look * across)) % width] == ROCK:
            return False
    return True
