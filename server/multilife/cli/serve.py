from typing import Annotated, Any

import typer
from pydantic import ValidationError

from multilife.refusals import explain
from multilife.settings import Settings


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="The port; 0 picks a free one.", show_default="8000")
    ] = None,
) -> None:
    """Run the server. Every setting is also a MULTILIFE_* environment variable."""
    from multilife.web import server

    server.serve(read_settings(host=host, port=port))


def read_settings(**flags: Any) -> Settings:
    """The environment's settings, overridden by the flags that were given."""
    try:
        return Settings(**{name: flag for name, flag in flags.items() if flag is not None})
    except ValidationError as error:
        raise typer.BadParameter(explain(error)) from None
