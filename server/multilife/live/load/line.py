"""Those who wait for a full node, in the order that they came."""

import time
from collections.abc import Callable

from multilife.refusals import Refusal

GONE_SECONDS = 5  # a page asks again every second or two
LONGEST = 5000


class Line:
    def __init__(self, require_space: Callable[[float], None]) -> None:
        self._require_space = require_space
        self._seen_at: dict[str, float] = {}

    def require_turn(self, visitor: str) -> None:
        """There must be space for everyone ahead too. One with no name keeps no place."""
        now = time.monotonic()
        self._seen_at = {each: at for each, at in self._seen_at.items() if now - at < GONE_SECONDS}
        ahead = [*self._seen_at, visitor].index(visitor)
        try:
            self._require_space(ahead + 1)
        except Refusal:
            if not visitor or ahead >= LONGEST:
                raise
            self._seen_at[visitor] = now
            raise Refusal(
                "server_full",
                "The server is busy with other matches. You are number {place} in line.",
                place=ahead + 1,
            ) from None
        self.leave(visitor)

    def leave(self, visitor: str) -> None:
        self._seen_at.pop(visitor, None)
