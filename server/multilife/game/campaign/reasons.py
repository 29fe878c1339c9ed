"""Why a mission fell short of its next medal. Each reason is a fact of the match."""

from collections.abc import Iterator
from itertools import pairwise

from multilife.game.campaign.goal import FOE, PLAYER
from multilife.game.campaign.missions import Mission
from multilife.game.match.contest import Contest
from multilife.game.stored import StoredMission
from multilife.game.updates import Edit
from multilife.refusals import Note

MOST = 3
IDLE_ENERGY = 30  # two explosions. A match seldom ends with less than one unspent.
MANY_REPEATS = 3
SLOW_SECONDS = 5


def reasons(mission: Mission, match: Contest, record: StoredMission) -> list[Note]:
    """The most telling first."""
    people = match.seats.roster.participants
    own = [(at, edit) for at, edit in match.history.placements() if people[edit.by or 0].player]
    if not own:
        return [Note("You placed nothing.")]
    course = _of_the_course(mission, match, record)
    spending = _of_the_spending(mission, match, record, own)
    return [*course, *_of_the_board(mission, match), *spending][:MOST]


def _of_the_course(mission: Mission, match: Contest, record: StoredMission) -> Iterator[Note]:
    goal = mission.goal
    is_late = 2 * record["best_at"] > mission.start + match.generation  # an early lead says little
    if goal.measure != "lead" and record["best"] == 0:
        if goal.measure == "ground":
            yield Note("None of your cells reached the marked ground.")
        else:
            yield Note("You never held a hill.")
    elif is_late and goal.medal(record["best"]) > goal.medal(record["figure"]):
        yield Note(
            "With {seconds} s left you stood on a better medal, but only the end counts.",
            seconds=max(1, _seconds(match, match.settings.generations - record["best_at"])),
        )


def _of_the_spending(
    mission: Mission, match: Contest, record: StoredMission, own: list[tuple[int, Edit]]
) -> Iterator[Note]:
    energy, prices = match.figures.energy, match.figures.prices
    given = int(record["energy"] + energy.gain * (match.generation - mission.start))
    spent = sum(edit.cost for _, edit in own)
    if given - spent >= IDLE_ENERGY:
        yield Note("You spent only {spent} of your {given} energy.", spent=spent, given=given)

    charges = [edit.cost - len(edit.cells) for _, edit in own]
    repeated = prices.max_growth + prices.repeat
    repeats = sum(a >= prices.max_growth and b == repeated for a, b in pairwise(charges))
    if repeats >= MANY_REPEATS and len(mission.stamps) != 1:
        yield Note(
            "You followed one explosion with another {count} times, and lost {energy} energy to "
            "the repeat charge.",
            count=repeats,
            energy=repeats * prices.repeat,
        )
    if (late := _seconds(match, own[0][0] - mission.start)) >= SLOW_SECONDS:
        yield Note("Your first shape came {seconds} s after the start.", seconds=late)


def _of_the_board(mission: Mission, match: Contest) -> Iterator[Note]:
    board, goal = match.board, mission.goal
    scores, ground, paid = board.scores(), board.ground_held(), board.paid.sum(axis=0).tolist()
    rival = max(range(PLAYER, len(scores)), key=scores.__getitem__)
    holders = match.world.holders(board)
    taken = int((board.ground_grid()[goal.target(match.world)] == FOE).sum())
    ground_gap = ground[rival] - ground[0] if goal.measure == "lead" else 0
    if goal.measure == "safe":
        yield Note("The raiders hold {cells} of the marked cells.", cells=taken)
    elif goal.measure == "hills":
        if lost := sum(holder > PLAYER for holder in holders):
            yield Note("Rivals hold {lost} of the {all} hills.", lost=lost, all=len(holders))
    elif paid[rival] - paid[0] > max(0, ground_gap):
        yield Note(
            "The hills paid a rival {theirs}, and you {yours}.", theirs=paid[rival], yours=paid[0]
        )
    elif ground_gap > 0:
        yield Note(
            "A rival ended with {theirs} cells of ground, and you with {yours}.",
            theirs=ground[rival],
            yours=ground[0],
        )


def _seconds(match: Contest, generations: int) -> int:
    return round(generations * match.settings.tick_ms / 1000)
