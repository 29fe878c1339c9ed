"""The kernels that turn bit planes into observations and action masks."""

import numpy as np
from numpy.typing import NDArray

from multilife.game.placing.reach import reach_plane
from multilife.life.native import inlined, native
from multilife.life.planes import Plane, Planes, ones, overlay
from multilife.patterns.shapes import Shape

Word = np.uint64

# The 8×8 cells round a spot fit in one word, a byte to a row. This many lie above and to its left.
MARGIN = 3
EACH_BYTE = Word(0x0101010101010101)


def footprint(shape: Shape) -> int:
    """The bits of that word which a shape covers."""
    if not all(0 <= part + MARGIN < 8 for point in shape for part in point):
        raise ValueError(f"{shape} does not fit in 8×8 cells")
    return sum(1 << 8 * (y + MARGIN) + x + MARGIN for x, y in shape)


@native
def observe(
    cells: Planes,
    ground: Planes,
    clear: Plane,
    width: int,
    distance: int,
    homes: NDArray[np.int64],
    orders: NDArray[np.int64],
    shifts: NDArray[np.int64],
    tile: int,
    spacing: int,
    footprints: NDArray[np.uint64],
    price_at: NDArray[np.int64],
    numbers: NDArray[np.float32],
    counts: NDArray[np.uint8],
    masks: NDArray[np.int8],
) -> None:
    """Fill in `counts` and `masks`, which come as zeros, for several seats.

    Each seat has its team's homes, its order of the species' planes, its shift to the right and
    down, and its numbers, which hold its energy first and each shape's price at `price_at`.
    """
    _, words, height = cells.shape
    teams = orders.shape[1]
    for seat in range(len(orders)):
        right, down = shifts[seat, 0], shifts[seat, 1]
        planes = np.zeros((2 * teams + 1, words, height), np.uint64)
        for n, plane in enumerate(orders[seat]):
            overlay(planes[n], cells[plane], width, right, down)
            overlay(planes[teams + n], ground[plane], width, right, down)
        reach = reach_plane(ground[orders[seat, 0]], width, homes[seat], distance) & clear
        overlay(planes[-1], reach, width, right, down)
        if tile == 8:  # as a constant, it lets the compiler unroll the loops
            _count(planes, 8, counts[seat])
        else:
            _count(planes, tile, counts[seat])
        masks[seat, 0] = 1
        affordable = numbers[seat][price_at] <= numbers[seat, 0]
        if affordable.any():
            around = _around_spots(planes[-1], width, spacing)
            for shape, covered in enumerate(footprints):
                if affordable[shape]:
                    _allow(around, covered, masks[seat, 1 + shape * len(around) :])


@inlined
def _count(planes: Planes, tile: int, out: NDArray[np.uint8]) -> None:
    """The bits that are set in each square of `tile` cells, at [plane, row, column]."""
    depth, words, height = planes.shape
    _, rows, columns = out.shape
    in_byte, keep = 8 // tile, ones(tile) * EACH_BYTE
    by_byte = np.zeros(rows * tile, np.uint64)
    for plane in range(depth):
        for k in range(words):
            for nth in range(in_byte):  # the nth tile of all eight bytes at once
                for y in range(height):
                    by_byte[y] = _count_by_byte(planes[plane, k, y] >> Word(nth * tile) & keep)
                for row in range(rows):
                    sums = Word(0)
                    for y in range(tile):
                        sums += by_byte[Word(row * tile + y)]
                    for byte in range(8 if sums else 0):
                        column = (8 * k + byte) * in_byte + nth
                        if column < columns:
                            out[plane, row, Word(column)] = sums >> Word(8 * byte) & Word(255)


@inlined
def _allow(around: NDArray[np.uint64], covered: Word, out: NDArray[np.int8]) -> None:
    for spot in range(len(around)):
        out[spot] = around[spot] & covered == covered


@native
def _around_spots(plane: Plane, width: int, spacing: int) -> NDArray[np.uint64]:
    """The word for the cells round each spot, row by row."""
    height, corner = plane.shape[1], spacing // 2 - MARGIN
    rows, columns = -(-height // spacing), -(-width // spacing)
    around = np.empty(rows * columns, np.uint64)
    eights = np.empty(height + 8, np.uint8)  # eight cells of each row, and the first rows again
    moved = np.zeros_like(plane)
    overlay(moved, plane, width, 0, -corner)
    for column in range(columns):
        eights[:] = 0
        bit = 0
        while bit < 8:  # a run of bits that all come from one word
            x = (column * spacing + corner + bit) % width
            run = min(8 - bit, 64 - (x & 63), width - x)
            for y in range(height):
                eights[y] |= (moved[x >> 6, y] >> Word(x & 63) & ones(run)) << Word(bit)
            bit += run
        for y in range(8):
            eights[height + y] = eights[y]
        for row in range(rows):
            word = Word(0)
            for y in range(8):
                word |= Word(eights[Word(row * spacing + y)]) << Word(8 * y)
            around[row * columns + column] = word
    return around


@inlined
def _count_by_byte(word: Word) -> Word:
    """Each byte becomes the count of its own bits."""
    pairs = word - (word >> Word(1) & Word(0x55) * EACH_BYTE)
    low = Word(0x33) * EACH_BYTE
    fours = (pairs & low) + (pairs >> Word(2) & low)
    return fours + (fours >> Word(4)) & Word(0x0F) * EACH_BYTE
