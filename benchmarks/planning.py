"""Scripts that play as people do, with the forecast that the page shows and nothing better."""

import numpy as np

from multilife.bots.aim import Points, anywhere
from multilife.bots.habits import alternating
from multilife.bots.strategies import BAR, ready, spam
from multilife.bots.view import View

FORECASTS = 6  # that the planner checks for each move
HORIZON = 60  # as in client/match/trials.ts
TENURE = 150  # generations after the forecast for which the planner counts on a hill
FIRST_MINUTE = 600


def planner(view: View) -> Points | None:
    """Has both habits, aims at hills, and knows that a hill goes on paying."""
    return _best(view, alternating(view, FORECASTS), TENURE) if ready(view, BAR) else None


def forecaster(view: View) -> Points | None:
    """Has no plan, but checks three times as many forecasts, of any stamp anywhere in reach."""
    if not (shapes := ready(view, BAR)):
        return None
    placements = [cells for shape in shapes for cells in anywhere(view, shape)]
    chosen = view.random.permutation(len(placements))[: 3 * FORECASTS]
    return _best(view, [placements[n] for n in chosen], tenure=0)


def late_planner(view: View) -> Points | None:
    """Drops any stamp anywhere in reach for its first minute."""
    if view.generation >= FIRST_MINUTE:
        return planner(view)
    shapes = ready(view, BAR)
    return spam(shapes[view.random.integers(len(shapes))], view) if shapes else None


def _best(view: View, placements: list[Points], tenure: int) -> Points | None:
    """The one that adds most to its score for the energy, if any adds to it."""

    def score(cells: Points | tuple[()]) -> int:
        ahead = view.simulate(cells, min(HORIZON, view.generations_left))
        pay = sum(h.points for h in ahead.hills if h.holder == view.species) if tenure else 0
        return ahead.scores[view.species] + pay * min(tenure, ahead.generations_left)

    unplayed = score(())
    prices = [view.price(cells) for cells in placements]
    values = [
        (score(cells) - unplayed) / price if price <= view.energy else 0
        for cells, price in zip(placements, prices, strict=True)
    ]
    return placements[int(np.argmax(values))] if max(values, default=0) > 0 else None
