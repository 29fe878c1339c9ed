"""The compiled step: 64 cells at a time, with neighbours summed by bitwise adders.

Every sum here is over a cell's whole 3×3 block, the cell included. So a live cell survives on a
sum of 3 or 4, and any other cell has exactly 3 neighbours of a species when that sum is 3.
"""

import numpy as np

from multilife.life.native import brief, inlined, native
from multilife.life.planes import ONE, Plane, Planes
from multilife.life.rules import RULES
from multilife.life.terrain import Numbers, Strips, pay

Word = np.uint64

CLASSIC, FAIR, PREDATOR, QUADLIFE = range(len(RULES))


@native
def step(cells: Planes, width: int, rule: int) -> Planes:
    """The next generation. `rule` is an index into RULES."""
    _, words, height = cells.shape
    out = np.empty_like(cells)
    rows = np.empty((2, height + 2), np.uint64)
    sums = np.empty((4, 3, height), np.uint64)
    for k in range(words):
        for plane in range(4):
            sum_rows(cells, plane, k, width, rows)
            _sum_blocks(rows, sums, plane)
        if rule == CLASSIC:
            _classic(cells, k, sums, out)
        elif rule == FAIR:
            _fair(cells, k, sums, out)
        elif rule == PREDATOR:
            _predator(cells, k, sums, out)
        else:
            _quadlife(cells, k, sums, out)
    return out


@brief
def paint(cells: Planes, ground: Planes) -> Planes:
    """The ground after every live cell has painted the spot under it."""
    out = np.empty_like(ground)
    _, words, height = cells.shape
    for k in range(words):
        for y in range(height):
            vacant = _vacant(cells, k, y)
            for plane in range(4):
                out[plane, k, y] = cells[plane, k, y] | ground[plane, k, y] & vacant
    return out


@brief
def keep_clear(cells: Planes, clear: Plane) -> None:
    """Take every cell off the rock."""
    _, words, height = cells.shape
    for plane in range(4):
        for k in range(words):
            for y in range(height):
                cells[plane, k, y] &= clear[k, y]


@brief
def paint_and_pay(cells: Planes, ground: Planes, paid: Numbers, strips: Strips) -> Planes:
    """The same as `paint`. It adds what the hills then pay to `paid`."""
    ground = paint(cells, ground)
    pay(ground, strips, paid)
    return ground


@native
def run(
    cells: Planes,
    ground: Planes,
    paid: Numbers,
    width: int,
    rule: int,
    count: int,
    clear: Plane,
    strips: Strips,
) -> None:
    """Run `count` generations in place. An array that numba made is slow to hand to Python."""
    room, live, painted = clear.ravel(), cells.reshape(4, -1), ground.reshape(4, -1)
    for _ in range(count):
        born = step(cells, width, rule).reshape(4, -1)
        for n in range(len(room)):
            a, b = born[0, n] & room[n], born[1, n] & room[n]
            c, d = born[2, n] & room[n], born[3, n] & room[n]
            vacant = ~(a | b | c | d)
            live[0, n], live[1, n], live[2, n], live[3, n] = a, b, c, d
            painted[0, n], painted[1, n] = a | painted[0, n] & vacant, b | painted[1, n] & vacant
            painted[2, n], painted[3, n] = c | painted[2, n] & vacant, d | painted[3, n] & vacant
        pay(ground, strips, paid)


@inlined
def _classic(cells: Planes, k: int, sums: Planes, out: Planes) -> None:
    for y in range(cells.shape[2]):
        free = _vacant(cells, k, y)
        for plane in range(4):
            three = _three(sums, plane, y)
            out[plane, k, y] = _survivors(cells, k, sums, plane, y) | free & three
            free &= ~three


@inlined
def _fair(cells: Planes, k: int, sums: Planes, out: Planes) -> None:
    for y in range(cells.shape[2]):
        free = _uncontested(cells, k, sums, y)
        for plane in range(4):
            out[plane, k, y] = _survivors(cells, k, sums, plane, y) | free & _three(sums, plane, y)


