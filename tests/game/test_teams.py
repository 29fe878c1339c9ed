from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from multilife.game import layout
from multilife.game.commands import Aim, Leave, Mark, React, Rename
from multilife.game.party.lineup import Lineup
from multilife.game.party.series import EVENING_SECONDS
from multilife.game.settings import Changes, RoomSettings
from multilife.store.formats.rooms import decode_header, encode_header
from tests.game.table import Table

SHAPES = [(species, size) for species in (2, 4) for size in range(1, 9)]


def party(people, **settings):
    table = Table(party=True, generations=100, **settings)
    table.seats = {f"p{n}": table.join(f"p{n}") for n in range(people)}
    return table


def shape(table):
    return table.room.settings.species, table.room.settings.team_size


def sides(table):
    return {seat.holder.name: seat.species for seat in table.room.seats.held()}


def start(table, action="start"):
    assert table.control(action) == {}
    table.tick(3)


def place_block(table, name):
    home = table.room.figures.homes[table.room.seats.of_sender(name).number]
    table.place(name, [(home.x + n % 2, home.y + n // 2) for n in range(4)])
    return table.tick()[0]


@pytest.mark.parametrize(("species", "size"), [each for each in SHAPES if each != (4, 1)])
def test_moving_the_board_by_one_home_turns_each_team_into_the_next(species, size):
    room = Table(species=species, team_size=size).room
    assert room.board.area == 64 * 64 * species * size
    teams = np.zeros((room.board.height, room.board.width), int)
    for home in room.figures.homes:
        teams[home.y : home.y + home.height, home.x : home.x + home.width] = home.species
    assert np.count_nonzero(teams) == 24 * 24 * species * size
    following = np.where(teams, teams % species + 1, 0)
    assert any(np.array_equal(np.roll(teams, -64, axis), following) for axis in (0, 1))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"species": 3}, "species"),
        ({"team_size": 9}, "team_size"),
        ({"team_size": 8, "width": 64}, "128 to 512"),
        ({"team_size": 8, "width": 512, "height": 512}, "131,072 cells"),
        ({"party": True, "generations": 9001}, "9,000"),
        ({"mode": "sandbox", "species": 2}, "not a sandbox"),
    ],
)
def test_a_shape_that_cannot_be_is_refused_with_its_cause(settings, cause):
    with pytest.raises(ValidationError, match=cause):
        RoomSettings(**settings)


def test_a_duel_has_two_seats_and_its_status_still_has_four_species():
    table = Table(species=2, generations=50, bots="none")
    assert [table.join(name)["species"] for name in "ab"] == [1, 2]
    assert table.join("c") == "room_full"
    start(table)
    table.tick(50)
    status = table.room.status(0)
    assert [seat["kind"] for seat in status["seats"]] == ["player", "player", "empty", "empty"]
    assert (len(status["players"]), status["winners"]) == (2, [1, 2])
    assert table.room.replay(0).winners == [1, 2]
    assert RoomSettings(species=2, rule="predator").teams == (1, 3)


