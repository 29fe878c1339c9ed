import numpy as np
import pytest

from multilife.bots.tournament import play
from multilife.game.settings import RoomSettings
from multilife.sdk import strategies, view_at


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    turns = []

    def noting(view):
        turns.append((view, strategies.normal(view)))
        return turns[-1][1]

    match = play(
        [strategies.level1, noting, noting, strategies.easy], RoomSettings(generations=500)
    )
    file = tmp_path_factory.mktemp("replays") / "match.json"
    file.write_text(match.replay(0).model_dump_json())
    return file, turns


def test_a_replay_gives_back_every_view_so_that_each_turn_reruns_the_same(played):
    file, turns = played
    assert sum(cells is not None for _, cells in turns) > 5
    for view, cells in turns:
        again = view_at(file, view.generation, view.species)
        seen = "energy", "energies", "prices", "scores", "generations_left", "settings"
        assert [getattr(again, name) for name in seen] == [getattr(view, name) for name in seen]
        assert np.array_equal(again.board, view.board)
        assert np.array_equal(strategies.normal(again), cells)
    assert len(set(turns[-1][0].energies.values())) > 1


@pytest.mark.parametrize(("asked", "cause"), [((501, 1), "0 to 500"), ((5, "x"), "Normal bot")])
def test_a_view_that_never_was_is_explained(played, asked, cause):
    with pytest.raises(ValueError, match=cause):
        view_at(played[0], *asked)


def test_a_simulation_can_place_a_rivals_cells(played):
    view, block = view_at(played[0], 0, 1), np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    ahead = view.simulate(block, 10, rivals={3: block + 20, 4: block})
    assert ahead.population == {1: 4, 2: 0, 3: 4, 4: 0}
