"""The project's one doorway to numba, with the types that numba's decorators lose."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])


def native(function: F) -> F:
    """Compile on first use and cache on disk. It releases the GIL, so a thread can run it."""
    return cast(F, numba.njit(cache=True, nogil=True)(function))


def inlined(function: F) -> F:
    """Compile into each native caller, so that the caller's loop still vectorises."""
    return cast(F, numba.njit(inline="always")(function))


def _count_ones(_context: Any, word: Any) -> Any:
    return numba.int64(word), lambda _c, builder, _s, args: builder.ctpop(args[0])


# The processor's own instruction; numba has no spelling for it.
count_ones = cast(Callable[[np.uint64], int], intrinsic(_count_ones))
