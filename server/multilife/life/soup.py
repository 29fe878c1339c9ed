"""Random boards."""

import numpy as np

from multilife.life.planes import Grid

DENSITY = 0.35
PATCH = 25  # cells a side, roughly


def soup(width: int, height: int, random: np.random.Generator) -> Grid:
    """A soup whose species lie in patches: mixed cell by cell, few would find three of a kind."""
    across, down = max(2, round(width / PATCH)), max(2, round(height / PATCH))
    patches = random.permutation(across * down).reshape(down, across) % 4 + 1
    rows, columns = np.arange(height) * down // height, np.arange(width) * across // width
    species = patches.astype(np.uint8)[rows][:, columns]
    grid: Grid = species * (random.random((height, width), np.float32) < DENSITY)
    return grid
