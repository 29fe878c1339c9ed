"""The `multilife` command."""

from typing import Annotated, Any

import typer
from pydantic import ValidationError

from multilife.game.refusals import explain
from multilife.settings import Settings

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Realtime multiplayer Life: four species on one torus."""


@app.command()
def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="The port; 0 picks a free one.", show_default="8000")
    ] = None,
) -> None:
    """Run the server. Every setting is also a MULTILIFE_* environment variable."""
    from multilife.web import server  # numba is slow to import, and --help should not wait

    flags: dict[str, Any] = {"host": host, "port": port}
    try:
        settings = Settings(**{name: flag for name, flag in flags.items() if flag is not None})
    except ValidationError as error:
        raise typer.BadParameter(explain(error)) from None
    server.serve(settings)
