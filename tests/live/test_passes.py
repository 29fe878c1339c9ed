"""Other work gives way to ticks."""

import asyncio
import time

from multilife.live.owning.clock import GRID, PHASES
from multilife.live.owning.passes import Passes
from multilife.web.sockets import stagger


def test_passes_are_busy_just_before_a_phase_that_has_rooms(monkeypatch):
    passes = Passes()
    passes.phases[2] = 1

    def is_busy_at(ms):
        monkeypatch.setattr(time, "monotonic", lambda: 50 * PHASES * GRID + ms / 1000)
        return passes.is_busy()

    assert [ms for ms in range(1, 100, 2) if is_busy_at(ms + 0.5)] == [35, 37, 39]


def test_arrivals_wait_while_ticks_are_due_but_not_for_ever(monkeypatch):
    async def looks_before_admission(busy_for):
        looks, admitted = [], asyncio.Event()
        monkeypatch.setattr(
            stagger, "ticks_are_due", lambda: looks.append(1) or len(looks) <= busy_for
        )
        stagger.queue(admitted.set)
        await admitted.wait()
        return len(looks)

    assert asyncio.run(looks_before_admission(3)) == 4
    assert asyncio.run(looks_before_admission(10**6)) == stagger.MOST_GIVEN
