"""A shape is a set of [x, y] points, wherever it may be put."""

from collections.abc import Iterable

Shape = tuple[tuple[int, int], ...]


def normalised(points: Iterable[tuple[int, int]]) -> Shape:
    """Sorted, without repeats, and moved so that the least x and y are 0."""
    distinct = sorted(set(points))
    left = min((x for x, _ in distinct), default=0)
    top = min((y for _, y in distinct), default=0)
    return tuple((x - left, y - top) for x, y in distinct)


def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Every different way to turn and flip a shape."""
    flips = [[(x * a, y * b) for x, y in shape] for a in (1, -1) for b in (1, -1)]
    turns = [[(y, x) for x, y in flip] for flip in flips]
    return tuple(dict.fromkeys(map(normalised, flips + turns)))
