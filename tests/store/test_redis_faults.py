"""A Redis that answers, and still will not do what is asked."""

import asyncio
from contextlib import aclosing

import pytest

from multilife.cluster.redis import RedisCluster
from multilife.settings import Settings
from multilife.store.base import Full, Saved, Unavailable, Unusable
from multilife.store.opening import open_store
from tests.servers import Redis
from tests.store.rooms import whole


@pytest.fixture
def redis():
    with Redis() as redis:
        yield redis


def opened(url, exclusive=True):
    return open_store(Settings(redis=url), exclusive)


def refusal_of(url):
    with pytest.raises(Unusable) as refusal:
        asyncio.run(opened(url))
    return str(refusal.value)


def test_a_full_redis_stops_running_rooms_and_can_be_opened_read_and_emptied(redis, caplog):
    async def main():
        store = await opened(redis.url)
        await store.add("a", whole())
        await store.add_replay("r", b"data", 1.0)
        async with aclosing(RedisCluster(store)) as cluster:
            await cluster.claim("a", "node", "lease")
        redis.client.config_set("maxmemory", 1)
        for _ in range(2):
            with pytest.raises(Full, match="Redis is full"):
                await store.commit("a", "lease", Saved(b"p2", 1.0, journal=[b"more"]))
            assert (await store.load("a")).journal == [b"first"]
            assert await store.load_replay("r", used_at=2.0) == b"data"
        assert [record.levelname for record in caplog.records] == ["ERROR"]

        server, command = await opened(redis.url), await opened(redis.url, exclusive=False)
        with pytest.raises(Full):
            await server.check()
        assert await command.delete("rooms", "a")
        assert await command.delete("replays", "r")
        assert await command.load("a") is None
        redis.client.config_set("maxmemory", 0)
        await store.check()
        assert caplog.messages[-1] == "Redis works again."
        for each in (store, server, command):
            await each.close()

    asyncio.run(main())


def test_a_user_who_lacks_rights_is_told_which_at_the_start_and_by_the_check(redis):
    def allow(*rules):
        redis.client.execute_command("ACL", "SETUSER", "life", *rules)

    async def lose_channels():
        store = await opened(url)
        allow("resetchannels")
        with pytest.raises(Unavailable, match="channels"):
            await store.check()
        await store.close()

    url = redis.url.replace("//", "//life:a%2Fb@")
    allow("on", ">a/b", "~multilife:*", "+@all", "&multilife:*")
    asyncio.run(lose_channels())
    assert "no right to the channels multilife:*" in refusal_of(url)
    allow("&multilife:*", "-subscribe")
    assert "subscribe" in refusal_of(url)
    assert "user name or password" in refusal_of(url.replace("%2F", ""))


@pytest.mark.parametrize("password", ["sec/ret", "sec?ret", "sec#ret", "[sec]ret", "s@sec/ret"])
def test_a_password_that_breaks_the_url_is_never_printed(redis_server, password):
    message = refusal_of(redis_server.url.replace("//", f"//:{password}@"))
    assert ("%2F" in message, "sec" in message, "ret" in message) == (True, False, False)


def test_a_password_that_starts_like_a_port_is_not_taken_for_one(redis_server):
    assert "%2F" in refusal_of(f"{redis_server.url}/rest@127.0.0.1:{redis_server.port}")
