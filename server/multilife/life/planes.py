"""Bit planes: one bit for each cell and species.

Bit `x % 64` of `planes[species - 1, x // 64, y]` is the cell (x, y), and bits past the board's
width are always zero. Rows come last so that a kernel's inner loop runs down one column of words
with the same shifts all the way, which vectorises whatever the width.
"""

import numpy as np
from numpy.typing import NDArray

from multilife.life.native import brief, count_ones, inlined, native

Planes = NDArray[np.uint64]
Plane = NDArray[np.uint64]  # one of them, at [x // 64, y]
Grid = NDArray[np.uint8]  # one state, 0 to 4, at [y, x]
Indices = NDArray[np.int64]  # cells as y * width + x

ONE = np.uint64(1)


def empty(width: int, height: int) -> Planes:
    return np.zeros((4, (width + 63) // 64, height), np.uint64)


@native
def pack(grid: Grid) -> Planes:
    height, width = grid.shape
    planes = np.zeros((4, (width + 63) // 64, height), np.uint64)
    for y in range(height):
        for x in range(width):
            if grid[y, x]:
                planes[grid[y, x] - 1, x >> 6, y] |= ONE << np.uint64(x & 63)
    return planes


@native
def unpack(planes: Planes, width: int) -> Grid:
    _, words, height = planes.shape
    grid = np.zeros((height, width), np.uint8)
    for plane in range(4):
        for k in range(words):
            for y in range(height):
                word = planes[plane, k, y]
                while word:
                    grid[y, 64 * k + _lowest_bit(word)] = plane + 1
                    word &= word - ONE
    return grid


@brief
def count(planes: Planes) -> tuple[int, int, int, int]:
    """How many cells each species has."""
    flat = planes.reshape(4, -1)
    a = b = c = d = 0
    for i in range(flat.shape[1]):
        a += count_ones(flat[0, i])
        b += count_ones(flat[1, i])
        c += count_ones(flat[2, i])
        d += count_ones(flat[3, i])
    return a, b, c, d


@native
def overlay(onto: Plane, plane: Plane, width: int, right: int, down: int) -> None:
    """Add the bits of one plane to another, moved round the torus."""
    words, height = plane.shape
    down %= height
    for k in range(words):
        bit, end = 0, min(64, width - 64 * k)
        while bit < end:  # a run of bits that all come from one word
            x = (64 * k + bit - right) % width
            run = min(end - bit, 64 - (x & 63), width - x)
            source, skip, keep, to = plane[x >> 6], np.uint64(x & 63), ones(run), np.uint64(bit)
            _overlay_column(onto[k, down:], source[: height - down], skip, keep, to)
            _overlay_column(onto[k, :down], source[height - down :], skip, keep, to)
            bit += run


@inlined
def ones(count: int) -> np.uint64:
    """A word with its lowest bits set, from 1 to 64 of them."""
    return ~np.uint64(0) >> np.uint64(64 - count)


@brief
def vacant(planes: Planes, clear: Plane, width: int, indices: Indices) -> Indices:
    """Those of these cells that are empty and `clear`."""
    found, n = np.empty(len(indices), np.int64), 0
    for index in indices:
        y, x = divmod(index, width)
        if clear[x >> 6, y] >> np.uint64(x & 63) & ONE and not _state(planes, x >> 6, y, x & 63):
            found[n] = index
            n += 1
    return found[:n]


@brief
def read(planes: Planes, width: int, indices: Indices) -> NDArray[np.uint8]:
    """The state of each of these cells."""
    states = np.empty(len(indices), np.uint8)
    for i, index in enumerate(indices):
        y, x = divmod(index, width)
        states[i] = _state(planes, x >> 6, y, x & 63)
    return states


@brief
def write(planes: Planes, width: int, indices: Indices, state: int) -> None:
    for index in indices:
        y, x = divmod(index, width)
        bit = ONE << np.uint64(x & 63)
        for plane in range(4):
            planes[plane, x >> 6, y] &= ~bit
        if state:
            planes[state - 1, x >> 6, y] |= bit


@native
def changes(before: Planes, after: Planes, width: int) -> tuple[Indices, NDArray[np.uint8]]:
    """The cells that differ, in ascending order, and their new states."""
    _, words, height = after.shape
    changed = np.zeros((words, height), np.uint64)
    total = 0
    for k in range(words):
        for plane in range(4):
            for y in range(height):
                changed[k, y] |= before[plane, k, y] ^ after[plane, k, y]
        for y in range(height):
            total += count_ones(changed[k, y])

    indices = np.empty(total, np.int64)
    states = np.empty(total, np.uint8)
    n = 0
    for y in range(height):
        for k in range(words):
            word = changed[k, y]
            while word:
                bit = _lowest_bit(word)
                indices[n] = y * width + 64 * k + bit
                states[n] = _state(after, k, y, bit)
                n += 1
                word &= word - ONE
    return indices, states


@inlined
def _overlay_column(
    onto: Plane, source: Plane, skip: np.uint64, keep: np.uint64, to: np.uint64
) -> None:
    for y in range(len(onto)):
        onto[y] |= (source[y] >> skip & keep) << to


@inlined
def _lowest_bit(word: np.uint64) -> int:
    return count_ones(~word & (word - ONE))


@inlined
def _state(planes: Planes, k: int, y: int, bit: int) -> int:
    state = 0
    for plane in range(4):
        state += (plane + 1) * int(planes[plane, k, y] >> np.uint64(bit) & ONE)
    return state
