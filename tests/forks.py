"""Runs `multilife` by forking a process that has already imported it.

Importing it and loading its kernels takes seconds, and the tests start it hundreds of times.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import multilife

MAIN = str(Path(multilife.__file__).with_name("__main__.py"))
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.warm"])


class Fork:
    """As much of a `Popen` as the tests use. A script may change the program before it runs it."""

    def __init__(self, script, *arguments, env, cwd, log):
        self.args = [script, *arguments]
        reader, writer = FORKS.Pipe(duplex=False)
        with reader, writer:
            given = self.args, env, cwd, log, writer
            self._process = FORKS.Process(target=_run, args=given, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        assert self._process.pid
        self.pid: int = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):  # it has just ended
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(args, env, cwd, log, output):
    # As in a new process, it may have a pool of workers, which start in the usual way.
    multiprocessing.current_process().daemon = False
    multiprocessing.set_start_method(None, force=True)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    sys.argv = args
    runpy.run_path(args[0], run_name="__main__")
