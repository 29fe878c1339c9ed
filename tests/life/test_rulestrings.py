import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from multilife.life.board import Board
from multilife.life.rules import RULES
from multilife.life.rulestrings import NAMED, canonical
from multilife.life.world import World
from multilife.maps.catalogue import MAPS
from multilife.patterns.export import write_rle
from multilife.patterns.reader import read_pattern
from tests import reference
from tests.life.stepping import stepped
from tests.reference import random_grid, to_world


@given(
    st.sampled_from(RULES),
    st.sets(st.sampled_from("12345678")),
    st.sets(st.sampled_from("012345678")),
    st.sampled_from([16, 63, 64, 65]),
    st.sampled_from([0.2, 0.6, 0.95]),
)
def test_any_rulestring_follows_the_reference(rule, births, survivals, width, density):
    rulestring = canonical(f"B{''.join(births)}/S{''.join(survivals)}")
    grid = random_grid(width, 16, seed=width, density=density)
    after = stepped(Board.from_grids(grid), rule, rulestring=rulestring)
    expected = reference.step(to_world(grid), width, 16, rule, rulestring)
    assert to_world(after.cell_grid()) == expected
    assert sum(after.population()) == len(expected)


@pytest.mark.parametrize("rulestring", sorted({*NAMED.values(), "B1/S8", "B4678/S35678"}))
def test_one_species_equals_golly_from_a_plain_export(rulestring, tmp_path):
    grid = np.minimum(random_grid(70, 48, seed=3, density=0.5), 1)
    (tmp_path / "in.rle").write_text(write_rle(grid, None, 0, rulestring))
    command = "bgolly -a HashLife -m 30 -q -q -o out.mc in.rle"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    theirs = read_pattern((tmp_path / "out.mc").read_bytes(), 2**21, rulestring).on_board(70, 48)
    assert theirs.any()
    for rule in RULES:
        ours = stepped(Board.from_grids(grid), rule, 30, rulestring)
        assert np.array_equal(ours.cell_grid(), theirs)


def test_nothing_is_born_on_rock():
    world = World("fair", 64, 64, MAPS["gates"].terrain, "B1/S012345678")
    full = world.step(world.place(world.empty(), 1, [(32, 32)]), 100).cell_grid() > 0
    assert full.sum() > 1000
    assert not (full & world.rock()).any()


@pytest.mark.parametrize(
    ("spelling", "meant"),
    [
        *[(each, "B36/S23") for each in ("b63s32", "23/36", "S23/B36", " High Life", "B336/S23")],
        ("B2/S", "B2/S"),
        ("Day & Night", "B3678/S34678"),
        *[(each, None) for each in ("B03/S23", "B39/S23", "B3/S23H", "B2-a/S12", "345/2/4", "")],
    ],
)
def test_a_rulestring_is_read_as_people_write_it(spelling, meant):
    assert canonical(spelling) == meant
