"""Each mission can be won, and only by playing it."""

import pytest

from multilife.bots.review import review
from multilife.game.campaign.goal import GOLD
from multilife.game.campaign.missions import MISSIONS, Move
from multilife.game.commands import Join, Leave
from multilife.game.controls import Rematch, Start
from multilife.game.placing.playable import require_playable
from multilife.game.replays.replay import Replay
from multilife.game.replays.retry import position_at, retry
from multilife.maps.catalogue import MAPS
from multilife.refusals import Refusal
from tests.campaign.playing import play, progress, read_gold, seated

each_mission = pytest.mark.parametrize("mission", MISSIONS.values(), ids=MISSIONS)


def ask(match, sender, command):
    match.take_update()
    match.handle(sender, command)
    [reply] = match.take_update().replies
    return reply.outcome.code if isinstance(reply.outcome, Refusal) else reply.outcome


def reasons(match):
    return [reason["message"] for reason in progress(match)["reasons"]]


@each_mission
def test_its_stored_script_wins_gold(mission):
    match, _ = play(mission, *read_gold()[mission.id])
    assert progress(match)["medal"] == GOLD, "run: python -m benchmarks.campaign gold"
    assert match.ending("room", 0).medals == {"me": (mission.id, GOLD)}


@each_mission
def test_doing_nothing_wins_no_medal_and_the_whole_script_lands(mission):
    match, _ = play(mission)
    assert (progress(match)["medal"], reasons(match)) == (0, ["You placed nothing."])
    assert match.ending("room", 0).medals == {}
    landed = {(at, edit.state) for at, edit in match.history.placements()}
    assert landed >= {(move.generation, move.seat + 1) for move in mission.script}
    assert mission.map in MAPS
    if mission.settings.terrain:
        require_playable(mission.settings.terrain)


def test_a_head_start_is_in_the_replay_and_a_retry_from_it_wins_no_medal():
    mission = MISSIONS["embers"]
    match, moves = play(mission, *read_gold()["embers"])
    replay = Replay.model_validate_json(match.replay(0).model_dump_json())
    assert replay.board_at(match.generation).looks_like(match.board)
    row = next(n for n, each in enumerate(replay.result) if each.player == "me")
    reviewed = [each["generation"] for each in review(replay, row)["placements"]]
    assert reviewed == [move.generation for move in moves]

    again = retry(position_at(replay, row, match.generation - 1), "r", "h", "t", "me", "Me", str)
    again.waiting, again._new_secret = False, lambda: "id"
    again.tick()
    assert again.ending("room", 0).medals == {}


def test_its_one_seat_is_never_a_bots_nor_anyone_elses():
    match = seated(MISSIONS["pip"])
    assert not match.stepping
    assert ask(match, "other", Join()) == "room_full"
    assert ask(match, "other", Start(action="start")) == "not_host"
    ask(match, "me", Start(action="start"))
    ask(match, "me", Leave())
    match.run_to(500)
    assert [match.bot_may_place(seat) for seat in match.seats] == [False, True]
    assert ask(match, "other", Join(species=1)) == "room_full"
    assert ask(match, "me", Join())["species"] == 1
    match.run_to(600)
    assert ask(match, "me", Rematch(action="rematch")) == "wrong_phase"


def test_a_mission_takes_only_its_own_stamps():
    match = seated(MISSIONS["long-shot"])
    assert [stamp["id"] for stamp in match.describe("room")["stamps"]] == ["glider", "spaceship"]
    assert ask(match, "me", Move(0, 0, "acorn", 0, 30, 30).place) == "bad_message"
    assert ask(match, "me", Move(0, 0, "glider", 5, 30, 30).place)["cost"] == 8


def test_a_loss_gives_the_facts_behind_it():
    match, _ = play(MISSIONS["take-the-hill"], [Move(70, 0, "block", 0, 30, 30)])
    assert reasons(match)[0] == "You never held a hill."
    assert "You spent only 8 of your 120 energy." in reasons(match)

    match, _ = play(MISSIONS["zip"], [Move(1, 0, "block", 0, 30, 30)])
    (own, ground, *_), paid = match.board.ground_held(), match.board.paid[:, 1].sum()
    assert reasons(match)[0] == (
        f"The hills paid a rival {paid:,}, and you 0."
        if paid > ground - own
        else f"A rival ended with {ground:,} cells of ground, and you with {own}."
    )

    explosions = [Move(1 + 108 * n, 0, "r-pentomino", 0, 17 + 6 * n, 17) for n in range(5)]
    match, _ = play(MISSIONS["one-two"], explosions)
    assert (
        "You followed one explosion with another 4 times, and lost 48 energy to the repeat charge."
        in reasons(match)
    )
