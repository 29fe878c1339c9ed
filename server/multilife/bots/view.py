"""What a bot sees, which is what a person sees."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multilife.game.placing.figures import Figures, todays_figures
from multilife.game.placing.prices import price_of
from multilife.game.placing.reach import Mask, reach
from multilife.game.settings import RoomSettings
from multilife.life.board import Board
from multilife.life.planes import Grid
from multilife.life.rules import SPECIES
from multilife.life.terrain import Hill
from multilife.patterns.shapes import Shape, normalised
from multilife.patterns.stamps import STAMPS


@dataclass(frozen=True)
class HeldHill(Hill):
    holder: int  # the species that it is paying, or 0


@dataclass(frozen=True)
class View:
    """One moment of a room, from one seat. Arrays are indexed [y, x], and points are [x, y]."""

    settings: RoomSettings
    species: int
    generation: int
    energy: float
    random: np.random.Generator  # seeded from the match, so that a tournament repeats
    _board: Board
    _last_growth: int | None
    _figures: Figures | None = None  # the match's own; a sandbox has none
    energies: dict[int, float] = field(default_factory=dict)  # by species: its richest seat's
    memory: dict[Any, Any] = field(default_factory=dict)  # this seat's, for one match
    seat: int = 0  # counted from 0, going round the teams

    @cached_property
    def board(self) -> Grid:
        """The species alive in each cell, or 0."""
        return self._board.cell_grid()

    @cached_property
    def ground(self) -> Grid:
        """The species that holds each cell's ground, or 0."""
        return self._board.ground_grid()

    @cached_property
    def reach(self) -> Mask:
        """True where this seat may place, which is never on rock."""
        if self._figures is None:
            return ~self.rock
        near = reach(self._board, self.species, self._figures)
        return near & ~self.rock if self.settings.terrain else near

    @cached_property
    def rock(self) -> Mask:
        return self.settings.world.rock()

    @cached_property
    def hills(self) -> list[HeldHill]:
        """Every hill on the board. One may run over the board's edge, and wrap."""
        world = self.settings.world
        return [
            HeldHill(**vars(hill), holder=holder)
            for hill, holder in zip(world.hills, world.holders(self._board), strict=True)
        ]

    @cached_property
    def scores(self) -> dict[int, int]:
        """What each species has towards winning, which is its ground and its hills' points."""
        return dict(zip(SPECIES, self._board.scores(), strict=True))

    @cached_property
    def population(self) -> dict[int, int]:
        return dict(zip(SPECIES, self._board.population(), strict=True))

    @cached_property
    def stamps(self) -> dict[str, NDArray[np.int64]]:
        """Each stamp's points, by its id. Add an [x, y] to move them."""
        return {name: np.array(stamp.cells) for name, stamp in STAMPS.items()}

    @cached_property
    def prices(self) -> dict[str, int]:
        """What each stamp would cost this seat now."""
        return {name: self.price(cells) for name, cells in self.stamps.items()}

    @property
    def generations_left(self) -> int:
        """A sandbox never ends, so there it stays at a whole match's length."""
        played = self.generation if self._figures else 0
        return self.settings.generations - played

    def price(self, cells: ArrayLike) -> int:
        """What these cells would cost this seat now."""
        points = np.asarray(cells, np.int64).reshape(-1, 2).tolist()
        return self._price(normalised((x, y) for x, y in points))

    def _price(self, shape: Shape) -> int:
        size = self.settings.width, self.settings.height
        figures = self._figures or todays_figures(*size)  # so that a bot plays a sandbox as usual
        return price_of(shape, figures, *size).after(self._last_growth, figures.prices)

    def can_reach(self, cells: ArrayLike) -> bool:
        return bool(self.reach.ravel()[self._board.indices(cells)].all())

    def simulate(
        self,
        cells: ArrayLike = (),
        generations: int = 60,
        rivals: Mapping[int, ArrayLike] | None = None,
    ) -> "View":
        """The view some generations on, if these cells land at the next tick and no others do.

        The rivals' cells, by species, land just after them. Only the board moves on: energy and
        prices stay as they are.
        """
        if generations < 1:
            raise ValueError(f"generations must be at least 1, not {generations}")
        world = self.settings.world
        draft = world.draft(self._board, step=True)
        for species, points in ((self.species, cells), *(rivals or {}).items()):
            if species not in SPECIES:
                raise ValueError(f"rivals: a species is 1 to 4, not {species!r}")
            draft.write(draft.vacant(self._board.indices(points)), species)
        board = world.step(draft.finish(), generations - 1)
        return replace(self, generation=self.generation + generations, _board=board)


Strategy = Callable[[View], ArrayLike | None]


def richest(energies: Iterable[tuple[int, float]]) -> dict[int, float]:
    """Takes each seat's species and energy."""
    return dict(sorted(energies))
