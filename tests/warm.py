"""Imported once by the process that test servers are forked from."""

import multilife.cli
import multilife.web.server

multilife.web.server.warm_up()