def test_teammates_share_ground_and_reach_but_not_energy():
    table = Table(species=2, team_size=2)
    joins = {name: table.join(name, species=1 if name == "b" else None) for name in "abcd"}
    assert [join["species"] for join in joins.values()] == [1, 1, 2, 2]
    start(table)
    home = joins["b"]["home"]
    table.place("a", [(home["x"] + n % 2, home["y"] + n // 2) for n in range(4)])
    assert table.tick()[0]["cost"] == 8
    energies = [table.room.status(0)["players"][joins[name]["seat"]]["energy"] for name in "ab"]
    assert energies == [12.25, 20.25]


def test_a_party_fits_itself_to_its_people_and_turns_away_the_33rd():
    table, shapes = Table(party=True), {}
    for count in range(1, 33):
        answer = table.join(f"p{count}")
        seat = table.room.seats[answer["seat"]]
        assert (seat.sender, seat.species) == (f"p{count}", answer["species"])
        sizes = Counter(sides(table).values())
        assert max(sizes.values()) - min(sizes[s] for s in table.room.settings.teams) <= 1
        shapes[count] = shape(table)
    assert [shapes[n] for n in (2, 3, 6, 9, 28, 32)] == [
        (2, 1),
        (4, 1),
        (2, 3),
        (2, 5),
        (4, 7),
        (4, 8),
    ]
    assert table.join("p33") == "room_full"
    for count in range(3, 33):
        table.ask(f"p{count}", Leave())
    assert (shape(table), table.room.board.width, table.room.board.height) == ((2, 1), 128, 64)


def test_friends_team_up_against_bots_and_a_newcomer_moves_nobody():
    table = party(3)
    assert table.control("gather", sender="p0", host_token=None) == "not_host"
    table.control("configure", settings=Changes(species=2))
    table.control("gather")
    assert (shape(table), set(sides(table).values())) == ((2, 3), {1})
    table.join("late")
    assert sides(table) == {"p0": 1, "p1": 1, "p2": 1, "late": 2}
    table.control("move", sender="late", host_token=None, species=1)
    assert shape(table) == (2, 4)
    told = {to[0]: notice for to, notice in table.update.notices}
    assert (told["late"]["species"], told["late"]["seat"]) == (
        1,
        table.room.seats.of_sender("late").number,
    )


def test_the_host_moves_removes_and_shuffles_and_a_lock_keeps_the_teams():
    table = party(8)
    table.control("move", player=table.seats["p0"]["player"], species=4)
    assert (sides(table)["p0"], shape(table)) == (4, (4, 3))
    table.control("free", player=table.seats["p1"]["player"])
    assert table.update.unseated == ["p1"]
    orders = set()
    for _ in range(4):
        table.control("shuffle")
        orders.add(tuple(sorted(sides(table).items())))
    assert (len(orders), shape(table)) == (4, (4, 2))
    table.control("lock")
    assert table.control("move", sender="p0", host_token=None, species=1) == "not_host"
    assert table.control("start", sender="p0", host_token=None) == "not_host"


def test_a_change_that_is_refused_changes_nothing():
    table = Table()
    for name in "abc":
        table.join(name)
    before = table.room.save(0)
    assert table.control("configure", settings=Changes(species=2, rule="classic")) == "room_full"
    too_long = Changes(team_size=3, generations=20_000)
    assert table.control("configure", settings=too_long) == "bad_message"
    assert table.control("move", sender="a", host_token=None, species=2) == "seat_taken"
    assert table.room.save(0) == before


def test_whoever_is_late_plays_the_next_match_and_the_score_runs_on():
    table = party(2)
    table.room.pass_time(0)
    start(table)
    place_block(table, "p0")
    late = table.join("late")
    assert (late["species"], late["seat"], table.place("late", [(0, 0)])) == (0, None, "not_seated")
    assert [each["name"] for each in table.room.status(0)["bench"]] == ["late"]
    table.tick(99)
    table.control("lobby")
    table.control("configure", settings=Changes(rule="predator", generations=60, bots="level2"))
    assert (shape(table), len(sides(table)), table.room.settings.rule) == ((4, 1), 3, "predator")
    start(table)
    place_block(table, "p0")
    table.tick(59)
    score = [(row["name"], row["wins"], row["played"]) for row in table.room.status(0)["series"]]
    assert score == [("p0", 2, 2), ("late", 0, 1), ("p1", 0, 2)]
    table.ask("p0", Rename(name="Ada"))
    table.ask("p0", Leave())
    assert table.room.status(0)["series"][0]["name"] == "Ada"
    table.room.pass_time(EVENING_SECONDS + 1)
    assert table.room.status(0)["series"] == []


def test_only_teammates_hear_of_an_aim_and_everyone_of_a_reaction():
    table = party(6)
    start(table)
    table.room.pass_time(10)
    team = sorted(name for name, species in sides(table).items() if species == sides(table)["p0"])
    for x in (1, -1):
        table.room.handle("p0", Aim(x=x, y=2))
    table.ask("p0", Mark(x=5, y=6))
    [(to, news)] = table.update.notices
    seat = table.room.seats.of_sender("p0").number
    assert (sorted(to), news["aims"], news["marks"]) == (team, [(seat, 191, 2)], [(seat, 5, 6)])
    assert not table.update.status_changed
    assert table.ask("p0", Mark(x=5, y=6)) == "rate_limited"
    place_block(table, "p0")
    assert table.update.notices[0][1]["placed"][0][0] == seat

    table.ask("p1", React(reaction="wow"))
    assert [(to, notice["name"]) for to, notice in table.update.notices] == [(None, "p1")]
    assert table.ask("p1", React(reaction="wow")) == "rate_limited"
    table.room.pass_time(14)
    table.control("mute")
    assert table.ask("p1", React(reaction="wow")) == "forbidden"


people = st.sampled_from([f"p{n}" for n in range(7)])
events = st.one_of(
    st.tuples(st.sampled_from(["join", "join", "leave", "drop"]), people, st.none()),
    st.tuples(st.sampled_from(["join", "move"]), people, st.integers(1, 4)),
    st.tuples(
        st.sampled_from(["shuffle", "gather", "start", "lobby", "rematch", "tick"]),
        people,
        st.none(),
    ),
    st.tuples(st.just("configure"), people, st.sampled_from([2, 4, "auto"])),
)


@given(st.lists(events, min_size=15, max_size=40), st.booleans())
def test_whatever_happens_in_a_lobby_nobody_is_lost_and_the_room_can_be_stored(steps, is_party):
    table, present = Table(party=is_party, team_size=2, generations=50, bots="none"), set()
    for kind, name, value in steps:
        if kind == "join":
            if isinstance(table.join(name, species=value, player_key=name), dict):
                present.add(name)
        elif kind == "leave":
            present -= {name} if table.ask(name, Leave()) == {} else set()
        elif kind == "drop":
            table.room.disconnect(name, 0)
        elif kind == "tick":
            while table.room.period:
                table.tick()
                if table.room.generation == 10:
                    break
        else:
            more = {
                "move": {"species": value},
                "configure": {"settings": Changes(species=value if kind == "configure" else None)},
            }
            table.control(kind, sender=name, **more.get(kind, {}))
        room = table.room
        assert set(sides(table)) == present
        assert [seat.species for seat in room.seats] == [
            home.species for home in room.figures.homes
        ]
        assert (
            len(room.seats) == room.settings.species * room.settings.team_size <= layout.MAX_SEATS
        )
        status = room.status(0)
        assert decode_header(encode_header(room, 0), str).status() == status


def test_a_party_that_is_put_on_its_map_still_fits_its_teams_to_its_people():
    settings = RoomSettings(mode="match", party=True)
    assert Lineup.of(settings.on(settings.map, None)).species == "auto"
