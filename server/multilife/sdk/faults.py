"""Tells a bot's author what went wrong."""

import traceback
from pathlib import Path

SLOW_SECONDS = 2.0

_PACKAGE = Path(__file__).parents[1]


def describe_fault(error: BaseException) -> str:
    """One line, pointing at the deepest place that is the author's own code."""
    theirs = [
        f" at {Path(frame.filename).name}:{frame.lineno}"
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(_PACKAGE)
        and "site-packages" not in frame.filename
        and not frame.filename.startswith("<")
    ]
    return f"The bot raised {type(error).__name__}{theirs[-1] if theirs else ''}: {error}"
