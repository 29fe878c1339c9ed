"""How many rooms a node can keep on time. No I/O and no clock.

Load is counted in default matches. A match that is let in is never slowed, so new ones are refused
once the node is full. Sandboxes share what the matches leave, and the heaviest are slowed first.
"""

import logging
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from multilife.game.settings import RoomSettings
from multilife.refusals import Refusal

logger = logging.getLogger(__name__)

MATCHES_PER_CORE = 500  # assumed, until enough rooms run to measure it
ENOUGH_ROOMS = 24  # with fewer, the node's other work would swamp the measurement
MAX_LATE_SHARE = 0.01
SAMPLES = 10  # a crowd's arrival soon passes, so space for a school is kept through so many
SANDBOX_SHARE = 0.1  # of the node, which sandboxes keep however many matches run
RESERVE_SECONDS = 120  # a match that has not started by then must ask again
LOG_SECONDS = 60


def tick_weight(settings: RoomSettings) -> float:
    """One tick's cost, against a default match's. On a small board it is mostly overhead."""
    return (8 + settings.width * settings.height / 128**2) / 9


def load_of(settings: RoomSettings) -> float:
    return tick_weight(settings) * 100 / settings.tick_ms


class Usage(NamedTuple):
    """What a node's rooms did in one sample."""

    seconds: float
    cpu_seconds: float  # of the event loop's thread
    work: float  # the ticks, each by its weight
    late_share: float


class Capacity:
    def __init__(self, max_share: float) -> None:
        """`max_share` is of a core, and 0 is no limit."""
        self._max_share = max_share
        self.limit = self._assumed = MATCHES_PER_CORE * max_share or float("inf")
        self.sandbox_limit = self.limit  # for each one
        self.sandbox_load = 0.0
        self._samples: deque[float] = deque(maxlen=SAMPLES)
        self._claims: dict[str, tuple[float, float]] = {}  # each match's load, and its expiry
        self._logged_at, self._refused = -float("inf"), 0

    @property
    def match_load(self) -> float:
        return sum(load for load, _ in self._claims.values())

    def require_space(self, load: float, now: float) -> None:
        if not self._claims or self.match_load + load <= self.limit:
            return
        self._refused += 1
        if now - self._logged_at >= LOG_SECONDS:
            logger.warning(
                "This node is full, with %d matches, and has refused %d new rooms. Add a node.",
                len(self._claims),
                self._refused,
            )
            self._logged_at, self._refused = now, 0
        raise Refusal("server_full", "The server is busy with other matches.")

    def admit(self, room_id: str, load: float, now: float) -> None:
        """Keep space for a match, or refuse it."""
        if room_id not in self._claims:
            self.require_space(load, now)
        self.hold(room_id, load, now)

    def hold(self, room_id: str, load: float, now: float, seconds: float = RESERVE_SECONDS) -> None:
        """Count a match that is under way, whether or not there is space."""
        self._claims[room_id] = load, now + seconds

    def release(self, room_id: str) -> None:
        self._claims.pop(room_id, None)

    def review(self, usage: Usage, rooms: int, sandboxes: Iterable[float], now: float) -> None:
        """Take in a sample, given how many rooms are ticking and the loads of the sandboxes."""
        self._claims = {key: claim for key, claim in self._claims.items() if claim[1] > now}
        if self._max_share:
            self._samples.append(self._measured(usage) if rooms >= ENOUGH_ROOMS else self._assumed)
            kept = min(max(self._samples), self._assumed / 2)
            self.limit = (self.limit + max(self._samples[-1], kept)) / 2
        loads = sorted(sandboxes)
        left = max(self.limit - self.match_load, SANDBOX_SHARE * self.limit)
        self.sandbox_limit = _fair_share(loads, min(left, self.limit / 2))
        self.sandbox_load = sum(min(load, self.sandbox_limit) for load in loads)

    def _measured(self, usage: Usage) -> float:
        done = usage.work / usage.seconds / 10  # a default match ticks ten times a second
        limit = done * self._max_share * usage.seconds / max(usage.cpu_seconds, 1e-3)
        is_late = usage.late_share > MAX_LATE_SHARE  # something else has the core
        return min(limit, done) if is_late else limit


def _fair_share(loads: list[float], budget: float) -> float:
    """The most that any of these sorted loads may take, if the lighter ones get all they ask."""
    for done, load in enumerate(loads):
        share = budget / (len(loads) - done)
        if load > share:
            return share
        budget -= load
    return float("inf")
