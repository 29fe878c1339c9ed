import threading
from contextlib import contextmanager

import pytest

from multilife.bots.strategies import STRATEGIES, effort
from multilife.bots.turns import GAP
from multilife.live.load import offload
from multilife.live.owning import bot_driver
from multilife.live.owning.bot_driver import BotDriver
from tests.game.table import Table
from tests.servers import eventually


@pytest.fixture(autouse=True)
def with_no_event_loop(monkeypatch):
    monkeypatch.setattr(bot_driver, "_soon", lambda _: None)


@contextmanager
def level8s_thread_held():
    release = threading.Event()
    offload.for_bots.start(offload.size_of(effort(STRATEGIES["level8"], 128**2)), release.wait)
    try:
        yield
    finally:
        release.set()


def run(table, driver, ticks):
    for _ in range(ticks):
        driver.submit_moves(table.room)
        table.tick()
        driver.start_turns(table.room)
        bot_driver._start_all()


def finish_thinking(driver):
    eventually(lambda: all(move.is_done for move in driver._thinking.values()), 60)


@pytest.mark.parametrize("level", ["normal", "level1", "level6"])
def test_cheap_bots_play_while_the_dearest_have_too_much_to_do(level):
    table, driver = Table("showcase", bots=level), BotDriver()
    with level8s_thread_held():
        for _ in range(GAP[1] + 1):
            run(table, driver, 1)
            finish_thinking(driver)
    assert all(table.room.board.ground_held())


def test_a_turn_that_waited_plans_on_the_newest_board(monkeypatch):
    seen, decide = [], bot_driver.decide
    monkeypatch.setattr(
        bot_driver, "decide", lambda bot, view: seen.append(view.generation) or decide(bot, view)
    )
    table, driver = Table("showcase", bots="level7"), BotDriver()
    with level8s_thread_held():
        run(table, driver, 100)
    finish_thinking(driver)
    run(table, driver, 1)
    assert seen[:4] == [100] * 4
    assert len(table.room.history.placements()) == 4


def test_level8_plans_three_ticks_ahead_and_lands_exactly_then(monkeypatch):
    planned, decide = {}, bot_driver.decide

    def noting(bot, view):
        planned.setdefault(view.species, view.generation + 1)
        return decide(bot, view)

    monkeypatch.setattr(bot_driver, "decide", noting)
    table, driver, looked = Table("showcase", bots="level8"), BotDriver(), {}
    while len(landed := {e.state: at for at, e in table.room.history.placements()}) < 4:
        run(table, driver, 1)
        finish_thinking(driver)
        for seat in driver._thinking:
            looked.setdefault(seat.species, table.room.generation)
        assert table.room.generation < 30
    assert landed == planned == {species: at + 4 for species, at in looked.items()}


def test_a_turn_that_outlasts_its_match_is_dropped(caplog):
    table, driver = Table("showcase", bots="level7", generations=50), BotDriver()
    with level8s_thread_held():
        run(table, driver, 50)
    finish_thinking(driver)
    table.tick()
    run(table, driver, 1)
    assert (table.room.generation, table.live(), caplog.records) == (1, {}, [])
