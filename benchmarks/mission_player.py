"""A script that plays a mission as a person might: by eye, with a few forecasts, and a bit late."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from multilife.bots.aim import Points
from multilife.bots.turns import view_of
from multilife.bots.view import View
from multilife.game.campaign.goal import FOE, PLAYER, cells_in
from multilife.game.campaign.missions import Mission, Move
from multilife.game.match.match import Match
from multilife.life.world import World
from multilife.patterns.shapes import orientations
from multilife.patterns.stamps import STAMPS
from multilife.protocol.missions import Region

Weights = NDArray[np.float64]

SHIPS = "glider", "spaceship"
GLANCES = 25  # spots judged by eye for each forecast
TRAIL = 48  # points
RAID_HORIZON = 100  # a ship can be seen coming from further off than the forecast looks
LAST_CALL = 80  # generations from the end, when it stops saving for the dearest stamp


@dataclass(frozen=True)
class Skill:
    forecasts: int  # for each shape
    horizon: int
    late: range  # ticks by which a shape lands after its forecast said
    dawdle: range  # generations between having the energy and using it
    relights: bool


class Player:
    def __init__(self, mission: Mission, skill: Skill, seed: int) -> None:
        self._goal, self._skill, self._random = mission.goal, skill, np.random.default_rng(seed)
        self._relights = skill.relights and mission.goal.measure in ("ground", "lead")
        self._relights &= not mission.goal.regions
        uses_blocks = skill.relights or mission.goal.measure == "safe"
        self._stamps = sorted(mission.stamps or (s for s in STAMPS if uses_blocks or s != "block"))
        self._due, self._is_ready = 0.0, True

    def __call__(self, match: Match) -> list[Move]:
        if match.generation < self._due:
            return []
        view = view_of(match, match.seats[0], self._random)
        prices = {stamp: view.price(STAMPS[stamp].cells) for stamp in self._stamps}
        wanted = (min if view.generations_left < LAST_CALL else max)(prices.values())
        if view.energy < wanted:
            self._due = match.generation + (wanted - view.energy) / match.figures.energy.gain
            self._is_ready = False
            return []
        if not self._is_ready:
            self._due, self._is_ready = self._due + self._random.choice(self._skill.dawdle), True
            return []
        best = self._choose(view, {s: price for s, price in prices.items() if price <= view.energy})
        lands = match.generation + 1 + int(self._random.choice(self._skill.late))
        self._due, self._is_ready = lands + 3, False
        return [best._replace(generation=lands)] if best else []

    def _choose(self, view: View, prices: dict[str, int]) -> Move | None:
        goal = self._goal
        horizon = max(self._skill.horizon, RAID_HORIZON if goal.measure == "safe" else 0)
        horizon = min(horizon, view.generations_left)
        unplayed = view.simulate((), horizon)
        worth = self._worth_of_cells(unplayed)

        def standing(ahead: View) -> float:
            if goal.measure == "safe":
                return -float(((worth + 0.05) * (ahead.ground == FOE)).sum())
            figure = 0 if goal.regions else goal.figure(ahead._board, view.settings.world)
            return figure + float((worth * (ahead.ground == PLAYER)).sum())

        stamps = self._random.choice(list(prices), self._skill.forecasts).tolist()
        moves = [move for s in stamps if (move := self._glance(s, view, unplayed, worth))]
        before = standing(unplayed)
        gains = [
            (standing(view.simulate(move.place.cells, horizon)) - before) / prices[move.stamp]
            for move in moves
        ]
        return moves[np.argmax(gains)] if max(gains, default=0) > 0 else None

    def _worth_of_cells(self, view: View) -> Weights:
        goal, world = self._goal, view.settings.world
        hills = tuple((h.x, h.y, h.width, h.height) for h in view.hills if h.holder != PLAYER)
        if not (regions := goal.regions or hills):
            return np.full(view.ground.shape, 0.1)
        return 0.1 * (goal.measure == "lead") + _pull(regions, world)

    def _glance(self, stamp: str, view: View, unplayed: View, worth: Weights) -> Move | None:
        """The likeliest of a few spots. A wall goes in a raid's way, and a relight on debris."""
        ways, trails = _survey(stamp)
        turns = self._random.integers(len(ways), size=GLANCES)
        if self._goal.measure == "safe":
            marks = (unplayed.ground == FOE) & (view.ground != FOE)
        else:
            is_relight = stamp == "block" or (stamp == "glider" and self._relights)
            marks = is_relight & (view.board == PLAYER)
        is_marked = (view.reach & marks).any()
        at = np.argwhere(view.reach & marks if is_marked else view.reach)[:, ::-1]
        at = at[self._random.integers(len(at), size=GLANCES), None]
        at += self._random.integers(-2, 2, at.shape)

        trail = (_survey("r-pentomino")[1] if is_marked else trails)[turns] + at
        seen = _at((worth + 0.2 * (self._goal.measure == "lead")) * (view.ground != PLAYER), trail)
        if stamp in SHIPS and not is_marked:
            seen *= ~np.logical_or.accumulate(_at(view.rock, trail), axis=1)
        fits = _at(view.reach, ways[turns] + at).min(axis=1)
        best = np.argmax((seen.sum(axis=1) + 1) * fits)
        return Move(0, 0, stamp, int(turns[best]), *at[best, 0].tolist()) if fits[best] else None


@cache
def _survey(stamp: str) -> tuple[Points, Points]:
    """Each orientation's cells, and a sample of what it paints, in the order that it does."""
    world, ways, trails = World("fair", 192, 192), orientations(STAMPS[stamp].cells), []
    for way in ways:
        board, age = world.place(world.empty(), 1, np.add(way, 96)), np.zeros((192, 192))
        for _ in range(30):
            board = world.step(board, 4)
            age += board.ground_grid()
        painted = np.argwhere(age)[np.argsort(-age[age > 0], kind="stable")][:, ::-1] - 96
        trails.append(painted[np.linspace(0, len(painted) - 1, TRAIL).astype(int)])
    return np.array(ways), np.array(trails)


@cache
def _pull(regions: tuple[Region, ...], world: World) -> Weights:
    """1 in these regions, and less with each step round the rock that it takes to reach them."""
    inside, clear = cells_in(regions, world), ~world.rock()
    near: Weights = inside.astype(np.float64)
    for _ in range(80):
        beside = [np.roll(near, step, axis) for step in (1, -1) for axis in (0, 1)]
        near = np.maximum(near, 0.93 * np.max(beside, axis=0)) * clear
    return 0.2 * near + 0.8 * inside


def _at(grid: NDArray[Any], points: Points) -> NDArray[Any]:
    found: NDArray[Any] = grid[points[..., 1] % grid.shape[0], points[..., 0] % grid.shape[1]]
    return found
