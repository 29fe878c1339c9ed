"""Cups, and a host's say over the clock."""

import orjson
import pytest

from multilife.game.party.host import GONE_SECONDS
from multilife.game.seating.seats import GRACE_SECONDS
from multilife.store.formats.replays import checked_replay, pack_replay, unpack_replay
from multilife.store.formats.rooms import decode_header, encode_header
from tests.game.table import Table


def party(*names, **settings):
    table = Table(party=True, bots="none", generations=100, **settings)
    table.tokens = {name: table.join(name)["token"] for name in names}
    return table


def blocks(table, name, count):
    home = table.room.figures.homes[table.room.seats.of_sender(name).number]
    for n in range(count):
        table.place(name, [(home.x + 4 * n + x, home.y + y) for x in (0, 1) for y in (0, 1)])
        table.tick(20)


def begin(table):
    table.control("rematch" if table.room.phase == "finished" else "start")
    table.tick(3)


def play(table, **counts):
    """A round in which each of these people places so many blocks."""
    begin(table)
    for name, count in counts.items():
        blocks(table, name, count)
    table.room.run_to(100)
    return cup_of(table)


def cup_of(table):
    return table.room.status(0)["cup"]


def standings(cup, *fields):
    return [tuple(row[field] for field in ("name", *fields)) for row in cup["standings"]]


def test_points_follow_people_through_rounds_maps_and_a_change_of_shape():
    table = party("ann", "ben", rounds=3, maps=["gates", "open"])
    assert (cup_of(table)["round"], table.room.settings.map) == (1, "gates")
    first = play(table, ann=1)
    assert standings(first, "points", "place") == [("ann", 4, 1), ("ben", 1, 2)]
    begin(table)
    assert (cup_of(table)["round"], table.room.world.terrain) == (2, None)
    assert table.join("cy")["species"] == 0, "a latecomer waits for the next round"
    blocks(table, "ben", 1)
    table.room.run_to(100)
    assert standings(cup_of(table), "points", "place") == [("ann", 5, 1), ("ben", 5, 1)]

    table.control("lobby")
    assert table.control("configure", settings={"rounds": 2}) == "bad_message"
    table.control("shuffle")
    last = play(table, cy=2, ben=1)
    assert standings(last, "points", "place", "gained", "place_before") == [
        ("ben", 8, 1, 3, 1),
        ("ann", 7, 2, 2, 1),
        ("cy", 4, 3, 4, None),
    ]
    assert (last["round"], last["finished"], first["finished"]) == (3, True, False)
    assert [each["title"] for each in last["played"]] == ["Gates", "Open", "Gates"]
    assert len({each["replay"] for each in last["played"]}) == 3

    kept = table.room.standings()
    assert kept.rows[2] == ["cy", 3, 4, 1, 0, 0, 4]
    begin(table)
    assert (cup_of(table)["round"], cup_of(table)["standings"]) == (1, [])
    assert table.room.standings().rows == kept.rows, "a slip of Rematch loses no table"


def test_equal_points_are_split_by_wins():
    table = party("ann", "ben", "cy", "di", rounds=2)
    play(table, ann=2, ben=1)
    table.room.settings = table.room.settings.model_copy(update={"generations": 200})
    begin(table)
    for name, count in {"cy": 3, "di": 2, "ben": 1}.items():
        blocks(table, name, count)
    table.room.run_to(200)
    rows = standings(cup_of(table), "points", "wins", "place")
    assert rows == [("cy", 6, 1, 1), ("ann", 5, 1, 2), ("ben", 5, 0, 3), ("di", 5, 0, 3)]


def test_a_guest_whose_seat_has_lapsed_comes_back_to_their_points():
    table = party("ann", "ben", "cy", rounds=4)
    play(table, ann=1)
    table.room.disconnect("ann", 0)
    table.room.pass_time(GRACE_SECONDS)
    play(table, ben=1)
    table.join("ann again", name="Ann", token=table.tokens["ann"])
    assert ("Ann", 8) in standings(play(table, **{"ann again": 1}), "points")
    assert len(cup_of(table)["standings"]) == 3


def test_a_cup_and_a_pause_are_stored():
    table = party("ann", "ben", rounds=2)
    play(table, ann=1)
    begin(table)
    table.control("pause")
    status = table.room.status(2)
    assert decode_header(encode_header(table.room, 2), str).status() == status


def test_a_pause_stops_time_and_placing_until_the_host_or_anyone_they_left_resumes():
    table = party("ann", "ben")
    assert table.control("pause") == "wrong_phase"
    begin(table)
    assert table.control("pause", "ann", None) == "not_host"
    table.control("pause")
    table.room.pass_time(0)
    assert (table.room.period, table.room.status(0)["paused_by_host"]) == (None, True)
    assert table.place("ann", [(30, 30)]) == "wrong_phase"
    assert table.control("resume", "ann", None) == "not_host"
    table.room.disconnect("host", 0)
    table.room.pass_time(GONE_SECONDS)
    assert table.control("resume", "a spectator", None) == "not_host"
    assert table.control("end", "ann", None) == "not_host"
    table.control("resume", "ann", None)
    assert (table.room.period, table.room.generation) == (0.1, 0)
    assert table.room.status(0)["seats"][0]["energy"] == 20


@pytest.mark.parametrize("generations", [0, 7, 431])
def test_a_match_that_is_ended_has_a_whole_result_and_replay_and_its_rematch_is_full(generations):
    table = Table(party=True, bots="none", map="the-pass")
    table.join("ann")
    begin(table)
    table.place("ann", [(41, 30), (42, 30), (43, 30), (42, 31), (43, 29)])
    table.room.run_to(generations)
    table.control("pause")
    table.control("end")
    status, length = table.room.status(0), max(1, generations)
    assert (status["phase"], status["paused"], status["ended_by_host"]) == ("finished", False, True)
    assert status["result"][0]["held"] == [(0, length)]
    stored = pack_replay(table.room.replay(0))
    assert checked_replay(unpack_replay(stored)) == stored
    assert orjson.loads(unpack_replay(stored))["settings"]["generations"] == length
    table.control("rematch")
    assert table.room.settings.generations == 1800


def test_the_host_is_told_who_has_long_placed_nothing():
    table = Table(party=True, bots="none")
    table.join("ann"), table.join("ben")
    begin(table)
    table.room.run_to(290)
    blocks(table, "ben", 1)
    assert [row.get("idle") for row in table.room.status(0)["players"]] == [True, None]
