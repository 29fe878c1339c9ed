"""When a room's next tick is due.

Waking the process costs more than a tick does, and so does a commit. So every room's ticks fall on
one grid, and all the rooms that are due together wake together and share one commit.
Rooms also fill one phase of that grid before they begin another.
"""

from collections import Counter
from dataclasses import dataclass, field

GRID = 0.02  # seconds: a full node's share of rooms takes about half of this
PHASES = 5  # of the grid, in a usual tick
ROOMS_TOGETHER = 80  # in one phase, while another has fewer
MAX_CATCH_UP = 1.0
EARLY = 0.0015  # uvloop rounds its timers to the millisecond, so one may fire this early


@dataclass(slots=True)
class TickClock:
    """Each tick is due one period after the last was due, so lateness never adds up."""

    phases: Counter[int] = field(default_factory=Counter)  # how many of a node's clocks have each
    period: float | None = None  # None while the room is still
    due: float = float("inf")
    _phase: int | None = None

    def set(self, period: float | None, now: float) -> None:
        if period == self.period:
            return
        if self._phase is not None:
            self.phases[self._phase] -= 1
        self.period, self._phase = period, None
        self.due = float("inf") if period is None else _on_grid(now + period)
        if period and round(period * 1000) % round(PHASES * GRID * 1000) == 0:
            self._phase = min(range(PHASES), key=self._crowding)
            self.phases[self._phase] += 1
            self._align()

    def take(self, now: float) -> bool:
        """Say whether a tick is due, and if so count it as done."""
        if self.period is None or now < self.due - EARLY:
            return False
        # After a long stall, racing through the missed ticks would be worse than the pause.
        if now - self.due < MAX_CATCH_UP:
            self.due += self.period
        else:
            self.due = _on_grid(now) + self.period
            self._align()
        return True

    def _crowding(self, phase: int) -> int:
        """The fullest phase that has space comes first, and then the emptiest."""
        count = self.phases[phase]
        return -count if count < ROOMS_TOGETHER else count

    def _align(self) -> None:
        if self._phase is not None:
            steps = (self._phase - round(self.due / GRID) + PHASES // 2) % PHASES - PHASES // 2
            self.due += steps * GRID


def _on_grid(moment: float) -> float:
    return round(moment / GRID) * GRID
