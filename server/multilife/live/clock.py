"""When a room's next tick is due."""

from dataclasses import dataclass

MAX_CATCH_UP = 1.0  # seconds
EARLY = 0.001  # uvloop rounds its timers to the millisecond, so one may fire this early


@dataclass(slots=True)
class TickClock:
    """Each tick is due one period after the last was due, so lateness never adds up."""

    period: float | None = None  # None while the room is still
    due: float = float("inf")

    def set(self, period: float | None, now: float) -> None:
        if period != self.period:
            self.period = period
            self.due = float("inf") if period is None else now + period

    def take(self, now: float) -> bool:
        """Say whether a tick is due, and if so count it as done."""
        if self.period is None or now < self.due - EARLY:
            return False
        # After a long stall, racing through the missed ticks would be worse than the pause.
        self.due = (self.due if now - self.due < MAX_CATCH_UP else now) + self.period
        return True
