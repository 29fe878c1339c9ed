"""Turns a name on the command line into a strategy."""

import runpy
import sys
from pathlib import Path

import typer

from multilife.bots.strategies import STRATEGIES
from multilife.bots.view import Strategy
from multilife.cli.options import STRATEGY_HELP
from multilife.sdk.faults import describe_fault


def load_strategy(name: str) -> Strategy:
    if name in STRATEGIES:
        return STRATEGIES[name]
    file = Path(name)
    if not file.is_file():
        kind = "a file" if file.suffix == ".py" else "a strategy"
        raise typer.BadParameter(f"{name!r} is not {kind}. {STRATEGY_HELP}")
    if (folder := str(file.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # so that it can import the files beside it
    try:
        strategy: Strategy | None = runpy.run_path(name).get("play")
    except (Exception, SystemExit) as error:
        raise typer.BadParameter(describe_fault(error)) from None
    if not callable(strategy):
        raise typer.BadParameter(f"{name} must define a function play(view).")
    return strategy
