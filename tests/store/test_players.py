"""Players as they are stored, on both databases."""

import time

import pytest
from sqlalchemy import select

from multilife.game.ratings.rating import Rating
from multilife.game.tokens import player_id
from multilife.live.players import LISTED_HOSTED, LISTED_JOINED
from multilife.live.sweeper import sweep
from multilife.settings import Settings
from multilife.store import schema
from multilife.store.copying import sizes_of
from multilife.store.faults import RatingsMoved
from multilife.store.queries import classes, inventory, pupils, results
from multilife.store.queries.results import RatingChange
from tests.store.rooms import add, commit, finish

KEY, HOST_TOKEN = "0123456789abcdef" * 2, "fedcba9876543210" * 2
ID = player_id(KEY)
DAY = 86400


async def replays(services, key=KEY):
    return [match["replay"] for match in (await services.players.profile(ID, key))["matches"]]


def everything(db):
    return {table.name: db.execute(select(table)).all() for table in schema.metadata.sorted_tables}


def test_a_match_is_credited_only_to_players_who_exist(run):
    async def test(services):
        await services.players.add(KEY, "Ada")
        await finish(services, "first", "forgotten", ID, kind="public")
        await finish(services, "second", ID)
        assert await replays(services) == ["second", "first"]
        assert await replays(services, key=None) == ["first"]
        await services.database.write(inventory.remove, "replays", "second")
        assert await replays(services) == [None, "first"]

    run(test)


def test_a_result_from_a_rating_that_has_moved_stores_nothing(run):
    async def test(services):
        await services.players.add(KEY, "Ada")
        won = RatingChange(Rating(), Rating(1200, 250), 3, False)
        await finish(services, "first", ID, rated=won)
        with pytest.raises(RatingsMoved) as moved:
            await finish(services, "second", ID, rated=won)
        assert (moved.value.ratings, await replays(services)) == ({ID: won.after}, ["first"])

    run(test)


def test_playing_pushes_out_no_hosts_key_and_none_is_stored_in_the_clear(run):
    async def test(services):
        players = services.players
        ada = await players.identify(KEY, await players.add(KEY, "Ada"))
        hosted = [f"hosted {n}" for n in range(LISTED_HOSTED + 1)]
        joined = [f"joined {n}" for n in range(LISTED_JOINED + 1)]
        for room in hosted:
            await add(services, room)
            await players.keep_host_token(ada, room, HOST_TOKEN)
        for room in [*joined, "hosted 1"]:
            await add(services, room)
            await players.admit(KEY, room)
        assert list((await players.rooms(ada)).items()) == [
            ("hosted 1", HOST_TOKEN),
            *((room, None) for room in joined[:0:-1]),
            *((room, HOST_TOKEN) for room in hosted[:1:-1]),
        ]
        assert await players.host_token(ada, "hosted 0") == HOST_TOKEN, "unlisted, not lost"
        stored = repr(await services.database.read(everything))
        assert not any(s in stored for s in (KEY, HOST_TOKEN, HOST_TOKEN.encode().hex()))

    run(test)


async def populate(services):
    """Ada has a match, a teacher has a class with a pupil, and two have done less."""
    for key in KEY, "teacher", "pupil", "sitter", "idle":
        await services.players.add(key, f"{key}'s name")
    await finish(services, "match", ID)
    await add(services, "unused", used_at=time.time(), empty=True)
    await add(services, "cleared", used_at=time.time(), empty=False)
    await commit(services, "cleared", used_at=time.time(), empty=True)
    await services.players.admit("sitter", "a")
    made = {"id": "class", "title": "7b"}, player_id("teacher"), ["first-birth"], time.time(), 9
    await services.database.write(classes.add, *made)
    await services.database.write(pupils.enrol, "class", player_id("pupil"), "Sam", time.time())


@pytest.mark.parametrize(
    ("settings", "days", "left"),
    [
        ({}, 89, (3, 1, 5, 1)),
        ({}, 10_000, (2, 1, 4, 1)),
        ({"keep_days": 30}, 10_000, (0, 0, 3, 1)),
        ({"keep_days": 30, "keep_player_days": 730}, 729, (0, 0, 3, 1)),
        ({"keep_days": 30, "keep_player_days": 730}, 731, (0, 0, 0, 0)),
    ],
)
def test_age_takes_only_what_is_empty_unless_the_host_asks(run, settings, days, left):
    async def test(services):
        await populate(services)
        await sweep(services.database, Settings(**settings), time.time() + days * DAY)
        rows, sizes = [await services.database.read(query) for query in (everything, sizes_of)]
        kinds = "rooms", "replays", "players", "classes"
        assert tuple(len(rows[kind]) for kind in kinds) == tuple(map(sizes.get, kinds)) == left

    run(test)


def test_a_teacher_takes_their_pupils_names_with_them(run):
    async def test(services):
        await populate(services)
        assert "Sam" in repr(await services.database.read(everything))
        await services.database.write(inventory.remove, "players", player_id("teacher"))
        assert "Sam" not in repr(await services.database.read(everything))
        assert await services.database.read(inventory.size, "classes") == 0

    run(test)


def test_the_leaderboard_has_programs_apart_and_nobody_hidden_forgotten_or_new(run):
    async def test(services):
        read, write = services.database.read, services.database.write
        entrants = ("Ada", 5, 9), ("Bo", 5, 20), ("Cy", 4, 99), ("Program", 5, 1), ("Rude", 5, 50)
        for name, matches, gain in entrants:
            await services.players.add(name, name)
            for n in range(matches):
                before, after = (Rating(1000 + gain * count, 100) for count in (n, n + 1))
                rated = RatingChange(before, after, 0, name == "Program" and n == 0)
                await finish(services, f"{name} {n}", player_id(name), rated=rated)

        async def board(programs=False):
            return [
                (row["name"], row["rating"]) for row in await read(results.leaders, programs, 9)
            ]

        assert await board(programs=True) == [("Program", 1005)]
        assert await write(results.hide, player_id("Rude"), True)
        assert not await write(results.hide, "nobody", True)
        more = RatingChange(Rating(1250, 100), Rating(1251, 100), 0, False)
        await finish(services, "more", player_id("Rude"), rated=more)
        assert await board() == [("Bo", 1100), ("Ada", 1045)]
        await write(inventory.remove, "players", player_id("Bo"))
        await write(results.hide, player_id("Rude"), False)
        assert await board() == [("Rude", 1251), ("Ada", 1045)]

    run(test)
