import json
import secrets
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from multilife.game.settings import SEEDS, RoomSettings
from multilife.life.rules import SPECIES_NAMES, Rule

if TYPE_CHECKING:
    from multilife.bots.tournament import Result, Standings

STRATEGY_HELP = (
    "Each is easy, normal, hard, hopper, hard:PATTERN or spam:PATTERN, where PATTERN is a library "
    "id such as glider."
)

Entries = tuple[str, str, str, str]


def tournament(
    entries: Annotated[
        Entries,
        typer.Argument(
            metavar="A B C D",
            help=f"Four strategies. {STRATEGY_HELP}",
        ),
    ],
    matches: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=SEEDS - 1, help="Repeats a run exactly.", show_default="random"),
    ] = None,
    rule: Annotated[Rule, typer.Option(help="The rule to play under.")] = "fair",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play four strategies against each other on every core, shuffling their seats."""
    from multilife.bots.strategies import STRATEGIES
    from multilife.bots.tournament import interval, tally

    for entry in entries:
        if entry not in STRATEGIES:
            raise typer.BadParameter(f"{entry!r} is not a strategy. {STRATEGY_HELP}")
    settings = RoomSettings(rule=rule, seed=secrets.randbelow(SEEDS) if seed is None else seed)
    standings = tally(_play_all(entries, settings, matches))
    if as_json:
        intervals = {
            "intervals_by_entry": [interval(w, matches) for w in standings.wins_by_entry],
            "intervals_by_species": [interval(w, matches) for w in standings.wins_by_species],
        }
        run = {"entries": entries, "rule": rule, "seed": settings.seed}
        print(json.dumps(run | asdict(standings) | intervals))
    else:
        Console().print(_table(entries, settings, standings))


def _play_all(entries: Entries, settings: RoomSettings, matches: int) -> Iterator["Result"]:
    console = Console(stderr=True)
    pool = ProcessPoolExecutor()
    try:
        results = pool.map(partial(_play, entries, settings), range(matches))
        hidden = not console.is_terminal
        yield from track(
            results, "Playing", matches, console=console, transient=True, disable=hidden
        )
    finally:
        pool.shutdown(cancel_futures=True)


def _play(entries: Entries, settings: RoomSettings, number: int) -> "Result":
    from multilife.bots.strategies import STRATEGIES
    from multilife.bots.tournament import play_round

    return play_round([STRATEGIES[entry] for entry in entries], settings, number)


def _table(entries: Entries, settings: RoomSettings, standings: "Standings") -> Table:
    from multilife.bots.tournament import interval

    matches = standings.matches

    def rate(wins: float) -> list[str]:
        low, high = interval(wins, matches)
        return [f"{wins:g}", f"{wins / matches:.1%}", f"{low:.1%} to {high:.1%}"]

    title = f"{matches:,} matches, rule {settings.rule}, seed {settings.seed}"
    table = Table("", title=title)
    for heading in ("Wins", "Rate", "95% interval", "Ground"):
        table.add_column(heading, justify="right")
    area = settings.width * settings.height
    for n, entry in enumerate(entries):
        ground = f"{standings.ground_by_entry[n] / area:.1%}"
        table.add_row(Text(entry), *rate(standings.wins_by_entry[n]), ground)
    table.add_section()
    for name, wins in zip(SPECIES_NAMES, standings.wins_by_species, strict=True):
        table.add_row(f"playing {name}", *rate(wins))
    return table
