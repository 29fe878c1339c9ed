"""What /metrics reports."""

import bisect
import itertools
from collections.abc import Iterator

from prometheus_client import REGISTRY, Counter, Gauge, disable_created_metrics
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

disable_created_metrics()


class Durations(Collector):
    """A histogram that only the event loop adds to. The library's takes two locks each time."""

    BOUNDS = (0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1.0)

    def __init__(self, name: str, documentation: str) -> None:
        self._name, self._documentation = name, documentation
        self._counts, self._sum = [0] * (len(self.BOUNDS) + 1), 0.0
        REGISTRY.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect.bisect_left(self.BOUNDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        labels = *map(str, self.BOUNDS), "+Inf"
        buckets = list(zip(labels, itertools.accumulate(self._counts), strict=True))
        yield HistogramMetricFamily(self._name, self._documentation, buckets, self._sum)


class Total(Collector):
    """A counter of the same kind."""

    def __init__(self, name: str, documentation: str) -> None:
        self._name, self._documentation, self.total = name, documentation, 0
        REGISTRY.register(self)

    def collect(self) -> Iterator[CounterMetricFamily]:
        yield CounterMetricFamily(self._name, self._documentation, self.total)


ROOMS = Gauge("multilife_rooms", "Rooms in this node's memory")
OWNED = Gauge("multilife_rooms_owned", "Rooms that this node runs")
VIEWERS = Gauge("multilife_viewers", "Open WebSockets")
LOAD = Gauge("multilife_load", "The work of this node's rooms, in default matches")
CAPACITY = Gauge("multilife_capacity", "The load past which this node refuses new rooms")
SLOWED = Gauge("multilife_rooms_slowed", "Sandboxes that run slower than they were set to")
TICK = Durations("multilife_tick_seconds", "To step, store and send a tick")
LATENESS = Durations("multilife_tick_lateness_seconds", "From a tick being due to its being sent")
BYTES = Total("multilife_sent_bytes", "Frames and statuses, summed over viewers")
SKIPPED = Counter("multilife_skipped_viewers", "Times that a viewer fell behind")
REFUSALS = Counter("multilife_refusals", "Refused commands and requests", ["code"])
RELOADS = Counter("multilife_reloads", "Times that this node loaded a room that it follows")
LEASES_LOST = Counter("multilife_leases_lost", "Times that this node lost a room that it ran")
