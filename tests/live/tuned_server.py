"""The real server, as a later release might be: every figure differs, and waits are shorter."""

from multilife.cli import app
from multilife.game.placing import figures
from multilife.game.seating import seats
from multilife.live.rooms import summaries
from multilife.web.sockets import pings

if __name__ == "__main__":
    figures.ENERGY = figures.Energy(start=33, gain=0.137, max=40)
    figures.PRICES = figures.Prices(
        minimum=5,
        repeat=7,
        max_growth=20,
        trial_generations=60,
        ground_per_energy=30,
        cells_per_energy=2,
    )
    figures.REACH, figures.HOME_SHARE = 2, 0.125
    seats.GRACE_SECONDS = summaries.GRACE_SECONDS = 2
    figures.todays_figures.cache_clear()
    pings.PING_SECONDS = 0.2
    app()
