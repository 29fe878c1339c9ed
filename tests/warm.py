"""Imported once by the process that test servers and commands are forked from."""

import functools
import gc

import alembic.command  # noqa: F401

from multilife.live.load import offload
from multilife.names import is_rude
from multilife.web.process import server


async def _start_on_first_use():
    """Few tests need the process for large inputs, which is half the cost of starting a server."""


offload.start_process = _start_on_first_use
offload.NICENESS = 0  # or the other tests would starve it
# Each fork then has these done.
server.warm_up = functools.cache(server.warm_up)
server.warm_up(is_hurried=True)
server.create_app = functools.cache(server.create_app)
server.create_app()
is_rude("")
gc.freeze()
