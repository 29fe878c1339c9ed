import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from multilife.cli import contests
from multilife.cli.options import STRATEGY_HELP
from multilife.game.settings import RoomSettings
from multilife.life.rules import SPECIES_NAMES
from multilife.printable import printable

if TYPE_CHECKING:
    from multilife.bots.tournament import Standings


def tournament(
    entries: Annotated[
        list[str],
        typer.Argument(metavar="A [B C D]", help=f"One to four strategies. {STRATEGY_HELP}"),
    ],
    matches: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    bots: Annotated[
        str, typer.Option(metavar="NAME", help="Who plays the sides that are left, or none.")
    ] = "normal",
    seed: contests.Seed = None,
    rule: contests.RuleOption = "fair",
    map_id: contests.MapOption = "open",
    species: Annotated[int, typer.Option(help="4, or 2 for a duel.")] = 4,
    team_size: Annotated[int, typer.Option(help="The seats that each entry plays.")] = 1,
    width: contests.Side = None,
    height: contests.Side = None,
    generations: contests.Generations = 1800,
    tick_ms: Annotated[int, typer.Option(help="A bot gets at most two turns a second.")] = 100,
    workers: contests.Workers = None,
    replays: contests.Replays = None,
    as_json: contests.AsJson = False,
) -> None:
    """Play up to four strategies against each other, shuffling their seats."""
    from multilife.bots.tournament import interval, tally

    shape = {"species": species, "team_size": team_size, "width": width, "height": height}
    pace = {"generations": generations, "tick_ms": tick_ms}
    settings = contests.match_settings(seed, rule=rule, map=map_id, **shape, **pace)
    if len(entries) > species:
        many = f"A match has {species} sides, and that is {len(entries)} entries."
        raise typer.BadParameter(f"{many} `multilife league` takes any number.")
    entries += [bots] * (species - len(entries))
    with contests.refereeing(entries, settings, replays, workers) as (referee, progress):
        bar = progress.add_task("Playing", total=matches)
        for _ in referee.play([range(species)] * matches):
            progress.update(bar, advance=1, refresh=True)
    standings = tally([played.outcome for played in referee.rounds])
    if as_json:
        run = {"entries": entries, "rule": rule, "seed": settings.seed, **asdict(standings)}
        run["intervals_by_entry"] = [interval(w, matches) for w in standings.wins_by_entry]
        run["intervals_by_species"] = [interval(w, matches) for w in standings.wins_by_species]
        run["settings"] = settings.describe()
        run["results"] = [played.describe() for played in referee.rounds]
        print(json.dumps(run))
    else:
        Console().print(_table(entries, settings, standings))


def _table(entries: list[str], settings: RoomSettings, standings: "Standings") -> Table:
    from multilife.bots.tournament import interval

    matches = standings.matches

    def rate(wins: float) -> list[str]:
        low, high = interval(wins, matches)
        return [f"{wins:g}", f"{wins / matches:.1%}", f"{low:.1%} to {high:.1%}"]

    title = f"{matches:,} matches, rule {settings.rule}, seed {settings.seed}"
    title += f", on {settings.terrain.title}" if settings.terrain else ""
    table = Table(Column(overflow="fold"), title=title)
    for heading in ("Wins", "Rate", "95% interval", "Score" if settings.has_hills else "Ground"):
        table.add_column(heading, justify="right")
    area = settings.width * settings.height
    for n, entry in enumerate(entries):
        ground = f"{standings.ground_by_entry[n] / area:.1%}"
        figure = f"{standings.score_by_entry[n]:,.0f}" if settings.has_hills else ground
        table.add_row(Text(printable(entry)), *rate(standings.wins_by_entry[n]), figure)
    table.add_section()
    for species in settings.teams:
        wins = standings.wins_by_species[species - 1]
        table.add_row(f"playing {SPECIES_NAMES[species - 1]}", *rate(wins))
    return table
