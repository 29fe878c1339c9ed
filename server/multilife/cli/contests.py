"""What `tournament` and `league` share."""

import secrets
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.progress import Progress

from multilife.cli.options import entry_errors, plain_errors
from multilife.game.settings import SEEDS, RoomSettings
from multilife.life.rules import Rule
from multilife.maps.catalogue import MAPS
from multilife.refusals import explain

if TYPE_CHECKING:
    from multilife.referee.rounds import Referee

Seed = Annotated[
    int | None,
    typer.Option(min=0, max=SEEDS - 1, help="Repeats a run exactly.", show_default="random"),
]
RuleOption = Annotated[Rule, typer.Option(help="The rule to play under.")]
MapOption = Annotated[str, typer.Option("--map", metavar="ID", help=f"One of {', '.join(MAPS)}.")]
Side = Annotated[int | None, typer.Option(help="In cells.", show_default="to suit the seats")]
Generations = Annotated[int, typer.Option(help="The length of a match.")]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=256, help="Matches to play at once.", show_default="one a core"),
]
Replays = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Save each match here as a replay.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def match_settings(seed: int | None, **flags: Any) -> RoomSettings:
    if flags["map"] not in MAPS:
        raise typer.BadParameter(f"The maps are {', '.join(MAPS)}.", param_hint="--map")
    given = {name: flag for name, flag in flags.items() if flag is not None}
    try:
        return RoomSettings(seed=secrets.randbelow(SEEDS) if seed is None else seed, **given)
    except ValidationError as error:
        raise typer.BadParameter(explain(error)) from None


@contextmanager
def refereeing(
    names: Sequence[str], settings: RoomSettings, replays: Path | None, workers: int | None
) -> Iterator[tuple["Referee", Progress]]:
    from multilife.referee.rounds import Referee

    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    shown = {"transient": True, "disable": not console.is_terminal}
    # Workers are forked while the bar shows, and must not inherit its thread's locks or streams.
    alone = dict.fromkeys(("auto_refresh", "redirect_stdout", "redirect_stderr"), False)
    try:
        with (
            entry_errors(),
            plain_errors(OSError),
            Referee(names, settings, replays, workers, console) as referee,
            Progress(console=console, **cast(Any, shown | alone)) as progress,
        ):
            yield referee, progress
    except BrokenExecutor:
        console.print("A Python bot ended the process that it ran in, or the system killed it.")
        raise typer.Exit(1) from None
