import json
import secrets
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from multilife.cli.options import STRATEGY_HELP, plain_errors
from multilife.game.settings import SEEDS, RoomSettings
from multilife.life.rules import SPECIES_NAMES, Rule

if TYPE_CHECKING:
    from multilife.bots.tournament import Outcome, Standings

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
    replays: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each match here as a replay.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play four strategies against each other on every core, shuffling their seats."""
    from multilife.bots.tournament import interval, tally
    from multilife.cli.strategies import load_strategy

    with redirect_stdout(sys.stderr):
        for entry in entries:
            load_strategy(entry)
    if replays:
        with plain_errors(OSError):
            replays.mkdir(parents=True, exist_ok=True)
    settings = RoomSettings(rule=rule, seed=secrets.randbelow(SEEDS) if seed is None else seed)
    standings = tally(_play_all(entries, settings, matches, replays))
    if as_json:
        intervals = {
            "intervals_by_entry": [interval(w, matches) for w in standings.wins_by_entry],
            "intervals_by_species": [interval(w, matches) for w in standings.wins_by_species],
        }
        run = {"entries": entries, "rule": rule, "seed": settings.seed}
        print(json.dumps(run | asdict(standings) | intervals))
    else:
        Console().print(_table(entries, settings, standings))


def _play_all(
    entries: Entries, settings: RoomSettings, matches: int, replays: Path | None
) -> Iterator["Outcome"]:
    from multilife.cli.rounds import play_guarded
    from multilife.live.warm_up import warm_up

    warm_up()  # compiling must not count as a bot's thinking
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    faults: Counter[str] = Counter()
    pool = ProcessPoolExecutor(initializer=warm_up)
    try:
        rounds = pool.map(partial(play_guarded, entries, settings, replays), range(matches))
        hidden = not console.is_terminal
        bar = track(rounds, "Playing", matches, console=console, transient=True, disable=hidden)
        for result, its_faults in bar:
            faults += its_faults
            yield result
    finally:
        pool.shutdown(cancel_futures=True)
    for fault, count in faults.most_common(10):
        console.print(f"{fault} ({count:,}×)")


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
