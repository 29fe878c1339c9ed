"""The `multilife` command. Each subcommand imports its heaviest parts late."""

import io
import sys

import typer

from multilife.cli import data
from multilife.cli.admin import admin
from multilife.cli.bot import bot
from multilife.cli.league import league
from multilife.cli.serve import serve
from multilife.cli.tournament import tournament
from multilife.cli.watch import watch


def _allow_any_text() -> None:
    """Windows gives a file or a pipe a code page, which lacks our symbols and most names."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="replace")


app = typer.Typer(
    callback=_allow_any_text,
    help="Realtime multiplayer Life: four species on one torus.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, admin, watch, bot, tournament, league):
    app.command()(command)
app.add_typer(data.app, name="data", no_args_is_help=True)
