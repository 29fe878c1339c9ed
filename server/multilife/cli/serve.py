from typing import Annotated

import typer

from multilife.cli.options import DatabaseUrl, DataDir, RedisUrl, plain_errors, read_settings


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="The address to listen on; :: is all of them.", show_default="127.0.0.1"),
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="The port; 0 picks a free one.", show_default="8000")
    ] = None,
    data_dir: DataDir = None,
    database: DatabaseUrl = None,
    redis: RedisUrl = None,
) -> None:
    """Run the server. Every setting is also a MULTILIFE_* environment variable."""
    from multilife.web.process import garbage

    garbage.collect_seldom()

    from multilife.live.load import compiling

    if not compiling.is_compiled():
        typer.echo(
            "Compiling the game's engine for this computer. That takes some seconds.", err=True
        )
        compiling.start()

    from multilife.web.process import server

    with plain_errors():
        place = {"data_dir": data_dir, "database": database, "redis": redis}
        server.serve(read_settings(host=host, port=port, **place))
