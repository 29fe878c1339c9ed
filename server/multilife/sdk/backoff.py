"""How long to wait between attempts to reconnect."""

import random
from collections.abc import Iterator

FIRST, EAGER, LONGEST = 0.25, 1.5, 5.0  # seconds
EAGER_SECONDS = 60  # a restart takes less, and a match goes on as soon as it is over


def retry_delays() -> Iterator[float]:
    """The jitter keeps a restarted server's whole audience from arriving at once."""
    longest, waited = FIRST, 0.0
    while True:
        delay = longest * random.uniform(0.5, 1)
        yield delay
        waited += delay
        longest = min(2 * longest, EAGER if waited < EAGER_SECONDS else LONGEST)
