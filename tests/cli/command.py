import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.forks import MAIN, Fork
from tests.servers import COMMAND


def multilife(*arguments):
    """Runs a command to its end, in a fork."""
    with forked(*arguments) as (fork, log):
        printed = fork.stdout.read()
        return subprocess.CompletedProcess(fork.args, fork.wait(), printed, log.read())


@contextmanager
def forked(*arguments):
    """A command that starts at once on a busy machine, and the file that has its errors."""
    with tempfile.NamedTemporaryFile("r") as log:
        fork = Fork(MAIN, *map(str, arguments), env=dict(os.environ), cwd=Path.cwd(), log=log.name)
        try:
            with fork.stdout:
                yield fork, log
        finally:
            fork.kill()


@contextmanager
def running(*arguments, **options):
    """A command in a new process, as a user starts it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | options) as process:
        try:
            yield process
        finally:
            process.kill()
