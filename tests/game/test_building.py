"""A sandbox's changes, its way back through the generations, and its pointers."""

import pytest

from multilife.game.commands import Change, Point
from multilife.game.sandbox import timeline
from tests.game.table import HOST, Table
from tests.reference import picture


@pytest.fixture
def table():
    table = Table(mode="sandbox", width=20, height=16)
    table.join("a")
    table.join("b")
    table.place("a", picture(".1. ..1 111"))
    table.place("b", [(9, 9)])
    return table


def change(table, sender, *cells, **fields):
    return table.ask(sender, Change(cells=list(cells), **fields))


def test_a_move_across_the_seam_is_one_frame(table):
    assert change(table, "b", (9, 9, 2, 0), (-1, 25, 0, 2)) == {}
    assert len(table.update.frames) == 1
    assert table.live() == picture(".1. ..1 111") | {(19, 9): 2}


@pytest.mark.parametrize(
    ("sender", "cell", "code"),
    [
        ("b", (1, 0, 0, 2), "conflict"),
        ("b", (5, 5, 2, 0), "conflict"),
        ("b", (1, 0, 1, 0), "not_host"),
        ("b", (5, 5, 0, 3), "not_host"),
        ("b", (29, 9, 2, 0), "bad_message"),
        ("a watcher", (5, 5, 0, 2), "not_seated"),
    ],
)
def test_a_change_is_made_whole_or_not_at_all(table, sender, cell, code):
    before = table.live()
    assert change(table, sender, (9, 9, 2, 0), cell) == code
    assert table.live() == before


def test_the_host_changes_any_species_but_not_rock_or_a_running_board(table):
    assert change(table, "host", (9, 9, 2, 4), host_token=HOST) == {}
    assert table.live()[9, 9] == 4
    table.control("start")
    assert change(table, "host", (9, 9, 4, 0), host_token=HOST) == "wrong_phase"
    rocky = Table(mode="sandbox", map="gates")
    assert change(rocky, "host", (0, 0, 0, 1), host_token=HOST) == "conflict"


def test_stepping_back_shows_each_generation_as_it_was_with_its_edits(table):
    seen = []
    for generation in range(2 * timeline.SPACING + 9):
        if generation in (3, 300):
            table.place("b", picture("22 22", 12, generation % 7))
        seen.append(table.room.board)
        table.control("step")
    for generation, board in reversed(list(enumerate(seen))):
        assert table.control("back") == {}
        assert table.room.generation == generation
        assert table.room.board.looks_like(board)
    assert table.control("back") == "wrong_phase"


def test_a_jump_equals_stepping_and_stops_the_board(table):
    expected = table.room.world.step(table.room.board, 1234)
    table.control("start")
    table.control("jump", generation=3000)
    table.control("jump", generation=1234)
    assert (table.room.phase, table.room.generation) == ("stopped", 1234)
    assert table.room.board.looks_like(expected)
    assert table.control("jump", generation=101_235) == "too_large"
    assert table.control("jump", "a", "a guess", generation=0) == "not_host"


def test_undo_brings_back_edits_that_a_jump_left_behind(table):
    table.control("step", count=10)
    table.place("b", picture("22 22", 12, 12))
    built = table.live()
    table.control("jump", generation=5)
    assert 2 not in table.live().values()
    table.control("undo")
    assert (table.room.generation, table.live()) == (10, built)


def test_the_way_back_is_bounded(table):
    table.control("jump", generation=100_000)
    assert len(table.room.checkpoint().boards) <= timeline.MOST + 2
    assert table.control("jump", generation=100_000 - 3840) == {}
    assert table.control("jump", generation=0) == "wrong_phase"


def test_a_pointer_names_its_player_and_is_limited(table):
    assert table.ask("b", Point(at=(3, 4), selection=(1, 1, 5, 2))) == {}
    [(_, pointer)] = table.update.notices
    assert (pointer["name"], pointer["species"], pointer["at"]) == ("b", 2, (3, 4))
    assert not table.update.status_changed
    assert table.ask("b", Point()) == "rate_limited"
    assert table.ask("a watcher", Point()) == "not_seated"
    assert Table().ask("host", Point(host_token=HOST)) == "wrong_phase"
