"""The rules as Golly rule files, read off the real kernel so that they cannot disagree with it."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from multilife.life.board import Board
from multilife.life.rules import SPECIES_COLOURS, Rule
from multilife.life.world import World
from multilife.patterns.dialects import golly_name

STATES = range(5)

Neighbours = tuple[int, ...]  # sorted, since no rule minds where a neighbour stands


@lru_cache(maxsize=32)
def rule_file(rule: Rule, rulestring: str) -> str:
    """A @TREE asks about the eight neighbours one at a time, and last about the cell."""
    fates = _fates(rule, rulestring)
    nodes: dict[tuple[int, ...], int] = {}

    @cache
    def node(known: Neighbours) -> int:
        if len(known) == 8:
            answers = fates[known]
        else:
            answers = [node(tuple(sorted((*known, state)))) for state in STATES]
        return nodes.setdefault((9 - len(known), *answers), len(nodes))

    node(())
    lines = [
        f"@RULE {golly_name(rule, rulestring)}",
        "",
        f"Multilife's {rule} rule, under {rulestring}. States 1 to 4 are its four species.",
        "",
        "@TREE",
        "num_states=5",
        "num_neighbors=8",
        f"num_nodes={len(nodes)}",
        *(" ".join(map(str, numbers)) for numbers in nodes),
        "",
        "@COLORS",
        *(f"{n} {r} {g} {b}" for n, (r, g, b) in enumerate(SPECIES_COLOURS, 1)),
    ]
    return "\n".join(lines) + "\n"


def _fates(rule: Rule, rulestring: str) -> dict[Neighbours, list[int]]:
    """The fate of each state among each set of neighbours, from one step of many 3×3 blocks."""
    surroundings = list(combinations_with_replacement(STATES, 8))
    blocks = [[(*around[:4], cell, *around[4:]) for cell in STATES] for around in surroundings]
    grid = np.array(blocks, np.uint8).reshape(-1, 5, 3, 3).swapaxes(1, 2).reshape(-1, 15)
    board = Board.from_grids(grid)
    world = World(rule, board.width, board.height, rulestring=rulestring)
    centres = world.step(board).cell_grid()[1::3, 1::3]
    return dict(zip(surroundings, centres.tolist(), strict=True))
