"""A `change`, which is made whole or not at all, so that a move can never drop a cell."""

import numpy as np

from multilife.game.commands import Change
from multilife.game.updates import Edit
from multilife.life.world import Draft, World
from multilife.refusals import Refusal


def make_change(command: Change, species: int | None, world: World, draft: Draft) -> list[Edit]:
    """`species` is all that its maker may touch, or None for the host."""
    x, y, before, after = np.array(command.cells, np.int64).reshape(-1, 4).T
    cells = y % world.height * world.width + x % world.width
    if len(np.unique(cells)) < len(cells):
        raise Refusal("bad_message", "A change names each cell only once.")
    if species and not np.isin((before, after), (0, species)).all():
        raise Refusal("not_host", "Only the host may change another species.")
    if (draft.states(cells) != before).any():
        raise Refusal("conflict", "Someone changed those cells just now, so nothing was done.")
    if len(draft.vacant(cells[before == 0])) < (before == 0).sum():
        raise Refusal("conflict", "Some cells would land on rock, so nothing was done.")
    edits = [
        Edit(state, np.sort(cells[(after == state) & (before != state)])) for state in range(5)
    ]
    for edit in edits:
        draft.write(edit.cells, edit.state)
    return [edit for edit in edits if len(edit.cells)]
