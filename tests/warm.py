"""Imported once by the process that test servers and commands are forked from."""

import gc

import multilife.cli
import multilife.web.process.server
from multilife.live.load import offload
from multilife.names import is_rude


async def _start_on_first_use():
    """Few tests need the process for large inputs, which is half the cost of starting a server."""


offload.start_process = _start_on_first_use
offload.NICENESS = 0  # or the other tests would starve it
multilife.web.process.server.warm_up()
is_rude("")
gc.freeze()
