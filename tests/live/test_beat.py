import pytest

from multilife.live.beat import Beat


def test_late_ticks_do_not_make_the_clock_drift():
    beat = Beat()
    beat.set(0.05, now=0)
    for _ in range(1000):
        assert beat.take(beat.due + 0.03)
    assert beat.due == pytest.approx(1001 * 0.05)


def test_a_tick_is_not_taken_early_or_while_still():
    beat = Beat()
    assert not beat.take(5)
    beat.set(0.1, now=5)
    assert not beat.take(5.09)
    assert beat.take(5.1)


def test_a_long_stall_is_not_raced_through():
    beat = Beat()
    beat.set(0.1, now=0)
    assert beat.take(60)
    assert not beat.take(60)
