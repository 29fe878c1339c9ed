"""An operator's commands. All but `copy-to-redis` can run beside the server."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, get_args

import typer

from multilife.cli.options import DataDir, RedisUrl, plain_errors, read_settings
from multilife.settings import Settings
from multilife.store.base import Documents, Store, Table, Unusable
from multilife.store.opening import open_store
from multilife.store.sqlite import FILE, SqliteStore

EVERYTHING = float("inf"), 2**31

app = typer.Typer(help="List, delete, back up and move what is stored.")


@app.command("list")
def list_stored(
    table: Annotated[Table, typer.Argument()], data_dir: DataDir = None, redis: RedisUrl = None
) -> None:
    """Print each id and when it was last used (UTC), the oldest first."""

    async def work(store: Store) -> None:
        for key, used_at in await store.inventory(table, *EVERYTHING):
            print(key, time.strftime("%Y-%m-%d %H:%M", time.gmtime(used_at)), sep="\t")

    _with_store(read_settings(data_dir=data_dir, redis=redis), work)


@app.command()
def delete(
    table: Annotated[Table, typer.Argument()],
    ids: list[str],
    data_dir: DataDir = None,
    redis: RedisUrl = None,
) -> None:
    """Delete these for good. A room in use closes within a minute."""

    async def work(store: Store) -> None:
        if missing := [key for key in ids if not await store.delete(table, key)]:
            raise Unusable(f"These are not among the {table}: {', '.join(map(repr, missing))}.")

    _with_store(read_settings(data_dir=data_dir, redis=redis), work)


@app.command()
def hide(
    player: str,
    undo: Annotated[bool, typer.Option("--undo", help="Put the player back.")] = False,
    data_dir: DataDir = None,
    redis: RedisUrl = None,
) -> None:
    """Take a player off the leaderboard, by the id in their profile's address."""

    async def work(store: Store) -> None:
        if not await store.players.hide(player, not undo):
            raise Unusable(f"No player with a rating has the id {player!r}.")

    _with_store(read_settings(data_dir=data_dir, redis=redis), work)


@app.command()
def backup(file: Path, data_dir: DataDir = None) -> None:
    """Write a single node's data to a new file."""

    async def work(store: Store) -> None:
        assert isinstance(store, SqliteStore)
        await store.back_up(file)

    with plain_errors(OSError):
        file.touch(0o600, exist_ok=False)  # it holds every room's id, which is its invitation
    _with_store(_single_node(data_dir), work)


@app.command()
def copy_to_redis(url: str, data_dir: DataDir = None) -> None:
    """Copy a stopped node's data into Redis. Rooms and players that are there are left alone."""

    async def work(source: Store) -> None:
        target = await open_store(read_settings(redis=url))
        stored = {table: await source.inventory(table, *EVERYTHING) for table in get_args(Table)}
        rooms, replays, players = stored["rooms"], stored["replays"], stored["players"]
        for table in get_args(Documents):
            for key, used_at in stored[table]:
                for data in (await source.puzzles.load(table, [key])).values():
                    await target.puzzles.add(table, key, data, used_at)
        for room_id, _ in rooms:
            if saved := await source.load(room_id):
                await target.add(room_id, saved)
        for replay_id, used_at in replays:
            if replay := await source.load_replay(replay_id):
                await target.add_replay(replay_id, replay, used_at)
        for player_id, _ in players:
            if player := await source.players.load(player_id):
                await target.players.add(player_id, player)
            for sheet in await source.puzzles.sheets_of(player_id):
                for entry in (await source.puzzles.entries_of(player_id, [sheet])).values():
                    await target.puzzles.replace(sheet, player_id, b"", entry)
        await target.close()
        print(f"Copied {len(rooms):,} rooms and {len(replays):,} replays.")
        if players:
            print(f"Copied {len(players):,} players.")

    _with_store(_single_node(data_dir), work, exclusive=True)


def _single_node(data_dir: Path | None) -> Settings:
    return read_settings(data_dir=data_dir).model_copy(update={"redis": None})


def _with_store(
    settings: Settings, work: Callable[[Store], Awaitable[None]], exclusive: bool = False
) -> None:
    async def main() -> None:
        if not settings.redis and not (settings.data_dir / FILE).exists():
            raise Unusable(f"There is no Multilife data in {settings.data_dir}.")
        store = await open_store(settings, exclusive)
        try:
            await work(store)
        finally:
            await store.close()

    with plain_errors():
        asyncio.run(main())
