import json
import pickle

import pytest

from multilife.bots.strategies import easy, normal
from multilife.bots.tournament import play
from multilife.game.commands import Place
from multilife.game.journal import Entry
from multilife.game.replays.retry import position_at, retry
from multilife.game.settings import RoomSettings
from multilife.game.tokens import player_id
from multilife.patterns.stamps import STAMPS
from multilife.refusals import Refusal
from multilife.store.formats.replays import checked_replay, read_replay, unpack_replay
from multilife.store.formats.rooms import decode_header, encode_header
from tests.game.table import HOST, Table

SETTINGS = RoomSettings(width=64, height=64, generations=600, seed=5, listed=True)
BOTS = [normal, easy, normal, normal]
TOKEN = "the seat's token"
ME = player_id("my key")


def retried(replay, row, generation, player=None):
    table = Table()
    position = pickle.loads(pickle.dumps(position_at(replay, row, generation)))
    table.room = retry(position, "the replay", HOST, TOKEN, player, None, lambda: "a secret")
    return table


def row_of(replay, seat):
    return next(n for n, row in enumerate(replay.result) if row.seat == seat)


@pytest.fixture(scope="module")
def replay():
    return play(BOTS, SETTINGS).replay(now=0)


def test_a_retry_starts_as_the_match_stood(replay):
    own = {p.generation for p in replay.placements if p.species == 3}
    for generation in sorted({0, *range(23, 600, 48), 599} - own):
        was, match = (
            play(BOTS, SETTINGS, generation),
            retried(replay, row_of(replay, 2), generation),
        )
        assert match.room.board.looks_like(was.board)
        assert match.room.describe_history() == was.describe_history()
        for mine, theirs in zip(match.room.seats, was.seats, strict=True):
            assert match.room.energy_of(mine) == was.energy_of(theirs)
            assert match.room.last_growth(mine) == was.last_growth(theirs)
        assert (match.room.figures, match.room.generation) == (was.figures, generation)


def test_placing_the_same_shape_again_gives_the_same_board(replay):
    for placed in replay.placements[::5]:
        table = retried(replay, placed.by, placed.generation)
        assert table.join("me", token=TOKEN)["species"] == placed.species
        assert table.place("me", placed.cells)["placed"] == len(placed.cells)
        assert table.room.board.looks_like(replay.board_at(placed.generation))


def test_a_retry_waits_finishes_and_credits_only_what_was_placed_in_it(replay):
    replay = replay.model_copy(deep=True)
    row, rival = replay.result[row_of(replay, 2)], replay.result[row_of(replay, 0)]
    row.player, row.kind, row.name, rival.level = ME, "player", "Before", "level7"
    every = replay.every  # so that the first shape changes a sample of the ground
    placed = next(p for p in replay.placements[20:] if p.species == 3 and not p.generation % every)
    table = retried(replay, placed.by, placed.generation, player=ME)
    match, checkpoint = table.room, table.room.checkpoint()
    assert (match.period, match.listing) == (None, "")
    assert [match.bot_level(seat) for seat in match.seats] == ["level7", *["normal"] * 3]

    assert table.join("me", player_key="my key", name="Now")["species"] == 3
    cost = table.ask("me", Place(cells=placed.cells))["cost"]
    again = restored(match)
    again.resume(checkpoint, [entry_of(table)], 1, placed.generation)
    assert again.describe_history() == match.describe_history()
    table.tick(600 - placed.generation)

    ending = match.ending("room", now=0)
    document = ending.replay.model_dump_json().encode()
    assert read_replay(unpack_replay(checked_replay(document))) == read_replay(document)
    now, before = (r for r in ending.replay.result if r.seat == 2)
    assert (now.player, now.placements, now.spent, now.rating) == (ME, 1, cost, None)
    assert (now.held, before.held) == ([(placed.generation, 600)], [(0, placed.generation)])
    assert (before.name, before.left, list(ending.played)) == ("A player", True, [ME])


def entry_of(table):
    (frame,) = table.update.frames
    return Entry(frame.generation, frame.stepped, frame.edits)


def test_the_clock_can_be_started_without_a_shape(replay):
    table = retried(replay, 0, 500)
    assert table.control("start", host_token=None) == "not_host"
    table.join("me", token=TOKEN)
    assert table.control("start", "me", host_token=None) == {}
    assert table.room.stepping
    assert table.control("start") == "wrong_phase"


def restored(match):
    return decode_header(encode_header(match, 0), str).room


def test_a_retry_says_where_it_came_from_and_its_rematch_is_no_retry(replay):
    table = retried(replay, 0, 590)
    about = {
        "kind": "private",
        "retry": True,
        "origin": {"replay": "the replay", "generation": 590},
    }
    assert about.items() <= restored(table.room).describe("id").items()
    table.join("me", token=TOKEN)
    table.control("start")
    table.tick(10)
    table.control("lobby")
    room = table.room.describe("id")
    assert (about.keys() & room, room["series"][0]["played"]) == ({"kind"}, 1)
    table.control("configure", settings={"bots": "level1"})
    levels = [seat.get("level") for seat in table.room.status(0)["players"] if "player" not in seat]
    assert levels == ["level1"] * 3


@pytest.mark.parametrize(
    ("row", "level"), [({}, "level7"), ({"level": "easy"}, "easy"), ({"level": None}, "normal")]
)
def test_a_bots_name_gives_its_level_only_in_a_replay_that_has_none(replay, row, level):
    document = replay.model_dump(mode="json")
    rival = document["result"][row_of(replay, 1)]
    del rival["level"]
    rival.update(row, name="Level 7 bot")
    table = retried(type(replay).model_validate(document), row_of(replay, 0), 10)
    assert table.room.status(0)["players"][1]["level"] == level


def test_a_retry_that_was_stored_as_a_private_match_can_still_be_started(replay):
    table = retried(replay, 0, 590)
    header = json.loads(encode_header(table.room, 0))
    del header["match"]["winners"], header["match"]["origin"]
    header["match"]["kind"] = "private"
    for participant in header["match"]["participants"]:
        del participant["level"]
    table.room = decode_header(json.dumps(header), lambda: "a secret").room
    assert (table.room.describe("id")["retry"], table.control("start")) == (True, {})
    table.tick(10)
    assert {row["level"] for row in table.room.status(0)["result"] if not row["player"]} == {
        "normal"
    }


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("figures", "reach"), 10**9, "cannot play by"),
        (("figures", "energy", "gain"), -1, "cannot play by"),
        (("figures", "prices", "trial_generations"), 10**9, "cannot play by"),
        (("result", 0, "seat"), 40, "has no home"),
        (("placements", 0, "cost"), 2**31 - 1, "cost more"),
    ],
)
def test_an_upload_cannot_make_the_engine_play_by_absurd_figures(replay, path, value, cause):
    part = document = replay.model_dump(mode="json")
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(Refusal, match=cause):
        position_at(type(replay).model_validate(document), 0, 10)


def test_a_stamp_that_landed_in_part_is_still_the_one_that_would_repeat():
    table, glider = Table("lesson", bots="none", generations=50), STAMPS["glider"].cells
    table.join("me")
    table.place("me", [(x + 30, y + 30) for x, y in STAMPS["block"].cells])
    table.tick(10)
    table.place("me", [(x + 30, y + 31) for x, y in glider])
    assert 0 < table.tick()[0]["placed"] < len(glider)
    account = table.room.accounts[0].save()
    table.tick(39)
    assert position_at(table.room.replay(now=0), 0, 20).accounts[0].save() == account
