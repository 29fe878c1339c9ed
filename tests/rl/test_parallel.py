import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from multilife import rl
from multilife.bots import tournament
from multilife.bots.strategies import STRATEGIES
from multilife.game.commands import Place
from multilife.game.match.kinds import SHOWCASE
from multilife.game.match.match import Match
from multilife.game.settings import RoomSettings
from multilife.life.rules import SPECIES_COLOURS
from tests.rl.playing import at_random, cells_of, match_of

KINDS = [
    {},
    {"species": 2, "rule": "predator", "generations": 200},
    {"team_size": 2, "seats": [0, 4], "bots": "normal", "generations": 100},
    {"width": 66, "height": 70, "tile": 4, "spacing": 2, "generations": 95},
]


@pytest.mark.parametrize("settings", KINDS)
def test_it_passes_the_checks_of_pettingzoo(settings):
    parallel_api_test(rl.parallel_env(**settings))
    parallel_seed_test(lambda: rl.parallel_env(**settings))


@pytest.mark.parametrize("settings", KINDS)
def test_observations_stay_in_their_spaces_and_rewards_add_up_to_the_lead(settings):
    env, random = rl.parallel_env(**settings), np.random.default_rng(1)
    (seen, _), total = env.reset(seed=1), 0
    while env.agents:
        seen, rewards, ended, cut_short, infos = env.step(at_random(seen, random))
        assert all(seen[agent] in env.observation_space(agent) for agent in seen)
        assert {*ended.values()} == {not env.agents}
        assert {*cut_short.values()} == {False}
        total += rewards["player_0"]
    view = env.view("player_0")
    own, *rivals = (view.scores[species] for species in view.settings.teams)
    assert own
    assert total == pytest.approx((own - np.mean(rivals)) / view.board.size)
    place, end = 1 + sum(rival > own for rival in rivals), view.settings.generations
    assert infos["player_0"] == {"generation": end, "place": place, "masked": False}


@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize(("seed", "different"), [(None, 8), (5, 2)])
def test_pickled_copies_play_the_same_matches_only_if_it_was_seeded(has_begun, seed, different):
    env = rl.parallel_env(bots="easy", **({"seed": seed} if seed else {}))
    if has_begun:
        env.reset()
    seeds = set()
    for copy in (pickle.loads(pickle.dumps(env)) for _ in range(4)):
        for _ in range(2):
            copy.reset()
            seeds.add(copy.view("player_0").settings.seed)
    assert len(seeds) == different


@pytest.mark.parametrize("settings", KINDS)
def test_the_state_is_the_real_board_the_time_left_and_every_seats_energy(settings):
    env, random = rl.parallel_env(**settings), np.random.default_rng(1)
    seen, _ = env.reset(seed=1)
    for _ in range(5):
        seen, *_ = env.step(at_random(seen, random))
    state, view, tile = env.state(), env.view("player_0"), settings.get("tile", 8)
    assert state in env.state_space
    room = view.settings
    expected = [
        np.sum(grid[y : y + tile, x : x + tile] == species) / tile**2
        for grid in (view.board, view.ground)
        for species in room.teams
        for y in range(0, room.height, tile)
        for x in range(0, room.width, tile)
    ]
    assert any(expected)
    expected += [view.generations_left / room.generations, view.energy / 60]
    assert state[: len(expected)] == pytest.approx(expected)
    assert len(state) == len(expected) - 1 + room.species * room.team_size
    for agent, mask in env.action_masks().items():
        assert np.array_equal(mask, seen[agent]["action_mask"])


def test_an_episode_is_the_match_that_the_game_plays_a_tick_at_a_time():
    env, random = rl.parallel_env(generations=403, generations_per_step=7), np.random.default_rng(2)
    match = Match(RoomSettings(generations=403, seed=5), None, str, SHOWCASE)
    seen, _ = env.reset(seed=5)
    while env.agents:
        actions = at_random(seen, random)
        for seat, (agent, action) in zip(match.seats, actions.items(), strict=True):
            if action != rl.WAIT:
                cells = cells_of(env.view(agent), action)
                match.handle_bot(seat, Place(cells=cells))
        seen, *_ = env.step(actions)
        while match.generation < match_of(env).generation:
            match.tick()
        assert match_of(env).board.looks_like(match.board)
        assert match_of(env).accounts == match.accounts
    assert (match.phase, match_of(env).frame.seq) == ("finished", match.frame.seq)
    assert match_of(env).history.ground == match.history.ground
    assert len(match_of(env).history.placements()) == len(match.history.placements()) > 30


@pytest.mark.parametrize("settings", [{}, {"species": 2, "team_size": 2}])
def test_bots_play_the_very_match_that_they_would_in_a_tournament(settings):
    room = RoomSettings(generations=300, seed=9, **settings)
    names = ["easy", "normal", "spam:glider"][1 - room.species :]
    played = tournament.play([lambda view: None, *map(STRATEGIES.get, names)], room)
    seats = range(0, room.species * room.team_size, room.species)
    env = rl.parallel_env(seats=seats, bots=names * room.team_size, generations=300, **settings)
    env.reset(seed=9)
    while env.agents:
        env.step({})
    assert len(played.history.placements()) > 10
    assert match_of(env).replay(0) == played.replay(0)


