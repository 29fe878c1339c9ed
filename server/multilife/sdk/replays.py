"""Gives a bot its view of a match that is over, so that a turn can be rerun in a debugger."""

from os import PathLike
from pathlib import Path

from multilife.bots.turns import turn_at
from multilife.bots.view import View, richest
from multilife.game.replays.ledger import Ledger
from multilife.game.replays.playable import playable_row
from multilife.game.replays.replay import Replay
from multilife.game.settings import RoomSettings
from multilife.refusals import Refusal
from multilife.store.formats.replays import read_replay


def view_at(file: str | PathLike[str], generation: int, who: int | str) -> View:
    """`who` is a name in the replay, or a species. The view's `memory` starts empty."""
    try:
        replay = read_replay(Path(file).read_bytes())
        row = playable_row(replay, _row_of(replay, who))
    except Refusal as refusal:
        raise ValueError(f"{file}: {refusal.message}") from None
    settings, figures = RoomSettings.restore(replay.settings.__dict__), replay.figures
    if not 0 <= generation <= settings.generations:
        raise ValueError(f"generation is 0 to {settings.generations} here, not {generation}")
    landed = sum(placed.generation <= generation for placed in replay.placements)
    accounts = [Ledger(replay, seat).before(landed) for seat in range(len(figures.homes))]
    energy = [account.balance(figures.energy, generation) for account in accounts]
    energies = richest(zip((home.species for home in figures.homes), energy, strict=True))
    random = turn_at(settings, figures, generation, row.seat).random
    seen = settings, row.species, generation, energy[row.seat], random, replay.board_at(generation)
    return View(*seen, accounts[row.seat].last_growth, figures, energies, seat=row.seat)


def _row_of(replay: Replay, who: int | str) -> int:
    """Of several that fit, the one in the first seat."""
    rows = [n for n, row in enumerate(replay.result) if who in (row.name, row.species)]
    if not rows:
        played = ", ".join(f"{row.name!r} as species {row.species}" for row in replay.result)
        raise ValueError(f"{who!r} did not play in this match. It had {played}.")
    return min(rows, key=lambda n: replay.result[n].seat)
