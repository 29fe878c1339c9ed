"""One species' energy in a match."""

from dataclasses import dataclass

from multilife.game.prices import ENERGY_GAIN, MAX_ENERGY, MIN_PRICE, START_ENERGY, Tag
from multilife.refusals import Refusal


@dataclass(slots=True)
class Purse:
    energy: float = START_ENERGY
    last_growth: int | None = None  # of the last shape that it paid for

    def earn(self, generations: int = 1) -> None:
        self.energy = min(_tidy(self.energy + generations * ENERGY_GAIN), MAX_ENERGY)

    def pay(self, tag: Tag, skipped: int) -> int:
        """Pay for a shape, less the cells that were occupied, and return the cost."""
        cost = max(MIN_PRICE, tag.after(self.last_growth) - skipped)
        if cost > self.energy:
            message = f"That costs {cost} energy, and you have {int(self.energy)}."
            raise Refusal("no_energy", message)
        self.energy, self.last_growth = _tidy(self.energy - cost), tag.growth
        return cost


def _tidy(energy: float) -> float:
    """`round(energy, 2)` goes through decimal digits, which shows in a tick's profile."""
    return round(energy * 100) / 100
