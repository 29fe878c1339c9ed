from dataclasses import replace
from itertools import pairwise
from typing import get_args

import numpy as np
import pytest

from multilife.bots.strategies import STRATEGIES, easy, hard, normal, standing
from multilife.bots.tournament import Outcome, interval, play, tally
from multilife.bots.turns import GAP, TurnSchedule, decide, view_of
from multilife.bots.window import SIDE, window
from multilife.game.settings import Level, RoomSettings
from tests.game.table import Table


@pytest.mark.parametrize("name", [*get_args(Level)[1:], "hopper", "hard:glider", "spam:acorn"])
def test_a_strategy_plays_at_a_human_pace_and_is_never_refused(name):
    table, schedule = Table("showcase", generations=300), TurnSchedule()
    outcomes = []
    while table.room.stepping:
        for seat, view in schedule.due(table.room):
            if command := decide(STRATEGIES[name], view):
                table.room.handle_bot(seat, command)
        outcomes += table.tick()
    assert outcomes
    assert [outcome for outcome in outcomes if isinstance(outcome, str)] == []
    moves = [generation for generation, edit in table.room.history.placements() if edit.state == 1]
    assert all(later - earlier >= GAP[0] for earlier, later in pairwise(moves))


def test_a_simulation_is_what_the_room_then_does():
    table, schedule = Table("showcase", rule="predator"), TurnSchedule()
    while not (views := schedule.due(table.room)):
        table.tick()
    seat, view = views[0]
    command = decide(STRATEGIES["hard:acorn"], view)
    table.room.handle_bot(seat, command)
    table.tick(40)
    assert table.live()
    assert np.array_equal(view.simulate(command.cells, 40).ground, table.room.board.ground_grid())


def test_hard_beats_the_others_from_any_seat():
    for seat in range(4):
        strategies = np.roll([hard, normal, easy, normal], seat)
        assert play(strategies, RoomSettings(seed=seat)).status(0)["winners"] == [seat + 1]


def test_level7_is_hard_on_a_default_board_so_they_share_a_rating():
    settings = RoomSettings(generations=200)
    boards = [play([bot, *[normal] * 3], settings).board for bot in (hard, STRATEGIES["level7"])]
    assert boards[0].looks_like(boards[1])


def test_rivals_are_the_species_that_have_homes():
    match = play([normal] * 4, RoomSettings(generations=100))
    view = view_of(match, match.seats[0], np.random.default_rng(0))
    duel = replace(view, _figures=replace(match.figures, homes=match.figures.homes[:2]))
    assert standing(duel, view) == view.scores[1] - view.scores[2]


@pytest.mark.parametrize(("width", "height"), [(256, 256), (200, 64)])
def test_a_window_shows_what_a_placement_would_do_on_the_whole_board(width, height):
    match = play([normal] * 4, RoomSettings(width=width, height=height), until=400)
    for seat in match.seats:
        view = view_of(match, seat, np.random.default_rng(seat.number))
        part, corner = window(view)
        assert part.ground.shape == (min(height, SIDE), SIDE)
        cells = normal(replace(part, energy=60))

        def gain(seen, cells):
            return (
                seen.simulate(cells, 10).scores[seen.species]
                - seen.simulate((), 10).scores[seen.species]
            )

        assert view.can_reach(cells + corner)
        assert gain(part, cells) == gain(view, cells + corner)
        assert view.can_reach(STRATEGIES["level6"](replace(view, energy=60)))


def test_a_shared_win_is_split():
    standings = tally([Outcome([4, 3, 2, 1], [4, 3, 1, 1], [0, 1, 5, 5], [0, 1, 5, 5])])
    assert standings.wins_by_entry == [0, 0, 0.5, 0.5]
    assert standings.wins_by_species == [0.5, 0.5, 0, 0]
    assert standings.ground_by_entry == [0, 1, 5, 5]


def test_wilsons_interval():
    assert interval(25, 100) == pytest.approx((0.1755, 0.3430), abs=1e-4)


@pytest.mark.parametrize("name", ["hopper", "level1", "normal"])
def test_every_seat_of_a_team_plays_whichever_species_it_has(name):
    settings = RoomSettings(species=2, team_size=2, rule="predator", generations=100)
    match = play([STRATEGIES[name]] * 2, settings)
    assert all(row["placements"] for row in match.seats.roster.result())


def test_on_a_map_level_8_does_not_pay_for_two_explosions_in_a_row():
    settings = RoomSettings(map="boulders", generations=900)
    match = play([STRATEGIES["level8"], *[easy] * 3], settings)
    costs = [edit.cost for _, edit in match.history.placements() if edit.state == 1]
    assert len(costs) > 8
    assert [pair for pair in pairwise(costs) if min(pair) >= 15] == []
