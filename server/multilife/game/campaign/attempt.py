"""One try at a mission: a match that has been played up to the player's first move."""

from dataclasses import replace

from multilife.game.campaign.missions import DRILL, Mission
from multilife.game.campaign.stakes import MissionStakes
from multilife.game.match.kinds import MISSION
from multilife.game.match.match import Match
from multilife.game.room import NewSecret
from multilife.game.seating.seat import Holder


def attempt(mission: Mission, holder: Holder, new_secret: NewSecret, **changes: int) -> Match:
    """The first seat is held, and the clock waits. `changes` are to the mission's settings."""
    match = Match(mission.settings.model_copy(update=changes), None, new_secret, MISSION)
    assert isinstance(match.stakes, MissionStakes)
    prices = replace(match.figures.prices, repeat=mission.repeat)
    match.figures = replace(match.figures, energy=mission.energy, prices=prices)
    for seat, level in zip(match.seats, (DRILL, *mission.bots), strict=True):
        seat.level, match.accounts[seat.number].energy = level, mission.energy.start

    match.stakes.take_on(mission)
    match.waiting = False
    for generation in sorted(
        {m.generation for m in mission.script if m.generation <= mission.start}
    ):
        match.run_to(generation - 1)
        match.tick()
    match.run_to(mission.start)
    match.stakes.take_on(mission)
    match.waiting = True

    match.accounts[0].take_covered()  # or the player would be told that a bot had covered for them
    match.seats[0].holder = holder
    match.seats.enrol(match.seats[0])
    return match
