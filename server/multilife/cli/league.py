import json
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from multilife.cli import contests
from multilife.cli.options import STRATEGY_HELP
from multilife.game.settings import RoomSettings
from multilife.printable import printable

ROUNDS_AT_ONCE = 4  # fixed, so that a seed repeats with any number of workers


def league(
    entries: Annotated[
        list[str], typer.Argument(metavar="A B ...", help=f"Any number. {STRATEGY_HELP}")
    ],
    matches: Annotated[int, typer.Option(min=1, max=100_000, help="For each entry.")] = 32,
    seed: contests.Seed = None,
    rule: contests.RuleOption = "fair",
    map_id: contests.MapOption = "open",
    width: contests.Side = None,
    height: contests.Side = None,
    generations: contests.Generations = 1800,
    workers: contests.Workers = None,
    replays: contests.Replays = None,
    as_json: contests.AsJson = False,
) -> None:
    """Rate strategies against each other, on the scale of the eight levels."""
    from multilife.bots.league import League
    from multilife.game.ratings.rating import ANCHORS, LEVELS

    board = {"width": width, "height": height, "generations": generations}
    settings = contests.match_settings(seed, rule=rule, map=map_id, **board)
    table, wins = League(len(entries), settings.seed), [0.0] * (len(entries) + len(LEVELS))
    with contests.refereeing([*entries, *LEVELS], settings, replays, workers) as (
        referee,
        progress,
    ):
        bar = progress.add_task("Playing", total=matches * -(-len(entries) // 2))
        for done in range(0, matches, ROUNDS_AT_ONCE):
            rounds = range(min(ROUNDS_AT_ONCE, matches - done))
            lineups = [lineup for _ in rounds for lineup in table.next_round()]
            for lineup, played in zip(lineups, referee.play(lineups), strict=True):
                for side in played.outcome.winners:
                    wins[lineup[side]] += 1 / len(played.outcome.winners)
                progress.update(bar, advance=1, refresh=True)
            table.add(lineups, [each.outcome.places for each in referee.rounds[-len(lineups) :]])
    rows: list[dict[str, Any]] = [
        {
            "entry": name,
            "rating": r.value,
            "deviation": r.deviation,
            "matches": matches,
            "wins": won,
        }
        for name, r, won in zip(entries, table.ratings, wins, strict=False)
    ]
    rows.sort(key=lambda row: -row["rating"])
    levels = {level: ANCHORS[level] for level in LEVELS}
    if as_json:
        run = {"seed": settings.seed, "settings": settings.describe()}
        results = [played.describe() for played in referee.rounds]
        print(json.dumps(run | {"ratings": rows, "levels": levels, "results": results}))
    else:
        Console().print(_table(rows, levels, settings))


def _table(rows: list[dict[str, Any]], levels: dict[str, int], settings: RoomSettings) -> Table:
    table = Table(
        Column(overflow="fold"), title=f"{rows[0]['matches']:,} matches each, seed {settings.seed}"
    )
    for heading in ("Rating", "95% interval", "Wins"):
        table.add_column(heading, justify="right")
    fixed = [{"entry": level, "rating": rating} for level, rating in levels.items()]
    for row in sorted(rows + fixed, key=lambda row: -row["rating"]):
        name, rating = Text(printable(row["entry"])), str(row["rating"])
        if "deviation" in row:
            margin = f"± {1.96 * row['deviation']:.0f}"
            table.add_row(name, rating, margin, f"{row['wins']:g}", style="bold")
        else:
            table.add_row(name, rating, "fixed", style="dim")
    if settings != RoomSettings(seed=settings.seed):
        table.caption = "The levels were rated in matches with the default settings."
    return table
