import logging
from pathlib import Path
from typing import Annotated

import typer

from multilife.cli.options import STRATEGY_HELP, RoomUrl, plain_errors


def bot(
    room_url: RoomUrl,
    strategy: Annotated[str, typer.Option(metavar="NAME", help=STRATEGY_HELP)] = "normal",
    name: Annotated[
        str | None, typer.Option(help="What others see.", show_default="the strategy's name")
    ] = None,
    once: Annotated[bool, typer.Option("--once", help="Leave after the first result.")] = False,
) -> None:
    """Take a seat in a room and play."""
    from multilife.cli.strategies import load_strategy
    from multilife.live.warm_up import warm_up
    from multilife.sdk import RoomError, play

    logging.basicConfig(format="%(message)s")
    logging.getLogger("multilife.sdk").setLevel(logging.INFO)
    function = load_strategy(strategy)
    warm_up()
    with plain_errors(RoomError):
        play(room_url, function, name or Path(strategy).stem[:24], once=once)
