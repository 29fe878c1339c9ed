import json
import subprocess
from pathlib import Path
from subprocess import PIPE

import pytest


@pytest.fixture(scope="package")
def in_browser():
    """Gives the client's verdict and reasons for each of some puzzles with an answer."""
    command, root = ["node", "tests/client/checker.js"], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:

        def ask(cases):
            asked = [
                {"puzzle": puzzle.model_dump(), "answer": [each.model_dump() for each in answer]}
                for puzzle, answer in cases
            ]
            print(json.dumps(asked), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask
