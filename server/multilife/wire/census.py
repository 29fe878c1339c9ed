"""A status in which only figures have changed, as those figures alone."""

from collections.abc import Mapping, Sequence

from multilife.protocol.messages import CensusMessage
from multilife.protocol.rooms import StatusMessage

FIGURES = "energy", "last_growth", "population", "ground", "score"
CARRIED = "generation", "spectators", "paid", "seats", "players"

Row = Mapping[str, object]


def census_between(old: StatusMessage, new: StatusMessage) -> CensusMessage | None:
    """None if anything else has changed."""
    before, after = ([each, *each["seats"], *each["players"]] for each in (old, new))
    if _rest(before) != _rest(after):
        return None
    census: CensusMessage = {
        "type": "census",
        "generation": new["generation"],
        "spectators": new["spectators"],
        "seats": _figures(new["seats"]),
        "players": _figures(new["players"]),
    }
    if "paid" in new:
        census["paid"] = new["paid"]
    return census


def _figures(rows: Sequence[Row]) -> list[list[object]]:
    return [[row[name] for name in FIGURES if name in row] for row in rows]


def _rest(rows: Sequence[Row]) -> list[Row]:
    """Each with its keys, but none of the values that a census carries."""
    return [{**row, **dict.fromkeys(row.keys() & {*FIGURES, *CARRIED})} for row in rows]
