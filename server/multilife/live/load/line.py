"""Those who wait for a full node, in the order that they came."""

import time
from collections.abc import Callable
from itertools import islice

from multilife.refusals import Refusal

GONE_SECONDS = 5  # a page asks again every second or two
NEAR, LONGEST = 16, 5000


class Line:
    def __init__(self, require_space: Callable[[float], None]) -> None:
        self._require_space = require_space
        self._seen_at: dict[str, float] = {}
        self._swept_at = 0.0

    def require_turn(self, visitor: str) -> None:
        """There must be space for everyone ahead too. One with no name keeps no place."""
        self._require_space_for(visitor)
        self.leave(visitor)

    def require_near(self, visitor: str) -> None:
        """Refuses one who is far back, before anything is looked up for them."""
        if visitor in self._seen_at and visitor not in islice(self._seen_at, NEAR):
            self._require_space_for(visitor)

    def leave(self, visitor: str) -> None:
        self._seen_at.pop(visitor, None)

    def _require_space_for(self, visitor: str) -> None:
        now = time.monotonic()
        if now >= self._swept_at + 1:
            seen, self._swept_at = self._seen_at.items(), now
            self._seen_at = {each: at for each, at in seen if now - at < GONE_SECONDS}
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