@inlined
def _predator(cells: Planes, k: int, sums: Planes, out: Planes) -> None:
    for y in range(cells.shape[2]):
        free = _uncontested(cells, k, sums, y)
        for plane in range(4):
            spared = _survivors(cells, k, sums, plane, y) & ~_three(sums, (plane + 3) & 3, y)
            prey = cells[(plane + 1) & 3, k, y]
            out[plane, k, y] = spared | (free | prey) & _three(sums, plane, y)


@inlined
def _quadlife(cells: Planes, k: int, sums: Planes, out: Planes) -> None:
    for y in range(cells.shape[2]):
        ones = twos = fours = majority = Word(0)
        for plane in range(4):
            twos, carry = add(twos, sums[plane, 1, y], ones & sums[plane, 0, y])
            ones ^= sums[plane, 0, y]
            fours ^= sums[plane, 2, y] ^ carry
            majority |= sums[plane, 1, y]
        three = ones & twos & ~fours
        survives = three | ~ones & ~twos & fours
        born = three & _vacant(cells, k, y)
        for plane in range(4):
            heir = sums[plane, 1, y] | ~majority & ~sums[plane, 0, y]
            out[plane, k, y] = cells[plane, k, y] & survives | born & heir


@inlined
def _vacant(cells: Planes, k: int, y: int) -> Word:
    return Word(~(cells[0, k, y] | cells[1, k, y] | cells[2, k, y] | cells[3, k, y]))


@inlined
def _uncontested(cells: Planes, k: int, sums: Planes, y: int) -> Word:
    """Empty cells where exactly one species has three: eight neighbours leave room for two."""
    odd = _three(sums, 0, y) ^ _three(sums, 1, y) ^ _three(sums, 2, y) ^ _three(sums, 3, y)
    return _vacant(cells, k, y) & odd


@inlined
def _three(sums: Planes, plane: int, y: int) -> Word:
    return Word(sums[plane, 0, y] & sums[plane, 1, y] & ~sums[plane, 2, y])


@inlined
def _survivors(cells: Planes, k: int, sums: Planes, plane: int, y: int) -> Word:
    four = ~sums[plane, 0, y] & ~sums[plane, 1, y] & sums[plane, 2, y]
    return Word(cells[plane, k, y] & (_three(sums, plane, y) | four))


@inlined
def add(a: Word, b: Word, c: Word) -> tuple[Word, Word]:
    """A full adder: the sum's low and high bits."""
    return a ^ b ^ c, a & b | c & (a ^ b)


@inlined
def sum_rows(cells: Planes, plane: int, k: int, width: int, rows: Planes) -> None:
    """Each cell plus its left and right, as two bits, with a wrapped row added at either end."""
    _, words, height = cells.shape
    last_bit = (width - 1) & 63
    left, left_bit = (k - 1, 63) if k > 0 else (words - 1, last_bit)
    right, end_bit = (k + 1, 63) if k < words - 1 else (0, last_bit)
    on_board = ~Word(0) >> Word(63 - end_bit)
    for y in range(height):
        word = cells[plane, k, y]
        from_left = word << ONE & on_board | cells[plane, left, y] >> Word(left_bit)
        from_right = word >> ONE | (cells[plane, right, y] & ONE) << Word(end_bit)
        rows[0, y + 1], rows[1, y + 1] = add(from_left, word, from_right)
    for bit in range(2):
        rows[bit, 0] = rows[bit, height]
        rows[bit, height + 1] = rows[bit, 1]


@inlined
def _sum_blocks(rows: Planes, sums: Planes, plane: int) -> None:
    """Each 3×3 sum as three bits. Sums of 8 and 9 read as 0 and 1, which no rule tells apart."""
    for y in range(sums.shape[2]):
        ones, carry = add(rows[0, y], rows[0, y + 1], rows[0, y + 2])
        twos, fours = add(rows[1, y], rows[1, y + 1], rows[1, y + 2])
        sums[plane, 0, y] = ones
        sums[plane, 1, y] = twos ^ carry
        sums[plane, 2, y] = fours ^ twos & carry
