"""Trying again: a private match that goes on from a moment of a replay.

It inherits the placements up to then, so its own replay plays from an empty board like any other.
"""

from dataclasses import dataclass

from multilife.game import tokens
from multilife.game.journal import Checkpoint
from multilife.game.match.history import MatchHistory
from multilife.game.match.kinds import RETRY
from multilife.game.match.match import Match
from multilife.game.match.roster import MAX_SPANS, Participant, Roster
from multilife.game.placing.account import Account
from multilife.game.placing.figures import Figures
from multilife.game.replays.ledger import Ledger
from multilife.game.replays.playable import playable_row
from multilife.game.replays.replay import MAX_PLACEMENTS, Replay, ReplayPlacement, journal_of
from multilife.game.room import NewSecret
from multilife.game.seating.seat import Holder
from multilife.game.seating.seats import GUEST
from multilife.game.settings import BOT_LEVELS, RoomSettings
from multilife.names import NAMELESS
from multilife.refusals import Refusal


@dataclass(frozen=True)
class Position:
    """A match at one moment, as plain data that can come from another process."""

    settings: RoomSettings
    figures: Figures
    checkpoint: Checkpoint
    participants: list[Participant]
    accounts: list[Account]  # these two are in the order of the seats
    levels: list[str | None]
    seat: int  # of whoever tries again


def position_at(replay: Replay, row: int, generation: int) -> Position:
    """All that was placed up to a generation stands, but for what that row's seat placed in it."""
    seat, settings, figures = playable_row(replay, row).seat, replay.settings, replay.figures
    if generation >= settings.generations:
        raise Refusal(
            "bad_request",
            "This match ended at generation {last}, so pick an earlier one.",
            last=settings.generations,
        )
    placements = [
        placed
        for placed in replay.placements
        if placed.generation < generation + (replay.result[placed.by].seat != seat)
    ]
    past = replay.model_copy(update={"placements": placements})
    roster, credited = _inherit(past, generation)
    seats = range(len(figures.homes))
    accounts = [Ledger(past, number).before(len(placements)) for number in seats]
    to_come = (settings.generations - generation) * figures.energy.gain
    unspent = sum(account.balance(figures.energy, generation) + to_come for account in accounts)
    if roster.full or len(placements) + unspent // figures.prices.minimum > MAX_PLACEMENTS:
        raise Refusal("bad_request", "This match has too many players or shapes to go on with.")

    bots = settings.bots if settings.bots in BOT_LEVELS else RoomSettings().bots
    private = RoomSettings.restore(
        {
            **settings.__dict__,
            "bots": bots,
            "listed": False,
            "party": False,
            "rounds": 1,
            "maps": [],
        }
    )
    history, empty = MatchHistory(private), private.world.empty()
    board = history.catch_up(empty, 0, journal_of(credited, settings.width), generation)
    levels = {each.seat: each.level for each in replay.result if each.level in BOT_LEVELS}
    checkpoint = Checkpoint(generation, [board], history.pack())
    by_seat = [levels.get(number) for number in seats]
    return Position(private, figures, checkpoint, roster.participants, accounts, by_seat, seat)


def retry(
    position: Position,
    replay_id: str,
    host_token: str,
    token: str,
    player: str | None,
    name: str | None,
    new_secret: NewSecret,
) -> Match:
    """Its seat is held for whoever has `token` or is `player`, and its clock waits for them."""
    generation = position.checkpoint.generation
    kind = RETRY.made_from({"replay": replay_id, "generation": generation})
    match = Match(position.settings, tokens.digest(host_token), new_secret, kind)
    if [seat.species for seat in match.seats] != [home.species for home in position.figures.homes]:
        raise Refusal("bad_request", "The replay is damaged: its homes do not fit its seats.")
    match.figures, match.accounts = position.figures, position.accounts
    match.resume(position.checkpoint, [], 0, generation)
    match.seats.roster = Roster(position.settings.generations, position.participants)
    for seat, level in zip(match.seats, position.levels, strict=True):
        seat.level = level

    own, digest = match.seats[position.seat], tokens.digest(token)
    own.holder = Holder(player or GUEST + digest[:12], name or f"Player {own.number + 1}", digest)
    own.drop(0)  # so that no bot covers for it at once
    match.seats.enrol(own)
    return match


def _inherit(past: Replay, generation: int) -> tuple[Roster, list[ReplayPlacement]]:
    """Whoever has placed so far, and their placements with each maker's new index.

    A room's bot plays on. People become nameless guests who have left, so that the new match is
    in nobody's list, and keeps nothing of someone who is later forgotten.
    """
    roster, credited = Roster(past.settings.generations), []
    for placed in past.placements:
        row = past.result[placed.by]
        is_bot = row.kind == "bot"
        maker = Participant(row.seat, row.species, None, row.name, is_bot, row.level)
        if row.player is not None or not is_bot:
            maker.player, maker.left, maker.level = f"{GUEST}earlier-{placed.by}", True, None
            maker.name = NAMELESS
            spans = row.held[:MAX_SPANS]
            maker.held = [(a, min(b, generation)) for a, b in spans if a <= generation]
        by = roster.credit(roster.enter(maker), placed.cost)
        credited.append(placed.model_copy(update={"by": by}))
    return roster, credited
