"""The compiled step under any rulestring. Life has a faster one of its own, in kernel.py."""

import numpy as np

from multilife.life.kernel import CLASSIC, PREDATOR, QUADLIFE, Word, add, sum_rows
from multilife.life.native import inlined, native
from multilife.life.planes import ONE, Plane, Planes

ANY = 4  # the plane of every live cell, after those of the species


@native
def step(cells: Planes, width: int, rule: int, births: int, survivals: int, clear: Plane) -> Planes:
    """The next generation, with nothing on the rock. The masks are from `rulestrings.masks`."""
    _, words, height = cells.shape
    out, live = np.empty_like(cells), np.zeros((5, words, height), np.uint64)
    for plane in range(4):
        for k in range(words):
            for y in range(height):
                live[plane, k, y] = cells[plane, k, y]
                live[ANY, k, y] |= cells[plane, k, y]
    rows, sums = np.empty((2, height + 2), np.uint64), np.empty((5, height, 4), np.uint64)
    claims = np.empty(4, np.uint64)
    for k in range(words):
        for plane in range(5):
            sum_rows(live, plane, k, width, rows)
            _sum_blocks(rows, sums[plane])
        for y in range(height):
            free = clear[k, y] & ~live[ANY, k, y]
            if rule == QUADLIFE:
                _share(free & _among(births, sums[ANY, y]), sums[:, y], claims)
            else:
                for plane in range(4):
                    claims[plane] = _among(births, sums[plane, y])
            if rule != CLASSIC:
                a, b, c, d = claims[0], claims[1], claims[2], claims[3]
                free &= ~(a & b | c & d | (a | b) & (c | d))
            for plane in range(4):
                # A block's sum counts the cell itself.
                company = sums[ANY if rule == QUADLIFE else plane, y]
                word = cells[plane, k, y] & _among(survivals << 1, company) | free & claims[plane]
                if rule == PREDATOR:
                    word &= ~(cells[plane, k, y] & claims[(plane + 3) & 3])
                    word |= cells[(plane + 1) & 3, k, y] & claims[plane]
                out[plane, k, y] = word
                free &= ~claims[plane]
    return out


@native
def _sum_blocks(rows: Plane, sums: Plane) -> None:
    """Each 3×3 sum as four bits, the lowest first."""
    for y in range(len(sums)):
        ones, carry = add(rows[0, y], rows[0, y + 1], rows[0, y + 2])
        twos, fours = add(rows[1, y], rows[1, y + 1], rows[1, y + 2])
        sums[y, 0], sums[y, 1] = ones, twos ^ carry
        sums[y, 2], sums[y, 3] = fours ^ twos & carry, fours & twos & carry


@inlined
def _among(mask: int, bits: Plane) -> Word:
    """The cells whose sum has its bit set in the mask."""
    found = Word(0)
    for total in range(10):
        if mask >> total & 1:
            equal = ~Word(0)
            for bit in range(4):
                equal &= bits[bit] if total >> bit & 1 else ~bits[bit]
            found |= equal
    return found


@native
def _share(born: Word, sums: Plane, heirs: Plane) -> None:
    """Gives each newborn to the species with most of its neighbours.

    A tie of three goes to the fourth, as in QuadLife, and any other tie to the first in it.
    """
    for plane in range(4):
        heirs[plane] = 0
    while born:
        cell = born & ~(born - ONE)
        born ^= cell
        most = first = tied = others = 0
        for plane in range(4):
            count = 0
            for bit in range(4):
                count += (sums[plane, bit] & cell != 0) << bit
            if count > most:
                most, first, tied, others = count, plane, 1, 6 - plane
            elif count == most:
                tied, others = tied + 1, others - plane  # 0 + 1 + 2 + 3, less those in the tie
        heirs[others if tied == 3 else first] |= cell
