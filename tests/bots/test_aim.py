import zlib
from dataclasses import replace

import numpy as np
import pytest

from multilife.bots.aim import likeliest
from multilife.bots.strategies import STRATEGIES
from multilife.bots.tournament import play
from multilife.bots.turns import view_of
from multilife.game.settings import RoomSettings
from multilife.maps.catalogue import MAPS
from multilife.patterns.stamps import STAMPS

SPACESHIP = STAMPS["spaceship"].cells


@pytest.mark.parametrize(
    ("names", "settings", "ground"),
    [
        ("level1 level2 level3 easy", {}, 2284834956),
        ("level4 level5 level6 hard", {"generations": 600}, 874222490),
        ("level8 hopper", {"species": 2, "generations": 300}, 3307180626),
        ("level5 level3", {"species": 2, "team_size": 4, "generations": 300}, 2573056393),
    ],
)
def test_the_open_map_is_played_move_for_move_as_when_the_levels_were_rated(
    names, settings, ground
):
    match = play([STRATEGIES[name] for name in names.split()], RoomSettings(seed=5, **settings))
    assert zlib.crc32(match.board.ground_grid().tobytes()) == ground


def opening(map_id):
    match = play([lambda view: None] * 4, RoomSettings(map=map_id), until=1)
    return view_of(match, match.seats[0], np.random.default_rng(0))


def ships(view, aiming_as, generations):
    """What becomes of forty spaceships, each aimed as if in another view."""
    aimed = [cells for _ in range(40) for cells in likeliest(aiming_as, SPACESHIP, 1)]
    return [view.simulate(cells, generations) for cells in aimed]


def test_ships_are_aimed_through_gates():
    def through(aiming_as):
        return sum(ahead.ground[64:].any() or ahead.ground[:, 64:].any() for ahead in aiming_as)

    view = opening("gates")
    assert through(ships(view, view, 120)) >= 30
    assert through(ships(view, opening("open"), 120)) <= 15


def test_ships_are_aimed_at_hills():
    def takers(outcomes):
        return sum(any(hill.holder for hill in ahead.hills) for ahead in outcomes)

    view = opening("molehills")
    assert takers(ships(view, view, 100)) >= 30
    assert takers(ships(view, opening("open"), 100)) <= 20


def test_a_hill_that_is_held_draws_no_more_shots():
    view = opening("twin-peaks")
    held = [(32, 0), (32, 64), (0, 32)]  # all but the one to the east
    view = replace(view, _board=view.settings.world.place(view._board, view.species, held))
    taken = [sum(hill.holder > 0 for hill in ahead.hills) for ahead in ships(view, view, 100)]
    assert taken.count(len(held) + 1) >= 20  # ten would be one side of four


@pytest.mark.parametrize("map_id", MAPS)
def test_no_level_is_refused_on_any_map(map_id):
    refused = []
    levels = [STRATEGIES[f"level{number}"] for number in (1, 3, 4, 8)]
    settings = RoomSettings(map=map_id, generations=200)
    match = play(levels, settings, on_refusal=lambda *why: refused.append(why))
    assert all(match.board.ground_held())
    assert refused == []
