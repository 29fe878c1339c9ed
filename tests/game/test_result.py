"""Who played, as the result tells it."""

import pytest

from multilife.game import tokens
from multilife.game.commands import Leave, Place, Rename
from multilife.game.match.roster import MAX_PLAYERS, MAX_SPANS
from tests.game.table import Table
from tests.game.test_match import seat, stamp

ANN, BEN = tokens.player_id("ann's key"), tokens.player_id("ben's key")


@pytest.fixture
def table():
    table = Table(generations=600)
    table.token = table.join("ann", player_key="ann's key")["token"]
    table.guest = table.join("guest")
    table.control("start")
    table.tick(3)
    return table


def finish(table):
    table.tick(600 - table.room.generation)
    return table.room.status(0)["result"]


def parts(result, species, *fields):
    return [tuple(row[field] for field in fields) for row in result if row["species"] == species]


def bot_places(table, number, cells):
    table.room.handle_bot(table.room.seats[number], Place(cells=cells))
    return table.tick()


def test_a_result_stands_whoever_sits_there_later(table):
    table.place("ann", stamp("block"))
    result = finish(table)
    assert [(row["name"], row["kind"], row["place"], row["player"]) for row in result] == [
        ("ann", "player", 1, ANN),
        ("guest", "player", 2, table.guest["player"]),
        ("Normal bot", "bot", 2, None),
        ("Normal bot", "bot", 2, None),
    ]
    table.ask("guest", Rename(name="later"))
    for sender in ("ann", "guest"):
        table.room.disconnect(sender, now=0)
    table.room.pass_time(60)
    assert table.join("stranger", species=4)["player"] not in {row["player"] for row in result}
    back = table.join("guest again", token=table.guest["token"])
    assert (back["species"], back["player"]) == (2, table.guest["player"])
    assert table.room.status(0)["result"] == result
    table.control("rematch")
    assert "result" not in table.room.status(0)


def test_a_bot_waits_12_seconds_of_play_and_its_player_is_told_what_it_did(table):
    table.room.disconnect("ann", now=0)
    table.room.pass_time(10_000)  # the room slept, or the server was down
    table.tick(119)
    assert (seat(table, 1)["kind"], seat(table, 1)["away"]) == ("player", True)
    assert bot_places(table, 0, stamp("block")) == []
    assert table.update.status_changed
    assert seat(table, 1)["kind"] == "bot"
    bot_places(table, 0, stamp("spaceship"))
    assert table.join("back", token=table.token)["covered"] == {"placements": 1, "cost": 14}
    table.room.disconnect("back", now=0)
    assert "covered" not in table.join("again", token=table.token)


def test_a_newcomer_is_not_told_of_what_the_bot_did_before_them(table):
    assert bot_places(table, 2, stamp("block", 90, 90))
    assert "covered" not in table.join("late")


def test_a_player_is_credited_with_their_own_placements_even_if_away_at_the_end(table):
    table.place("ann", stamp("block"))
    table.tick()
    table.room.disconnect("ann", now=0)
    table.tick(120)
    for left in (20, 36):
        bot_places(table, 0, stamp("spaceship", left, 20))
    assert parts(finish(table), 1, "name", "kind", "placements", "spent", "held") == [
        ("ann", "player", 1, 8, [(0, 600)]),
        ("Normal bot", "bot", 2, 14 + 17, []),
    ]
    replay, played, *_ = table.room.ending("room", now=5)
    assert (replay.seats[0].name, replay.seats[0].kind) == ("ann", "player")
    makers = [replay.result[placed.by].name for placed in replay.placements]
    assert makers == ["ann", "Normal bot", "Normal bot"]
    assert [row.model_dump() for row in replay.result] == table.room.status(0)["result"]
    assert list(played) == [ANN]
    assert (played[ANN]["name"], played[ANN]["place"], played[ANN]["placements"]) == ("ann", 1, 1)


@pytest.mark.parametrize("proof", ["key", "token", "connection"])
def test_a_seat_that_was_left_can_be_taken_back_after_half_time_and_no_other(table, proof):
    wish = {"key": {"player_key": "ann's key"}, "token": {"token": table.token}}.get(proof, {})
    sender = "ann" if proof == "connection" else "refreshed"
    table.ask("ann", Leave())
    assert table.join(sender, species=3, **wish) == "seat_taken"
    assert bot_places(table, 0, stamp("block")) == []
    table.tick(399)
    table.control("lock")
    assert table.join("stranger") == "room_full"
    back = table.join(sender, name="ann", **wish)
    assert (back["species"], back["player"]) == (1, ANN)
    assert parts(finish(table), 1, "player", "held", "left") == [(ANN, [(0, 0), (400, 600)], False)]


def test_whoever_takes_a_seat_over_has_a_row_of_their_own(table):
    table.tick(10)
    table.ask("ann", Leave())
    table.tick(130)
    bot_places(table, 0, stamp("block"))
    assert table.join("ben", player_key="ben's key")["species"] == 1
    assert table.join("ann") == "seat_taken"
    assert parts(finish(table), 1, "player", "held", "left") == [
        (BEN, [(141, 600)], False),
        (None, [(10, 141)], False),
        (ANN, [(0, 10)], True),
    ]


def test_a_seat_that_the_host_freed_is_not_taken_back_past_a_lock(table):
    table.control("free", species=1)
    table.control("lock")
    assert table.join("ann", player_key="ann's key") == "room_full"


def test_a_players_key_moves_their_seat_to_another_device(table):
    moved = table.join("phone", player_key="ann's key", species=4)
    assert (moved["species"], table.update.replaced) == (1, ["ann"])
    assert moved["home"] == {"x": 20, "y": 20, "width": 24, "height": 24}


def test_coming_and_going_cannot_grow_a_roster_without_end(table):
    for _ in range(3 * MAX_SPANS):
        table.ask("ann", Leave())
        table.join("ann")
    assert len(table.room.seats.roster.participants[0].held) == MAX_SPANS
    for n in range(MAX_PLAYERS - 2):
        table.join(f"guest {n}")
        table.ask(f"guest {n}", Leave())
    assert table.join("one more") == "room_full"
