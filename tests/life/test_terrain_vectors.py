"""tests/terrain-vectors.json holds the browser's rock and hills to the server's.

To rewrite it: python -m tests.life.test_terrain_vectors
"""

import json
from dataclasses import asdict
from pathlib import Path

import numpy as np

from multilife.game.updates import Edit, Frame
from multilife.life.rules import RULES
from multilife.life.terrain import Hill, Terrain
from multilife.life.world import World
from multilife.wire.frames import encode_diff, encode_snapshot

FILE = Path(__file__).parents[1] / "terrain-vectors.json"
HILLS = Hill(56, 60, 16, 9, 2), Hill(32, 20, 32, 5, 1), Hill(20, 30, 13, 32, 4)


def from_server():
    """A short match under each rule. Each fifth frame is an edit with no step."""
    random = np.random.default_rng(3)
    rock = np.kron(random.random((16, 16)) < 0.1, np.ones((4, 4), int))
    terrain = Terrain("Test", tuple("".join(map(str, row)) for row in rock), HILLS)
    for rule in RULES:
        world = World(rule, 128, 64, terrain)
        frame = Frame(0, 0, world.empty())
        frames = [encode_snapshot(frame, "predicted").hex()]
        for seq in range(1, 41):
            step = seq % 5 != 1
            draft, generation = world.draft(frame.board, step=step), frame.generation + step
            species, corner = seq % 4 + 1, random.integers(0, 128, 2)
            cells = draft.vacant(frame.board.indices(corner + random.integers(0, 5, (12, 2))))
            draft.write(cells, species)
            edit = Edit(species, cells)
            frame = Frame(seq, generation, draft.finish(), frame.board, step, (edit,))
            frames.append(encode_diff(frame, "predicted").hex())
        yield {
            "rule": rule,
            "terrain": asdict(terrain),
            "frames": frames,
            "paid": frame.board.paid.tolist(),
            "holders": world.holders(frame.board),
            "scores": frame.board.scores(),
        }


def test_the_vectors_are_the_servers():
    assert json.loads(FILE.read_text()) == json.loads(json.dumps(list(from_server())))


if __name__ == "__main__":
    FILE.write_text(json.dumps(list(from_server()), indent=2) + "\n")
