"""Commands for a server's host. All but `restore` and `copy` can run beside the server."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from multilife.cli.options import DatabaseUrl, DataDir, RedisUrl, plain_errors, read_settings
from multilife.refusals import Unusable
from multilife.settings import Settings

Kind = Annotated[
    Literal["rooms", "replays", "players", "puzzles", "classes", "maps"], typer.Argument()
]

app = typer.Typer(help="List, delete, back up, restore and move what is stored.")


@app.command("list")
def list_stored(
    kind: Kind, data_dir: DataDir = None, database: DatabaseUrl = None, redis: RedisUrl = None
) -> None:
    """Print each id and when it was last used (UTC), the oldest first."""
    from multilife.store.backups import last_uses

    with plain_errors():
        for key, used_at in last_uses(place_of(data_dir, database, redis), kind):
            print(key, time.strftime("%Y-%m-%d %H:%M", time.gmtime(used_at)), sep="\t")


@app.command()
def delete(
    kind: Kind,
    ids: list[str],
    data_dir: DataDir = None,
    database: DatabaseUrl = None,
    redis: RedisUrl = None,
) -> None:
    """Delete these for good, and all that a player made with them.

    A room in use closes within a minute.
    """
    from multilife.store.queries import inventory

    with plain_errors():
        missing = write(
            place_of(data_dir, database, redis),
            lambda db: [key for key in ids if not inventory.remove(db, kind, key)],
        )
        if missing:
            raise Unusable(f"These are not among the {kind}: {', '.join(map(repr, missing))}.")


@app.command()
def hide(
    player: str,
    undo: Annotated[bool, typer.Option("--undo", help="Put the player back.")] = False,
    data_dir: DataDir = None,
    database: DatabaseUrl = None,
    redis: RedisUrl = None,
) -> None:
    """Take a player off the leaderboard, by the id in their profile's address."""
    from multilife.store.queries import results

    with plain_errors():
        settings = place_of(data_dir, database, redis)
        if not write(settings, lambda db: results.hide(db, player, not undo)):
            raise Unusable(f"No player has the id {player!r}.")


@app.command()
def backup(file: Path, data_dir: DataDir = None, database: DatabaseUrl = None) -> None:
    """Write all the data to one file, which takes the place of an earlier backup."""
    from multilife.store.backups import back_up

    with plain_errors(OSError):
        back_up(place_of(data_dir, database), file)


@app.command()
def restore(file: Path, data_dir: DataDir = None, database: DatabaseUrl = None) -> None:
    """Put a backup in a stopped node's data folder, or in an empty PostgreSQL database.

    The data that a folder had is kept beside it.
    """
    from multilife.store import backups

    with plain_errors():
        kept = backups.restore(place_of(data_dir, database), file)
    print(f"Restored {file}.")
    if kept:
        print(f"The data that it replaced is kept as {kept}.")


@app.command()
def copy(url: str, data_dir: DataDir = None) -> None:
    """Copy a stopped node's data folder into an empty PostgreSQL database."""
    from multilife.store.backups import copy_into

    with plain_errors():
        counts = copy_into(read_settings(data_dir=data_dir, database=url).data_dir, url)
    print(f"Copied {', '.join(f'{kind}: {count:,}' for kind, count in counts.items())}.")


def place_of(data_dir: Path | None, database: str | None, redis: str | None = None) -> Settings:
    """A folder that is named on the command line comes before a database in the environment."""
    if data_dir and not (database or redis):
        database = redis = ""
    return read_settings(data_dir=data_dir, database=database, redis=redis)


def write(settings: Settings, query: Callable[[Any], Any]) -> Any:
    from multilife.store.opening import open_database, reading

    async def main() -> Any:
        async with open_database(settings, is_server=False) as database:
            return await database.write(query)

    with reading(settings):  # it refuses a place with no data, which opening would fill
        pass
    return asyncio.run(main())
