import logging
from typing import Annotated

import typer

from multilife.cli.options import STRATEGY_HELP, entry_errors, plain_errors

URL_HELP = "The room's page, as in http://HOST/r/ROOM. With --play, the server's: http://HOST."
KEY_HELP = "A player's key, to play under. Without one, --play makes a player and prints its key."


def bot(
    url: Annotated[str, typer.Argument(metavar="URL", help=URL_HELP)],
    strategy: Annotated[str, typer.Option(metavar="NAME", help=STRATEGY_HELP)] = "normal",
    name: Annotated[
        str | None, typer.Option(help="What others see.", show_default="the strategy's name")
    ] = None,
    once: Annotated[bool, typer.Option("--once", help="Leave after the first result.")] = False,
    rated: Annotated[bool, typer.Option("--play", help="Press Play, for rated matches.")] = False,
    key: Annotated[str | None, typer.Option(envvar="MULTILIFE_KEY", help=KEY_HELP)] = None,
) -> None:
    """Take a seat in a room and play, or press Play for rated matches."""
    from multilife.live.warm_up import warm_up
    from multilife.referee.entries import loaded, short_names
    from multilife.sdk import RoomError, play
    from multilife.sdk.rated import Server

    logging.basicConfig(format="%(message)s")
    logging.getLogger("multilife.sdk").setLevel(logging.INFO)
    [own_name], key = short_names([strategy]), key and key.strip()
    with entry_errors(), loaded(strategy) as function, plain_errors(RoomError):
        warm_up()
        if not rated:
            play(url, function, name or own_name, once=once, key=key)
            return
        server = Server(url)
        if not key:
            key = server.new_player(name or own_name)
            typer.echo(f"This bot is a new player. To keep its rating, next time add --key={key}")
        elif name:
            server.rename(key, name)
        server.play_rated(function, key, once=once)
