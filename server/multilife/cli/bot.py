import logging
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from multilife.cli.options import STRATEGY_HELP, entry_errors, plain_errors
from multilife.game.tokens import player_id

URL_HELP = "The room's page, as in http://HOST/r/ROOM. With --play, the server's: http://HOST."
KEY_FILE_HELP = (
    "A file with the key of the player to play under. If there is no such file, --play makes a "
    "player and saves its key there. Or set MULTILIFE_KEY."
)
OWNER_ONLY = 0o600


def bot(
    url: Annotated[str, typer.Argument(metavar="URL", help=URL_HELP)],
    strategy: Annotated[str, typer.Option(metavar="NAME", help=STRATEGY_HELP)] = "normal",
    name: Annotated[
        str | None, typer.Option(help="What others see.", show_default="the strategy's name")
    ] = None,
    once: Annotated[bool, typer.Option("--once", help="Leave after the first result.")] = False,
    rated: Annotated[bool, typer.Option("--play", help="Press Play, for rated matches.")] = False,
    maps: Annotated[bool, typer.Option("--maps", help="With --play, play on maps too.")] = False,
    key_file: Annotated[Path | None, typer.Option(metavar="FILE", help=KEY_FILE_HELP)] = None,
    # Hidden, since the process list and the shell's history would show it.
    key: Annotated[str | None, typer.Option(envvar="MULTILIFE_KEY", hidden=True)] = None,
) -> None:
    """Take a seat in a room and play, or press Play for rated matches."""
    from multilife.live.load.warm_up import warm_up
    from multilife.referee.entries import loaded, short_names
    from multilife.sdk import RoomError, play
    from multilife.sdk.rated import Server

    logging.basicConfig(format="%(message)s")
    logging.getLogger("multilife.sdk").setLevel(logging.INFO)
    if key_file:
        key = _read_key(key_file, may_be_new=rated)
    [own_name], key = short_names([strategy]), key and key.strip()
    with entry_errors(), loaded(strategy) as function, plain_errors(RoomError, PermissionError):
        warm_up()
        if not rated:
            play(url, function, name or own_name, once=once, key=key)
            return
        server = Server(url)
        if not key:
            key = server.new_player(name or own_name)
            typer.echo(f"This bot is a new player. {_keep_key(key, key_file)}")
        elif name:
            server.rename(key, name)
        server.play_rated(function, key, once=once, maps=maps)


def _read_key(file: Path, may_be_new: bool) -> str:
    """A file for a new key is made now, so that no player is made whose key cannot be kept."""
    try:
        if may_be_new and not file.exists():
            file.touch(OWNER_ONLY)
        key = file.read_text("utf-8-sig", "replace").strip()
        if may_be_new and not key:
            file.chmod(OWNER_ONLY)
    except OSError as error:
        raise typer.BadParameter(f"{file}: {error.strerror}.", param_hint="--key-file") from None
    if not (key or may_be_new):
        raise typer.BadParameter(f"{file} is empty.", param_hint="--key-file")
    return key


def _keep_key(key: str, file: Path | None) -> str:
    """Says where it is. It is never printed, since a bot's output tends to end up in logs."""
    if file:
        file.write_text(f"{key}\n", "utf-8")
        return f"Its key is saved in {file}."
    folder = user_data_path("multilife-bots", appauthor=False, ensure_exists=True)
    (file := folder / f"{player_id(key)}.key").touch(OWNER_ONLY)
    return f"{_keep_key(key, file)} To keep its rating, give that as --key-file."
