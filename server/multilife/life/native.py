"""The project's one doorway to numba, with the types that numba's decorators lose."""

import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

logger = logging.getLogger(__name__)

F = TypeVar("F", bound=Callable[..., Any])


def native(function: F) -> F:
    """Compile on first use and cache on disk. It releases the GIL, so a thread can run it."""
    return _compiled(function, nogil=True)


def brief(function: F) -> F:
    """The same for what is quick on any board. It keeps the GIL, which is slow to get back."""
    return _compiled(function, nogil=False)


def _compiled(function: F, nogil: bool) -> F:
    """With no wrapper for C and no check for a division by zero, it compiles sooner."""
    options: dict[str, Any] = {"nogil": nogil, "no_cfunc_wrapper": True, "error_model": "numpy"}
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # numba found no folder that it can write to
        _warn_once()
        return cast(F, numba.njit(**options)(function))


def cache_of(function: Callable[..., Any]) -> Path | None:
    """The folder in which a native function's compiled code is kept."""
    folder = cast(Any, function).stats.cache_path
    return Path(folder) if folder else None


@cache
def _warn_once() -> None:
    logger.warning(
        "Compiled code cannot be kept, so each start is slow. Set NUMBA_CACHE_DIR to a writable "
        "folder."
    )


def inlined(function: F) -> F:
    """Compile into each native caller, so that the caller's loop still vectorises."""
    return cast(F, numba.njit(inline="always")(function))


def _count_ones(_context: Any, word: Any) -> Any:
    return numba.int64(word), lambda _c, builder, _s, args: builder.ctpop(args[0])


# The processor's own instruction; numba has no spelling for it.
count_ones = cast(Callable[[np.uint64], int], intrinsic(_count_ones))
