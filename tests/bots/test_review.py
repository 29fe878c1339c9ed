import numpy as np
import pytest

from multilife.bots import review as reviewing
from multilife.bots.review import HORIZON, review
from multilife.bots.strategies import easy, normal
from multilife.bots.tournament import play
from multilife.game.commands import Place
from multilife.game.settings import RoomSettings
from tests.game.table import Table

SETTINGS = RoomSettings(width=64, height=64, generations=700, seed=2)
BOTS = [easy, normal, normal, normal]


@pytest.fixture(scope="module")
def replay():
    return play(BOTS, SETTINGS).replay(now=0)


def ground_after(replay, reviewed, cells):
    """The replay is played again with other cells in that placement, and none after it."""
    old = replay.placements[reviewed["index"]]
    kept = [p for p in replay.placements if p.generation <= old.generation and p is not old]
    kept += [old.model_copy(update={"cells": cells})] if cells else []
    end = min(old.generation + HORIZON, replay.settings.generations)
    return replay.model_copy(update={"placements": kept}).board_at(end).ground_grid() == old.species


@pytest.mark.parametrize("row", range(4))
def test_each_gain_is_what_the_replay_gives_with_the_move_and_without(replay, row):
    found = review(replay, row)
    assert found == review(replay, row)
    assert len(found["placements"]) == replay.result[row].placements
    for reviewed in found["placements"]:
        without = ground_after(replay, reviewed, [])
        for move in filter(None, [reviewed, reviewed["better"]]):
            played, area = ground_after(replay, reviewed, move["cells"]), move["area"]
            assert move["gain"] == played.sum() - without.sum()
            changed = np.roll(played != without, (-area["y"], -area["x"]), (0, 1))
            assert changed[: area["height"], : area["width"]].sum() == changed.sum()
    gains = [p["gain"] for p in found["placements"]]
    assert gains[found["best"]] == max(gains)
    whole = [p["gain"] for p in found["placements"] if p["horizon"] == HORIZON]
    assert gains[found["wasted"]] == min(whole)


@pytest.mark.parametrize("row", range(4))
def test_the_match_would_have_taken_each_better_move_at_its_price(replay, row):
    improved = [p for p in review(replay, row)["placements"] if p["better"]]
    assert improved
    for reviewed in improved:
        better, match = reviewed["better"], play(BOTS, SETTINGS, reviewed["generation"] - 1)
        match.handle_bot(match.seats[replay.result[row].seat], Place(cells=better["cells"]))
        match.tick()
        receipt = match.take_update().replies[0].outcome
        assert (receipt["placed"], receipt["cost"]) == (len(better["cells"]), better["cost"])
        assert better["gain"] > reviewed["gain"]


def test_energy_lost_at_the_cap_is_told_to_whoever_held_the_seat():
    table = Table("lesson", generations=600, bots="none")
    table.join("first")
    energy, block = table.room.figures.energy, [(30, 30), (31, 30), (30, 31), (31, 31)]
    cost = table.place("first", block)["cost"]
    table.tick(299)
    table.place("first", [(x + 5, y) for x, y in block])
    second_cost = table.tick()[0]["cost"]
    table.tick(100)
    table.room.seats.leave("first", in_play=True)
    table.join("second", species=1)
    table.tick(200)
    replay = table.room.replay(now=0)
    first, second = (
        review(replay, [row.name for row in replay.result].index(name))
        for name in ("first", "second")
    )

    def spell(start, end):
        return {"start": start, "end": end, "lost": (end - start) * energy.gain}

    full_at = (energy.max - energy.start + cost) / energy.gain
    assert first["full"] == [spell(full_at, 300), spell(300 + second_cost / energy.gain, 400)]
    assert first["energy_lost"] == sum(each["lost"] for each in first["full"])
    assert ([p["gain"] for p in first["placements"]], first["wasted"]) == ([4, 4], None)
    assert (second["full"], second["placements"], second["best"]) == ([spell(400, 600)], [], None)


def test_a_review_that_would_take_too_long_says_what_it_left_out(replay, monkeypatch):
    monkeypatch.setattr(reviewing, "REVIEW_EFFORT", 5 * 2 * HORIZON * 64 * 64)
    found = review(replay, 0)
    assert (len(found["placements"]), found["omitted"]) == (5, replay.result[0].placements - 5)
