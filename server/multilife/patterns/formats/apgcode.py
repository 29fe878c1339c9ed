"""Catagolue's names for objects, such as xq4_153: strips five cells tall, a character a column."""

import re

from multilife.patterns.dialects import dialect
from multilife.patterns.lines import Line
from multilife.patterns.pattern import Pattern, Runs

PREFIX = re.compile(r"x([spq])(\d{1,12})_")

_ITEM = re.compile(r"y[0-9a-z]|[0-9a-xz]|(.)")
_SKIPS = {"w": 2, "x": 3}


def read(_comments: list[Line], body: list[Line]) -> Pattern:
    line, *others = (line for line in body if line.text and not line.is_comment)
    prefix = PREFIX.match(line.text)
    assert prefix, "the caller recognised the format by it"
    code, _, rule = line.text.partition("/")  # Catagolue's addresses end with the rule
    dialect(rule)

    runs = Runs()
    x = y = population = 0
    for item in _ITEM.finditer(code, prefix.end()):
        mark = item[0]
        if item[1]:
            raise line.stray(item.start(), "an apgcode")
        if mark == "z":
            x, y = 0, y + 5
        elif mark[0] == "y":
            x += 4 + int(mark[1], 36)
        elif mark in _SKIPS:
            x += _SKIPS[mark]
        else:
            for row in range(5):
                if int(mark, 32) >> row & 1:
                    runs.add(x, y + row)
                    population += 1
            x += 1
    if others:
        raise others[0].fault(0, "an apgcode is one line, with nothing after it")
    grid = runs.expand()[0]
    if prefix[1] == "s" and population != int(prefix[2]):
        raise line.fault(2, f"the code promises {prefix[2]} cells and holds {population}")
    return Pattern(grid, name=code[:60])
