"""Lists the server's refusals, notes and other words, as JSON, for the client's catalogue."""

import ast
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

from multilife import names
from multilife.game.campaign import missions
from multilife.maps import catalogue
from multilife.patterns import library, stamps
from multilife.puzzles import daily, path

ROOT = Path(__file__).parents[1]
TEMPLATE_AT = {
    "Note": 0,
    "Heading": 0,
    "Refusal": 1,
    "Unavailable": 1,
}  # among each one's arguments


def name_of(call: ast.AST) -> str:
    function = getattr(call, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", "")


def wordings_in(source: str) -> list[tuple[ast.Call, ast.expr]]:
    """Each call that words something, with its template."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [(c, c.args[TEMPLATE_AT[name_of(c)]]) for c in calls if name_of(c) in TEMPLATE_AT]


def content() -> Iterator[tuple[ModuleType, Iterable[str]]]:
    """What comes with the game and is sent in English, by the module that holds it."""
    for mission in missions.MISSIONS.values():
        yield missions, mission.sentences
    for puzzle in (solved.puzzle for solved in path.PATH.values()):
        yield path, (puzzle.chapter, puzzle.title, puzzle.text, puzzle.hint)
    yield daily, (daily.TEXT, daily.HINT)
    for entry in library.LIBRARY.values():
        yield library, (entry.name, entry.group, entry.description)
    for stamp in stamps.STAMPS.values():
        yield stamps, (stamp.name, stamp.hint)
    yield catalogue, (each.title for each in catalogue.MAPS.values())
    yield names, [names.NAMELESS]


if __name__ == "__main__":
    found = [
        (ast.literal_eval(template), str(file))
        for file in sorted((ROOT / "server").rglob("*.py"))
        for _, template in wordings_in(file.read_text("utf-8"))
    ]
    for module, sentences in content():
        found += [(each, str(module.__file__)) for each in sentences if each]
    print(json.dumps(found))
