"""Golly's quadtrees. A few lines can hold trillions of cells, so the extent is found first."""

import re
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from multilife.patterns.dialects import Dialect, dialect
from multilife.patterns.lines import Line, first_match
from multilife.patterns.passage import Passage, declared
from multilife.patterns.pattern import Pattern, Pin, States, require_fit
from multilife.refusals import Refusal

MAX_LEVEL = 128  # a square 2¹²⁸ cells a side

_RULE = re.compile(r"#R\s*(.+)")
_GENERATION = re.compile(r"#G\s*([0-9]+)")
_FRAME = re.compile(r"#FRAME")  # a timeline, which has a tree for each of its frames
_DATA = re.compile(r"#[RG]|[.*]*+\$|[.*]++$|\d++(?:(?:\s++\d++){2}|[\s\d]*+$)")
_BRANCH = re.compile(r"(\d{1,9})" + r"\s+(\d{1,9})" * 4)


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """A square 2**level a side, holding cells or else smaller squares, each at its (x, y)."""

    level: int
    cells: tuple[tuple[int, int, int], ...]
    children: tuple[tuple[int, int, "Node"], ...]
    box: tuple[int, int, int, int] | None  # left, top, right and bottom of what is alive


def find(lines: list[Line], at: int) -> Passage | None:
    if not lines[at].text.startswith("[M2]"):
        return None
    return declared(read, lines, at, lambda line: bool(_DATA.match(line.text)))


def read(comments: list[Line], body: list[Line]) -> Pattern:
    if all(line.is_comment for line in body[1:] if line.text):
        raise Refusal("bad_pattern", "The pattern has no live cells. It may be cut off.")
    named, generation = (first_match(kind, comments + body) for kind in (_RULE, _GENERATION))
    rules = dialect(named[1] if named else "")
    nodes = _nodes(body, rules)
    if (box := nodes[-1].box) is None:
        return Pattern(np.zeros((0, 0), np.uint8))
    require_fit(box[2] - box[0], box[3] - box[1])

    pin = None
    if torus := rules.topology.torus:  # the root is centred on Golly's origin, but one row lower
        (width, height), half = torus, 1 << nodes[-1].level - 1
        pin = Pin(width, height, box[0] - half + width // 2, box[1] - half + 1 + height // 2)
    pattern = replace(rules.pattern(_expand(nodes[-1])), pin=pin)
    return pattern.at_generation(generation[1] if generation else "0")


def _nodes(body: list[Line], rules: Dialect) -> list[Node]:
    """The last is the root. If any other is part of none, the file stopped short of its root."""
    lines = [line for line in body[1:] if line.text and not line.is_comment]
    short = Refusal(
        "bad_pattern",
        "The pattern is cut off: its last lines, which join its parts together, are missing. "
        "Copy or download it again.",
    )
    nodes: list[Node] = []
    for line in lines:
        try:
            nodes.append(_branch(line, nodes, rules) if line.text[0].isdigit() else _leaf(line))
        except Refusal:
            if nodes and line is lines[-1]:
                raise short from None
            raise
    branches = (line.text.split() for line in lines if line.text[0].isdigit())
    parts = {int(part) for level, *quarters in branches if int(level) > 1 for part in quarters}
    if len(parts - {0}) < len(nodes) - 1 and not first_match(_FRAME, body):
        raise short
    if "golly" in body[0].text and not parts:  # it never saves a lone leaf
        raise short
    return nodes


def _leaf(line: Line) -> Node:
    cells = []
    x = y = 0
    for offset, mark in enumerate(line.text):
        if mark == "$":
            x, y = 0, y + 1
        elif mark not in ".*":
            raise Refusal(
                "bad_pattern",
                "Line {line}, character {character}: "
                "“{mark}” has no meaning here in a macrocell file.",
                **line.at(offset),
                mark=line.require_visible(offset),
            )
        elif x > 7 or y > 7:
            raise Refusal(
                "bad_pattern",
                "Line {line}, character {character}: the macrocell file is damaged here, "
                "with a square of over 8×8 cells.",
                **line.at(offset),
            )
        else:
            cells += [(x, y, 1)] if mark == "*" else []
            x += 1
    return _node(3, cells, [])


def _branch(line: Line, nodes: list[Node], rules: Dialect) -> Node:
    numbers = _BRANCH.fullmatch(line.text)
    if numbers is None:
        raise Refusal(
            "bad_pattern",
            "Line {line}, character {character}: the macrocell file is damaged here, "
            "with a line that is not five numbers.",
            **line.at(0),
        )
    level = int(numbers[1])
    if not 1 <= level <= MAX_LEVEL:
        raise Refusal(
            "bad_pattern",
            "Line {line}, character {character}: the macrocell file is damaged here, "
            "with a first number that is not 1 to {most}.",
            **line.at(0),
            most=MAX_LEVEL,
        )
    cells, children = [], []
    for quarter in range(4):
        number, offset = int(numbers[quarter + 2]), numbers.start(quarter + 2)
        x, y = (quarter & 1) << level - 1, (quarter >> 1) << level - 1
        if level == 1:
            if number >= len(rules.species):
                raise Refusal(
                    "bad_pattern",
                    "Line {line}, character {character}: the macrocell file is damaged here, "
                    "with a kind of cell that its rule does not have.",
                    **line.at(offset),
                )
            cells += [(x, y, rules.species[number])] if rules.species[number] else []
        elif number:
            if number > len(nodes) or nodes[number - 1].level != level - 1:
                raise Refusal(
                    "bad_pattern",
                    "Line {line}, character {character}: the macrocell file is damaged here, "
                    "with a part that is missing or of the wrong size.",
                    **line.at(offset),
                )
            children.append((x, y, nodes[number - 1]))
    return _node(level, cells, children)


def _node(
    level: int, cells: list[tuple[int, int, int]], children: list[tuple[int, int, Node]]
) -> Node:
    boxes = [(x, y, x + 1, y + 1) for x, y, _ in cells]
    boxes += [(x + b[0], y + b[1], x + b[2], y + b[3]) for x, y, n in children if (b := n.box)]
    if not boxes:
        return Node(level, (), (), None)
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    box = min(lefts), min(tops), max(rights), max(bottoms)
    return Node(level, tuple(cells), tuple(child for child in children if child[2].box), box)


def _expand(root: Node) -> States:
    @cache  # a node that stands in many places is drawn once
    def draw(node: Node) -> States:
        if len(node.children) == 1:
            return draw(node.children[0][2])
        assert node.box, "empty nodes were dropped"
        left, top, right, bottom = node.box
        grid = np.zeros((bottom - top, right - left), np.uint8)
        for x, y, state in node.cells:
            grid[y - top, x - left] = state
        for x, y, child in node.children:
            assert child.box
            rows = slice(y + child.box[1] - top, y + child.box[3] - top)
            grid[rows, x + child.box[0] - left : x + child.box[2] - left] = draw(child)
        return grid

    try:
        return draw(root)
    finally:
        draw.cache_clear()
