"""What a placement does as it lands in a match, and what it then costs."""

from functools import lru_cache

import numpy as np

from multilife.game.commands import Place
from multilife.game.placing.account import Account
from multilife.game.placing.figures import Figures
from multilife.game.placing.reach import first_out_of_reach
from multilife.game.room import Placement
from multilife.life.board import Board
from multilife.life.planes import Indices
from multilife.life.world import Draft
from multilife.patterns.shapes import Shape, unwrapped
from multilife.patterns.stamps import STAMP_SHAPES
from multilife.refusals import Refusal

LARGEST_STAMP = max(map(len, STAMP_SHAPES))


def is_stamp(command: Place, board: Board) -> bool:
    return bool(_stamp_cells(command, board))


def vacant_cells(placement: Placement, board: Board, draft: Draft, figures: Figures) -> Indices:
    """Reach is judged on the board that the player saw, and vacancy on the one after the step."""
    width, height, points = board.width, board.height, placement.command.cells
    # As `Board.indices`, which is slower for the few cells that a seat can pay for.
    cells = np.array(sorted({y % height * width + x % width for x, y in points}), np.int64)
    if (beyond := first_out_of_reach(board, placement.species, figures, cells)) is not None:
        y, x = divmod(beyond, width)
        raise Refusal(
            "out_of_reach",
            "({x}, {y}) is more than {reach} cells from your home and your ground.",
            x=x,
            y=y,
            reach=figures.reach,
        )
    return draft.vacant(cells)


def cost_of(
    placement: Placement, landed: int, board: Board, account: Account, figures: Figures
) -> int:
    """Only a stamp gets its occupied cells off: in a drawing they could join up its pieces."""
    command, cost = placement.command, placement.price.after(account.last_growth, figures.prices)
    skipped = (_stamp_cells(command, board) or landed) - landed
    return max(figures.prices.minimum, cost - skipped)


def _stamp_cells(command: Place, board: Board) -> int:
    """How many cells a stamp has, or 0 for any other shape."""
    small = len(command.cells) <= LARGEST_STAMP
    return _cells_if_stamp(command.shape, board.width, board.height) if small else 0


@lru_cache(maxsize=1024)
def _cells_if_stamp(cells: Shape, width: int, height: int) -> int:
    shape = unwrapped(cells, width, height)
    return len(shape) if shape in STAMP_SHAPES else 0
