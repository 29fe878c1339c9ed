import asyncio

import pytest
from websockets.exceptions import ConnectionClosedError

from multilife.settings import Settings
from multilife.store.base import SavedPlayer, SavedRating
from multilife.store.opening import open_store
from multilife.store.sqlite import FILE
from tests.cli.command import multilife
from tests.servers import Redis


def test_an_operator_lists_and_deletes_rooms_beside_the_server(server, connect):
    folder = "--data-dir", server.settings["data_dir"]
    room = server.create_room()
    host = connect(room)
    assert room["id"] in multilife("data", "list", "rooms", *folder).stdout
    assert multilife("data", "delete", "rooms", room["id"], *folder).returncode == 0
    assert host.ask("join", name="late")["type"] == "error"
    with pytest.raises(ConnectionClosedError, match="4404"):
        host.until("nothing")
    again = multilife("data", "delete", "rooms", room["id"], *folder)
    assert (again.returncode, room["id"] in again.stderr) == (1, True)


def test_a_backup_of_a_running_server_can_be_served(server, start_server, connect, tmp_path):
    room = server.create_room()
    host = connect(room)
    host.control("random")
    multilife("data", "backup", tmp_path / FILE, "--data-dir", server.settings["data_dir"])
    assert connect(room, on=start_server(data_dir=tmp_path)).live() == host.live()


def test_a_mistyped_folder_is_not_created(tmp_path):
    result = multilife("data", "list", "replays", "--data-dir", tmp_path / "typo")
    assert "no Multilife data" in result.stderr
    assert not list(tmp_path.iterdir())


def test_players_are_backed_up_copied_to_redis_listed_and_deleted(tmp_path):
    rating = SavedRating(1234, 88.5, 7, 3, False, True)
    player = SavedPlayer(b"record", 86400.0, True, rating, [("later", b"2"), ("earlier", b"1")])
    newcomer = SavedPlayer(b"other", 2 * 86400.0)

    async def add(players):
        await players.add("one", player)
        await players.add("two", newcomer)

    async def load(players):
        return [await players.load(player_id) for player_id in ("one", "two")]

    async def with_players(work, **settings):
        store = await open_store(Settings(**settings))
        try:
            return await work(store.players)
        finally:
            await store.close()

    asyncio.run(with_players(add, data_dir=tmp_path / "data"))
    multilife("data", "backup", tmp_path / FILE, "--data-dir", tmp_path / "data")
    with Redis() as redis:
        copied = multilife("data", "copy-to-redis", redis.url, "--data-dir", tmp_path)
        assert "Copied 2 players." in copied.stdout
        assert asyncio.run(with_players(load, redis=redis.url)) == [player, newcomer]
        assert multilife("data", "delete", "players", "one", "--redis", redis.url).returncode == 0
        listed = multilife("data", "list", "players", "--redis", redis.url)
        assert listed.stdout == "two\t1970-01-03 00:00\n"
        assert redis.client.keys("*one") == []
