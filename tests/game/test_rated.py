import pytest

from multilife.game.commands import Place
from multilife.game.ratings.rating import ANCHORS, Game, Rating, after_match, anchor, suited_levels
from multilife.game.tokens import player_id
from multilife.store.formats.rooms import decode_header, encode_header
from tests.game.table import Table

SURE = Rating(1200, 80)
R_PENTOMINO = (1, 0), (2, 0), (0, 1), (1, 1), (1, 2)


def seated(kind="public", **players):
    """A match of 400 generations that has just started, with these players and their ratings."""
    table = Table(kind, generations=400)
    for name, rating in players.items():
        table.join(name, player_key=rating and name, rating=rating)
    if kind == "private":
        table.control("start")
    table.tick(3)
    return table


def place_block(table, name):
    """It holds four cells of ground for good."""
    home = table.room.figures.homes[table.room.seats.of_sender(name).number]
    row = home.y + table.room.generation // 40 * 4 % 20
    table.place(name, [(home.x + n % 2, row + n // 2) for n in range(4)])
    assert table.tick()[0]["placed"] == 4


def result(table):
    table.tick(400 - table.room.generation)
    return {row["name"]: row for row in table.room.status(0)["result"]}


def test_an_upset_moves_a_rating_most_and_a_newcomer_moves_more_than_a_regular():
    def gain(rating, level):
        return after_match(rating, [Game(anchor(level), "ahead")] * 3).value - rating.value

    assert 0 < gain(SURE, "level2") < gain(SURE, "level6") < gain(Rating(1200), "level6")
    assert after_match(SURE, [Game(SURE, "level")]).value == SURE.value
    assert after_match(SURE, [Game(SURE, "behind")]).value < SURE.value


def test_the_bots_get_stronger_with_the_rating_and_mix_two_levels_between():
    mixes = [suited_levels(value) for value in range(0, ANCHORS["level8"] + 1000, 20)]
    strengths = [sum(ANCHORS[level] for level in mix) for mix in mixes]
    assert strengths == sorted(strengths)
    assert (mixes[0], mixes[-1]) == (("level1",) * 3, ("level8",) * 3)
    assert len(set(mixes)) == 22


def test_a_win_is_rated_against_the_bots_that_were_picked_and_so_is_the_rematch():
    table = seated(Ada=SURE)
    levels = [seat.level for seat in table.room.seats][1:]
    assert (tuple(levels), table.room.listing) == (suited_levels(1200), "unfinished")
    assert [seat.get("level") for seat in table.room.status(0)["seats"]] == [None, *levels]
    place_block(table, "Ada")
    ada = result(table)["Ada"]
    assert [row["level"] for row in table.room.status(0)["result"]] == [None, *levels]
    expected = after_match(SURE, [Game(anchor(level), "ahead") for level in levels])
    assert (ada["rating"], ada["rating_change"]) == (expected.value, expected.value - 1200)
    assert table.room.seats.roster.participants[0].rated.best_level == int(levels[-1][-1])
    table.control("rematch", sender="Ada", host_token=None)
    assert table.room.status(0)["suits"] == expected.value


@pytest.mark.parametrize("kind", ["private", "lesson"])
def test_only_matches_from_play_are_rated(kind):
    table = seated(kind, Ada=SURE)
    place_block(table, "Ada")
    assert result(table)["Ada"]["rating"] is None


def test_a_guest_is_not_rated_whatever_rating_they_claim():
    table = Table("public", generations=400)
    table.join("guest", rating=SURE)
    table.tick(3)
    assert (table.room.status(0)["rated"], table.room.seats[1].level) == (False, None)
    assert result(table)["guest"]["rating"] is None


def test_a_seat_taken_over_is_not_rated_and_beating_it_earns_nothing():
    table = seated(Ada=SURE)
    place_block(table, "Ada")
    table.tick(60)
    place_block(table, "Ada")
    table.join("Bo", player_key="Bo", rating=SURE)
    place_block(table, "Bo")
    rivals = [Game(anchor(seat.level), "ahead") for seat in list(table.room.seats)[2:]]
    rows = result(table)
    assert (rows["Bo"]["rating"], rows["Ada"]["rating"]) == (None, after_match(SURE, rivals).value)


@pytest.mark.parametrize("comes_back", [False, True])
def test_whoever_left_for_good_ranks_no_higher_than_they_stood(comes_back):
    table = seated(Ada=SURE, Bo=SURE)
    place_block(table, "Bo")
    table.room.disconnect("Ada", 0)
    table.room = decode_header(encode_header(table.room, 0), str).room
    table.room._new_secret = lambda: "secret"
    table.tick(130)
    cover = Place(cells=[(30, 30), (31, 30), (30, 31), (31, 31)])
    table.room.handle_bot(table.room.seats.of_player(player_id("Ada")), cover)
    if comes_back:
        table.join("Ada", player_key="Ada", rating=SURE)
    ada = result(table)["Ada"]
    assert (ada["place"], ada["rating_change"] > 0) == ((1, True) if comes_back else (4, False))


def test_a_tie_is_half_a_win_as_worked_out_by_hand():
    # With 20 added to each deviation in quadrature, c = sqrt(6800 + 40400 + 173.72^2) = 278.17.
    # The chance to win is 1 / (1 + exp(200 / c)) = 0.3276, so the gain is 6800 / c * 0.1724 = 4.2.
    # The variance keeps 1 - 6800 / c^2 * 0.3276 * 0.6724 = 0.9806 of 6800, which is 81.66^2.
    assert after_match(SURE, [Game(Rating(1400, 200), "level")]) == Rating(1204, 81.7)


def explode(table, name, corner):
    home = table.room.figures.homes[table.room.seats.of_sender(name).number]
    table.place(name, [(home.x + corner + x, home.y + corner + y) for x, y in R_PENTOMINO])
    table.tick()


@pytest.mark.parametrize("rivals", [None, Rating(), Rating(900, 100), Rating(2500, 60)])
@pytest.mark.parametrize("token_move", [False, True])
def test_beating_people_who_do_not_play_leads_no_further_than_1200(rivals, token_move):
    rating = Rating()
    for _ in range(6):
        table = seated(Ada=rating, Bo=rivals, Cy=rivals, Di=rivals)
        for name in ("Bo", "Cy", "Di") * token_move:
            place_block(table, name)
        explode(table, "Ada", 5)
        assert result(table)["Ada"]["place"] == 1
        rating = table.room.seats[0].holder.rating
    assert rating.value == 1200


def test_newcomers_who_really_play_are_rated_in_full():
    names = "Ada", "Bo", "Cy", "Di"
    table = seated(**dict.fromkeys(names, Rating()))
    for corner in 2, 18:
        for name in names:
            explode(table, name, corner)
            table.tick(20)
    rows = result(table)
    assert [row["rating"] for row in rows.values()] == [1400, 1135, 865, 594]


def finished_with(**players):
    table = seated(**players)
    result(table)
    return table


def test_a_rematch_seats_and_rates_only_those_who_ask():
    table = finished_with(Ada=SURE, Bo=SURE, Cy=SURE)
    table.control("rematch", sender="Ada", host_token=None)
    table.room = decode_header(encode_header(table.room, 0), lambda: "id").room
    assert (table.room.status(0)["undecided"], table.room.listing) == ([1, 2], "")
    assert table.control("rematch", sender="Cy", host_token=None) == {}
    table.tick(3)
    assert table.update.unseated == ["Bo"]
    rated = [name for name, row in result(table).items() if row["rating"]]
    assert (sorted(rated), table.room.seats.of_sender("Bo")) == (["Ada", "Cy"], None)


def test_a_page_that_reconnects_into_a_rematch_is_not_rated():
    table = finished_with(Ada=SURE)
    table.control("rematch", sender="Ada", host_token=None)
    table.tick(3)
    assert table.join("Bo", player_key="Bo", rating=SURE, token="lapsed")["rated"] is False


def test_a_program_stays_for_a_rematch_that_it_did_not_ask_for_unrated():
    table = Table("public", generations=400)
    for name in "Ada", "Bot":
        table.join(name, player_key=name, rating=SURE, bot=name == "Bot")
    table.tick(3)
    assert result(table)["Bot"]["rating"]
    table.control("rematch", sender="Ada", host_token=None)
    table.tick(3)
    assert result(table)["Bot"]["rating"] is None
