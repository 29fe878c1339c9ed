from itertools import accumulate, islice

from multilife.sdk.backoff import retry_delays


def test_retries_are_quick_for_a_minute_and_then_slower():
    delays = list(islice(retry_delays(), 200))
    early = [delay for delay, at in zip(delays, accumulate(delays), strict=True) if at <= 60]
    assert max(early) <= 1.5 < 2.5 <= min(delays[-100:]) < max(delays) <= 5
