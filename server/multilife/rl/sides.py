"""A match from each seat's side: the board as arrays for a policy, and an action as cells."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from multilife.bots.view import Strategy, View
from multilife.game import layout
from multilife.game.placing.figures import Figures, todays_figures
from multilife.game.placing.prices import price_of
from multilife.game.placing.reach import homes_of
from multilife.game.settings import RoomSettings
from multilife.life import planes
from multilife.life.board import Board
from multilife.life.world import World
from multilife.patterns.shapes import Shape, orientations
from multilife.patterns.stamps import STAMPS
from multilife.rl import tiles

Observation = dict[str, NDArray[Any]]
Policy = Callable[[Observation], SupportsIndex]
Funds = tuple[float, int | None]  # energy, and the growth charge of the last shape paid for

WAIT = 0
SIZES = (1, 2, 4, 8)  # for `tile` and `spacing`
SIZE = 8  # the default for both


class TurnedStamp(NamedTuple):
    stamp: str
    cells: Shape  # about its middle, which is put on a spot


def _centred(shape: Shape) -> Shape:
    across, down = map(max, zip(*shape, strict=True))
    return tuple((x - across // 2, y - down // 2) for x, y in shape)


SHAPES = tuple(
    TurnedStamp(name, _centred(way))
    for name, stamp in STAMPS.items()
    for way in orientations(stamp.cells)
)
_FOOTPRINTS = np.array([tiles.footprint(shape.cells) for shape in SHAPES], np.uint64)
_PRICE_OF_SHAPE = np.array([2 + list(STAMPS).index(s.stamp) for s in SHAPES])  # among the numbers


class Sides:
    """Some seats of one match. For each, the board is moved to put its home in the middle.

    An action after WAIT is `1 + (shape * rows + row) * columns + column`, for one of SHAPES and
    one spot of a grid that has `spacing` cells between its rows and between its columns.
    """

    def __init__(
        self, settings: RoomSettings, figures: Figures, seats: list[int], tile: int, spacing: int
    ) -> None:
        for name, size in (("tile", tile), ("spacing", spacing)):
            if type(size) is not int or size not in SIZES:
                raise ValueError(f"{name}: it is 1, 2, 4 or 8, not {size!r:.80}")
        width, height = settings.width, settings.height
        self._settings, self._figures, self._tile, self._spacing = settings, figures, tile, spacing
        self._rows, self._columns = -(-height // spacing), -(-width // spacing)
        world, on_map = settings.world, bool(settings.terrain)
        layers = 2 * settings.species + 1 + 2 * on_map
        self.board_shape = layers, -(-height // tile), -(-width // tile)
        self.number_count = 2 + len(STAMPS) + settings.species * (1 + on_map)
        self.action_count = 1 + len(SHAPES) * self._rows * self._columns

        homes = [figures.homes[seat] for seat in seats]
        shifts = [((width - h.width) // 2 - h.x, (height - h.height) // 2 - h.y) for h in homes]
        self._shifts = dict(zip(seats, shifts, strict=True))
        self._orders = [[each - 1 for each in _own_first(settings, seat)] for seat in seats]
        team_homes = [homes_of(home.species, figures) for home in homes]
        self._arrays = np.array(team_homes), np.array(self._orders), np.array(shifts)
        self._clear = planes.pack((~world.rock()).astype(np.uint8))[0]
        self._terrain = _terrain_layers(world, shifts[0], tile) if on_map else None
        self._most_points = max(1, most_points(settings))
        self._prices: dict[int | None, list[float]] = {}  # by the last growth charge

    def observe(self, board: Board, generation: int, accounts: list[Funds]) -> list[Observation]:
        """With each seat's energy, and the growth charge of its last shape."""
        length, most = self._settings.generations, self._figures.energy.max
        left, area = (length - generation) / length, board.area
        shares = [held / area for held in board.ground_held()]
        rows = [
            [energy / most, left, *self._prices_after(growth), *[shares[each] for each in order]]
            for (energy, growth), order in zip(accounts, self._orders, strict=True)
        ]
        counts = np.zeros((len(rows), *self.board_shape), np.uint8)
        if self._terrain is not None:
            counts[:, -2:] = self._terrain
            points = board.paid.sum(axis=0) / self._most_points
            rows = [[*row, *points[order]] for row, order in zip(rows, self._orders, strict=True)]
        numbers = np.array(rows, np.float32)
        masks = np.zeros((len(rows), self.action_count), np.int8)
        seen = board.cells, board.ground, self._clear, board.width, self._figures.reach
        tiles.observe(
            *(*seen, *self._arrays),
            *(self._tile, self._spacing, _FOOTPRINTS, _PRICE_OF_SHAPE, numbers, counts, masks),
        )
        return [
            {"observation": counts[n], "numbers": numbers[n], "action_mask": masks[n]}
            for n in range(len(rows))
        ]

    def number_of(self, action: SupportsIndex) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            raise TypeError(f"An action is an integer, not {action!r:.80}.") from None
        if not 0 <= number < self.action_count:
            raise ValueError(f"An action is 0 to {self.action_count - 1}, not {number}.")
        return number

    def cells(self, seat: int, action: int) -> list[tuple[int, int]]:
        """The [x, y] points of any action but WAIT. They may wrap round the real board."""
        shape, spot = divmod(action - 1, self._rows * self._columns)
        row, column = divmod(spot, self._columns)
        (right, down), spacing = self._shifts[seat], self._spacing
        left, top = column * spacing + spacing // 2 - right, row * spacing + spacing // 2 - down
        return [(left + x, top + y) for x, y in SHAPES[shape].cells]

    def _prices_after(self, last_growth: int | None) -> list[float]:
        """Each stamp's, as a share of the most energy that a seat can hold."""
        if last_growth not in self._prices:
            figures, size = self._figures, (self._settings.width, self._settings.height)
            self._prices[last_growth] = [
                price_of(stamp.cells, figures, *size).after(last_growth, figures.prices)
                / figures.energy.max
                for stamp in STAMPS.values()
            ]
        return self._prices[last_growth]


