"""Turns a name on the command line into a strategy."""

import os
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from multilife.bots.strategies import STRATEGIES
from multilife.bots.view import Strategy
from multilife.printable import printable
from multilife.referee.program import Program
from multilife.referee.python_bot import PythonBot
from multilife.sdk.faults import describe_fault, trace

NOBODY = "none"
NAME_LENGTH = 24


class BadEntry(Exception):
    """It is no strategy, or its file fails as it loads."""


class UnknownEntry(BadEntry):
    pass


@contextmanager
def loaded(name: str, copy: int = 0) -> Iterator[Strategy]:
    """For one match. A file that plays itself is given a `copy` number for each side."""
    if name in STRATEGIES or name == NOBODY:
        yield STRATEGIES.get(name, lambda _: None)
    elif command := _command(name):
        program = Program(command)
        try:
            yield program
        finally:
            program.close()
    else:
        bot = _python_bot(name, copy)
        try:
            plays = bot.load()
        except (Exception, SystemExit) as error:
            raise BadEntry(f"{describe_fault(error)}\n{trace(error)}") from None
        if not plays:
            raise BadEntry(f"{name} must define a function play(view).")
        yield bot


def short_names(names: Sequence[str]) -> list[str]:
    """A file's is its stem. Where two share one, each gains its folder's name."""
    files = [_file_of(name) for name in names]
    shared = {a.stem for a in files for b in files if a.stem == b.stem and a != b}
    short = [f"{f.resolve().parent.name}/{f.stem}" if f.stem in shared else f.stem for f in files]
    return [printable(name)[:NAME_LENGTH] or "Bot" for name in short]


@cache
def _python_bot(name: str, copy: int) -> PythonBot:
    return PythonBot(Path(name))


def _command(name: str) -> list[str] | None:
    """What runs this entry, unless it is a Python file."""
    file, words = Path(name), _words(name)
    if os.path.isfile(name):  # noqa: PTH113 (a long command makes `is_file` raise)
        if file.suffix in (".js", ".mjs", ".cjs"):
            words = ["node", str(file.resolve())]
        elif file.suffix != ".py" and shutil.which(file.resolve()):
            return [str(file.resolve())]
        else:
            return None
    elif len(words) < 2 or not shutil.which(words[0]):
        kind = "a file" if file.suffix in (".py", ".js") else "a strategy"
        raise UnknownEntry(f"{name!r} is not {kind}.")
    if not shutil.which(words[0]):
        raise BadEntry(f"{name} needs Node.js, and there is no `node` on the PATH.")
    return words


def _file_of(name: str) -> Path:
    """A command goes by the last file that it names."""
    files = [word for word in (*_words(name), name) if os.path.isfile(word)]  # noqa: PTH113
    return Path(name if name in STRATEGIES or not files else files[-1])


def _words(command: str) -> list[str]:
    try:
        return shlex.split(command.replace("\\", "/") if os.name == "nt" else command)
    except ValueError:
        return [command]
