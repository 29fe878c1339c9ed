"""Part of a large board, so that looking ahead costs no more there than on a default one."""

from dataclasses import dataclass, field, fields
from functools import cached_property

import numpy as np

from multilife.bots.aim import Points
from multilife.bots.view import View
from multilife.game.placing.reach import Mask
from multilife.life.board import Board
from multilife.life.terrain import TILE

SIDE = 128
MARGIN = 24  # a window runs as a torus, so its edges go wrong, and nothing is placed near them


@dataclass(frozen=True)
class Window(View):
    allowed: Mask = field(kw_only=True)

    @cached_property
    def reach(self) -> Mask:
        return self.allowed


def window(view: View) -> tuple[View, Points]:
    """The board round one spot on the seat's frontier, and the [x, y] of that part's corner."""
    width, height = view.settings.width, view.settings.height
    if max(width, height) <= SIDE:
        return view, np.zeros(2, np.int64)
    frontier = view.reach & (view.ground != view.species)
    spot = view.random.choice(np.flatnonzero(frontier if frontier.any() else view.reach))
    middle = np.array(divmod(spot, width))
    if view.settings.terrain:  # so that the window's tiles lie as the board's do
        middle = (middle + TILE // 2) // TILE * TILE
    rows, inner_rows = _span(middle[0], height)
    columns, inner_columns = _span(middle[1], width)

    seen = {each.name: getattr(view, each.name) for each in fields(View)}
    seen["settings"] = view.settings.model_copy(update={"width": len(columns), "height": len(rows)})
    part = Board.from_grids(view.board[rows][:, columns], view.ground[rows][:, columns])
    seen["_board"] = seen["settings"].world.fit(part)
    allowed = view.reach[rows][:, columns] & inner_rows[:, None] & inner_columns
    allowed = np.ascontiguousarray(allowed)  # or a kernel would be compiled again for its layout
    return Window(**seen, allowed=allowed), np.array([columns[0], rows[0]])


def _span(middle: int, side: int) -> tuple[Points, Mask]:
    """The rows or columns to keep, and which of them are far enough from a cut."""
    if side <= SIDE:
        return np.arange(side), np.ones(side, np.bool_)
    steps = np.arange(SIDE)
    return (middle - SIDE // 2 + steps) % side, (steps >= MARGIN) & (steps < SIDE - MARGIN)