def most_points(settings: RoomSettings) -> int:
    return settings.generations * sum(hill.points for hill in settings.world.hills)


def _terrain_layers(world: World, shift: tuple[int, int], tile: int) -> NDArray[np.uint8]:
    """The cells of rock and of hills in each tile. They look the same from every seat."""
    hills = np.zeros((world.height, world.width), np.bool_)
    for hill in world.hills:
        rows, columns = np.ogrid[hill.y : hill.y + hill.height, hill.x : hill.x + hill.width]
        hills[rows % world.height, columns % world.width] = True
    moved = np.roll([world.rock(), hills], shift, (2, 1))
    layers: NDArray[np.uint8] = moved.reshape(2, -1, tile, world.width // tile, tile).sum(
        (2, 4), np.uint8
    )
    return layers


def _own_first(settings: RoomSettings, seat: int) -> list[int]:
    """The species in play. Rivals follow by where they live, or along the food chain."""
    seats = settings.teams * settings.team_size
    if settings.rule == "predator":
        return sorted(settings.teams, key=lambda species: (species - seats[seat]) % 4)
    columns, rows = layout.grid(settings.species, settings.team_size)
    spots = layout.spots(settings.species, settings.team_size)
    own_column, own_row = spots[seat]
    homes = sorted(
        ((row - own_row) % rows, (column - own_column) % columns, species)
        for (column, row), species in zip(spots, seats, strict=True)
    )
    return list(dict.fromkeys(species for _, _, species in homes))


def as_strategy(policy: Policy, *, tile: int = SIZE, spacing: int = SIZE) -> Strategy:
    """A bot's `play(view)` for a policy. Give it the sizes that the policy was trained with."""
    # This checks the sizes, and compiles now what would otherwise take up the bot's first turns.
    usual = RoomSettings()
    first = Sides(usual, todays_figures(usual.width, usual.height), [0], tile, spacing)
    first.observe(usual.world.empty(), 0, [(0, None)])

    def play(view: View) -> list[tuple[int, int]] | None:
        if view._figures is None:
            raise ValueError("A policy plays in a match, and this room is a sandbox.")
        sides = Sides(view.settings, view._figures, [view.seat], tile, spacing)
        (seen,) = sides.observe(view._board, view.generation, [(view.energy, view._last_growth)])
        allowed = seen["action_mask"].copy()  # the policy may write on its own
        action = sides.number_of(policy(seen))
        return sides.cells(view.seat, action) if action != WAIT and allowed[action] else None

    return play
