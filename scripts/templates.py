"""Lists the server's refusals, notes and missions' words, as JSON, for the client's catalogue."""

import ast
import json
from pathlib import Path

from multilife.game.campaign import missions

ROOT = Path(__file__).parents[1]
TEMPLATE_AT = {"Note": 0, "Refusal": 1, "Unavailable": 1}  # among each one's arguments


def name_of(call: ast.AST) -> str:
    function = getattr(call, "func", None)
    return getattr(function, "id", None) or getattr(function, "attr", "")


def wordings_in(source: str) -> list[tuple[ast.Call, ast.expr]]:
    """Each call that words something, with its template."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [(c, c.args[TEMPLATE_AT[name_of(c)]]) for c in calls if name_of(c) in TEMPLATE_AT]


if __name__ == "__main__":
    found = [
        (ast.literal_eval(template), str(file))
        for file in sorted((ROOT / "server").rglob("*.py"))
        for _, template in wordings_in(file.read_text("utf-8"))
    ]
    found += [(s, missions.__file__) for each in missions.MISSIONS.values() for s in each.sentences]
    print(json.dumps(found))
