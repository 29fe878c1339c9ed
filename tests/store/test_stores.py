"""The store's interface, against both stores."""

import asyncio
from contextlib import aclosing

import pytest

from multilife.cluster.redis import RedisCluster
from multilife.settings import Settings
from multilife.store.base import LeaseLost, Saved
from multilife.store.opening import open_store
from multilife.web.services import Services
from tests.store.rooms import commit, whole


def test_a_room_comes_back_as_it_was_added_and_is_never_added_twice(run):
    async def test(store):
        await store.add("a", Saved(b"other", 1.0, b"h", checkpoint=b"c"))
        assert await store.load("a") == whole()
        assert (await store.load("a", whole=False)).journal == []
        assert await store.load("b") is None

    run(test)


def test_a_journal_grows_until_a_checkpoint_clears_it(run):
    async def test(store):
        await commit(store, Saved(b"p2", 200.0, journal=[b"second", b"third"]))
        saved = await store.load("a")
        assert (saved.progress, saved.header) == (b"p2", b"header")
        assert saved.journal == [b"first", b"second", b"third"]
        await commit(store, Saved(b"p3", 300.0, b"new", checkpoint=b"c", journal=[b"4"]))
        saved = await store.load("a")
        assert (saved.header, saved.checkpoint, saved.journal) == (b"new", b"c", [b"4"])

    run(test)


def test_a_room_moves_between_listings(run):
    async def test(store):
        await store.add("b", whole(listing="listed"))
        await commit(store, Saved(b"p2", 200.0, b"h", "public"))
        assert list(await store.in_listing("public", 9)) == ["a"]
        await commit(store, Saved(b"p3", 300.0, b"h", "listed"))
        assert await store.in_listing("public", 9) == {}
        listed = await store.in_listing("listed", 9)
        assert [(key, saved.used_at) for key, saved in listed.items()] == [("a", 300), ("b", 100)]

    run(test)


def test_a_replay_is_stored_with_its_change_and_kept_by_use(run):
    async def test(store):
        await commit(store, Saved(b"p2", 200.0, b"h", replay=("r", b"data")))
        await store.add_replay("older", b"x", 150.0)
        assert await store.inventory("replays", 201, 9) == [("older", 150), ("r", 200)]
        assert await store.load_replay("r", used_at=1e6) == b"data"
        assert await store.inventory("replays", 201, 9) == [("older", 150)]
        assert await store.size("replays") == 2

    run(test)


def test_a_deleted_room_cannot_be_written_back_by_its_owner(run):
    async def test(store):
        assert [await store.delete("rooms", "a") for _ in range(2)] == [True, False]
        with pytest.raises(LeaseLost):
            await commit(store, whole())
        assert (await store.load("a"), await store.size("rooms")) == (None, 0)

    run(test)


def test_a_counter_starts_where_it_is_told(run):
    async def test(store):
        assert [await store.count("x", 60, start) for start in (2, 9)] == [3, 4]
        assert await store.count("y", 60) == 1

    run(test)


def test_a_store_closes_quietly_however_soon_after_it_opened(storage, caplog):
    async def main():
        for turns in range(80):
            settings = Settings(**storage)
            services = Services(settings, await open_store(settings))
            for _ in range(turns):
                await asyncio.sleep(0)
            closed, _ = await asyncio.wait([asyncio.create_task(services.close())], timeout=5)
            assert closed, f"it hung when closed {turns} turns of the loop after opening"

    asyncio.run(main())
    assert caplog.text == ""


@pytest.mark.parametrize("storage", ["redis"], indirect=True)
def test_exactly_one_of_many_claims_wins_and_only_its_lease_writes(run):
    async def test(store):
        async with aclosing(RedisCluster(store)) as cluster:
            won = await asyncio.gather(
                *(cluster.claim("a", f"node {n}", str(n)) for n in range(20))
            )
        assert won.count(True) == 1
        for _ in range(2):  # as a retry would
            await store.commit("a", str(won.index(True)), Saved(b"p2", 1.0, journal=[b"once"]))
        with pytest.raises(LeaseLost):
            await store.commit("a", str(won.index(False)), Saved(b"p3", 1.0, journal=[b"never"]))
        assert (await store.load("a")).journal == [b"first", b"once"]

    run(test)


@pytest.mark.parametrize("storage", ["redis"], indirect=True)
def test_a_shared_room_says_when_its_owner_last_spoke(run):
    async def test(store):
        await commit(store, Saved(b"p2", 200.0))
        assert (await store.load("a")).used_at == 200

    run(test)


def test_a_held_value_keeps_out_others_until_it_expires(run):
    async def test(store):
        assert [await store.hold("key", value, 60) for value in "aba"] == ["a", "a", "a"]
        assert (await store.look_up("key"), await store.look_up("other")) == ("a", None)
        await store.hold("key", "a", 0.001)
        async with asyncio.timeout(5):
            while await store.look_up("key"):
                pass
        assert await store.hold("key", "b", 60) == "b"

    run(test)
