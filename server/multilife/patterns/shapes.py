"""A shape is a set of [x, y] points, wherever it may be put."""

from collections.abc import Iterable

Shape = tuple[tuple[int, int], ...]


def normalised(points: Iterable[tuple[int, int]]) -> Shape:
    """Sorted, without repeats, and moved so that the least x and y are 0."""
    distinct = sorted(set(points))
    if not distinct:
        return ()
    left, top = distinct[0][0], min([y for _, y in distinct])
    return tuple([(x - left, y - top) for x, y in distinct])


def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Every different way to turn and flip a shape."""
    flips = [[(x * a, y * b) for x, y in shape] for a in (1, -1) for b in (1, -1)]
    turns = [[(y, x) for x, y in flip] for flip in flips]
    return tuple(dict.fromkeys(map(normalised, flips + turns)))


def unwrapped(shape: Shape, width: int, height: int) -> Shape:
    """The shape that these cells make on a torus, cut open where it has the most space."""
    if not shape:
        return shape
    left = _after_widest_gap({x % width for x, _ in shape}, width)
    top = _after_widest_gap({y % height for _, y in shape}, height)
    return normalised(((x - left) % width, (y - top) % height) for x, y in shape)


def count_pieces(shape: Shape, gap: int, width: int, height: int) -> int:
    """Cells on a torus are of one piece if steps of up to `gap` king's moves lead between them."""
    unseen, pieces = set(shape), 0
    while unseen:
        pieces += 1
        edge = [unseen.pop()]
        while edge:
            x, y = edge.pop()
            near = {
                (u, v)
                for u, v in unseen
                if (u - x + gap) % width <= 2 * gap and (v - y + gap) % height <= 2 * gap
            }
            unseen -= near
            edge += near
    return pieces


def _after_widest_gap(places: set[int], side: int) -> int:
    ordered = sorted(places)
    return ordered[max(range(len(ordered)), key=lambda n: (ordered[n] - ordered[n - 1]) % side)]
