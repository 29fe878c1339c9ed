"""What /metrics reports."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()

_SECONDS = (0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1)

ROOMS = Gauge("multilife_rooms", "Rooms in this node's memory")
OWNED = Gauge("multilife_rooms_owned", "Rooms that this node runs")
VIEWERS = Gauge("multilife_viewers", "Open WebSockets")
LOAD = Gauge("multilife_load", "The work of this node's rooms, in default matches")
CAPACITY = Gauge("multilife_capacity", "The load past which this node refuses new rooms")
SLOWED = Gauge("multilife_rooms_slowed", "Sandboxes that run slower than they were set to")
TICK = Histogram("multilife_tick_seconds", "To step, store and send a tick", buckets=_SECONDS)
LATENESS = Histogram(
    "multilife_tick_lateness_seconds", "From a tick being due to its being sent", buckets=_SECONDS
)
BYTES = Counter("multilife_sent_bytes", "Frames and statuses, summed over viewers")
SKIPPED = Counter("multilife_skipped_viewers", "Times that a viewer fell behind")
REFUSALS = Counter("multilife_refusals", "Refused commands and requests", ["code"])
RELOADS = Counter("multilife_reloads", "Times that this node loaded a room that it follows")
LEASES_LOST = Counter("multilife_leases_lost", "Times that this node lost a room that it ran")