def test_bots_take_the_seats_that_agents_leave():
    def agents(**settings):
        return [int(agent[-1]) for agent in rl.parallel_env(**settings).possible_agents]

    assert agents() == agents(bots="none") == [0, 1, 2, 3]
    assert agents(bots="level3") == agents(bots=STRATEGIES["easy"]) == [0]
    assert agents(bots=["easy", "hard"]) == [0, 1]
    assert agents(bots="easy", seats=[3, 1]) == [1, 3]


def test_one_seed_settles_a_whole_run_of_different_matches():
    def seeds(env, first=None):
        resets = (env.reset(seed) for seed in (first, None, None))
        return [env.view("player_0").settings.seed for _ in resets]

    run = seeds(rl.parallel_env(), 7)
    assert (run[0], len({*run})) == (7, 3)
    assert seeds(rl.parallel_env(seed=7)) == run
    assert seeds(rl.parallel_env()) != seeds(rl.parallel_env())


def test_a_masked_action_waits_whatever_was_written_on_the_mask():
    env = rl.parallel_env()
    mask = env.reset(seed=1)[0]["player_0"]["action_mask"]
    forbidden, mask[:] = mask.argmin(), 1
    *_, infos = env.step({"player_0": forbidden, "player_1": rl.WAIT})
    assert [info["masked"] for info in infos.values()] == [True, False, False, False]
    assert not env.view("player_0").ground.any()
    assert env.view("player_0").energy == env.view("player_1").energy


def test_it_draws_the_real_board(capsys):
    def drawn(mode):
        env = rl.parallel_env(species=2, render_mode=mode)
        env.step(at_random(env.reset(seed=1)[0], np.random.default_rng(3)))
        return env.render(), env.view("player_0").board

    picture, board = drawn("rgb_array")
    assert (picture.shape, picture.dtype) == ((256, 512, 3), np.uint8)
    assert (board == 2).any()
    assert np.array_equal((picture[::4, ::4] == SPECIES_COLOURS[1]).all(axis=2), board == 2)
    text, _ = drawn("ansi")
    assert np.array_equal(np.array([*map(list, text.split("\n"))]) == "●", board == 2)
    assert drawn("human")[0] is None
    assert capsys.readouterr().out.endswith(text + "\n")


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"widht": 64}, "widht: Extra inputs"),
        ({"species": 3}, "species: "),
        ({"mode": "sandbox"}, "not a sandbox"),
        ({"party": True}, "or a party"),
        ({"bots": "eazy"}, "'eazy' is not a strategy"),
        ({"bots": ["easy"] * 4}, "it lists 4, for the 3 seats"),
        ({"seats": [0, 0]}, "seats: .* from 0 to 3"),
        ({"seats": [4]}, "seats: .* from 0 to 3"),
        ({"seats": 2}, "seats: .* from 0 to 3"),
        ({"seats": []}, "seats: .* from 0 to 3"),
        ({"tile": 3}, "tile: it is 1, 2, 4 or 8"),
        ({"generations_per_step": 0}, "generations_per_step: "),
        ({"render_mode": "film"}, "render_mode: "),
    ],
)
def test_a_bad_setting_is_named(settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        rl.parallel_env(**settings)


def test_a_bad_step_is_explained_and_changes_nothing():
    env = rl.parallel_env(generations=50, generations_per_step=50)
    with pytest.raises(RuntimeError, match="Call reset"):
        env.step({})
    good = at_random(env.reset(seed=1)[0], np.random.default_rng(1))
    for bad, complaint in [
        ({"player_3": -1}, "0 to 8448, not -1"),
        ({"player_3": 8449}, "0 to 8448, not 8449"),
        ({"player_3": 1.5}, "an integer, not 1.5"),
        ({"amber": 0}, "'amber' is not one of the agents"),
    ]:
        with pytest.raises((ValueError, TypeError), match=complaint):
            env.step(good | bad)
    env.step({})
    assert not env.view("player_0").ground.any()
    with pytest.raises(RuntimeError, match="Call reset"):
        env.step({})


def test_without_the_extra_it_says_what_to_install_and_still_imports():
    program = """
import sys
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
from multilife import rl
from multilife.rl import as_strategy
rl.parallel_env()
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stderr.endswith('rl extra. In a checkout, run: pip install ".[rl]"\n')


def test_on_a_map_an_agent_sees_rock_hills_and_points_and_is_paid_for_them():
    env = rl.parallel_env(map="the-pass", generations=400, bots="level3", seats=[0, 2])
    random, total = np.random.default_rng(1), 0
    seen, _ = env.reset(seed=1)
    view = env.view("player_0")
    rock, hills = seen["player_2"]["observation"][-2:].astype(int)
    assert (rock.sum(), hills.sum()) == (
        view.rock.sum(),
        sum(h.width * h.height for h in view.hills),
    )
    while env.agents:
        moves = {a: random.choice(np.flatnonzero(seen[a]["action_mask"])) for a in env.agents}
        seen, rewards, *_ = env.step(moves)
        total += rewards["player_0"]
        assert env.observation_space("player_0").contains(seen["player_0"])
        assert env.state_space.contains(env.state())
    view = env.view("player_0")
    own, *others = view.scores.values()
    assert total == pytest.approx((own - sum(others) / 3) / 128**2)
    assert sum(view.scores.values()) > (view.ground > 0).sum()
    assert seen["player_0"]["numbers"][-4:].sum() > 0
