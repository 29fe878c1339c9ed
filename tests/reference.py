"""The rules, as slowly and plainly as they can be written.

A *world* is a dict from (x, y) to species, holding only the live cells.
A *picture* is rows of text: a dot is empty and a digit is a species.
"""

from statistics import multimode

import numpy as np

AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
PREDATOR = {2: 1, 3: 2, 4: 3, 1: 4}


def classic(cell, neighbours, births, survivals):
    if cell:
        return cell if neighbours.count(cell) in survivals else 0
    return min(claimants(neighbours, births), default=0)


def fair(cell, neighbours, births, survivals):
    if not cell and len(claimants(neighbours, births)) > 1:
        return 0
    return classic(cell, neighbours, births, survivals)


def predator(cell, neighbours, births, survivals):
    if cell and PREDATOR[cell] in claimants(neighbours, births):
        return PREDATOR[cell]
    return fair(cell, neighbours, births, survivals)


def quadlife(cell, neighbours, births, survivals):
    if cell:
        return cell if len(neighbours) in survivals else 0
    if len(neighbours) not in births:
        return 0
    most = multimode(neighbours)
    return min({1, 2, 3, 4} - set(most) if len(most) == 3 else most)


def claimants(neighbours, births):
    return [species for species in (1, 2, 3, 4) if neighbours.count(species) in births]


RULES = {rule.__name__: rule for rule in (classic, fair, predator, quadlife)}


def neighbours_of(world, x, y, width, height):
    spots = (((x + dx) % width, (y + dy) % height) for dx, dy in AROUND)
    return [world[spot] for spot in spots if spot in world]


def step(world, width, height, rule="classic", rulestring="B3/S23"):
    counts = [{*map(int, part[1:])} for part in rulestring.split("/")]
    fates = {
        (x, y): RULES[rule](
            world.get((x, y), 0), neighbours_of(world, x, y, width, height), *counts
        )
        for x in range(width)
        for y in range(height)
    }
    return {spot: species for spot, species in fates.items() if species}


def picture(text, left=0, top=0):
    rows = enumerate(text.split(), top)
    return {(x, y): int(c) for y, row in rows for x, c in enumerate(row, left) if c != "."}


def to_grid(world, width, height):
    grid = np.zeros((height, width), np.uint8)
    for (x, y), species in world.items():
        grid[y % height, x % width] = species
    return grid


def to_world(grid):
    return {(int(x), int(y)): int(grid[y, x]) for y, x in np.argwhere(grid)}


def random_grid(width, height, seed, density=0.6):
    """Species in 2×2 clumps, so that ties, prey and mixed parents all turn up."""
    random = np.random.default_rng(seed)
    clumps = random.integers(1, 5, (height, width), np.uint8).repeat(2, 0).repeat(2, 1)
    return clumps[:height, :width] * (random.random((height, width)) < density)
