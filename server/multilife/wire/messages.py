"""The server's JSON messages, frames apart."""

from typing import Any

from multilife.game import prices
from multilife.game.match import Match
from multilife.game.purse import Purse
from multilife.game.reach import REACH, homes
from multilife.game.room import Room
from multilife.game.seats import Seat
from multilife.game.settings import RoomSettings
from multilife.game.updates import Reply
from multilife.patterns.dialects import golly_name
from multilife.patterns.stamps import STAMPS
from multilife.refusals import Refusal

Message = dict[str, Any]

PROTOCOL = 1

# Close codes after which a client must not reconnect.
NO_SUCH_ENCODING = 4400
NO_SUCH_ROOM = 4404
SEAT_REPLACED = 4409
# And those after which it should.
FAILED = 1011
RESTARTING = 1012
TRY_LATER = 1013


def close_code(refusal: Refusal) -> int:
    codes = {
        "bad_encoding": NO_SUCH_ENCODING,
        "no_such_room": NO_SUCH_ROOM,
        "damaged": NO_SUCH_ROOM,
        "server_error": FAILED,
        "unavailable": RESTARTING,
    }
    return codes.get(refusal.code, TRY_LATER)


def room_message(room_id: str, room: Room) -> Message:
    stamps = [stamp._asdict() for stamp in STAMPS.values()]
    settings = room.settings.model_dump()
    message = {"type": "room", "protocol": PROTOCOL, "id": room_id, **settings}
    message |= {"stamps": stamps, "golly_rule": golly_name(room.settings.rule)}
    if not isinstance(room, Match):
        return message
    size = room.settings.width, room.settings.height
    for stamp in stamps:
        stamp |= prices.price_tag(stamp["cells"], *size)._asdict()
    return message | {
        "kind": room.kind,
        "homes": [home._asdict() for home in homes(*size)],
        "reach": REACH,
        "energy": {
            "start": prices.START_ENERGY,
            "gain": prices.ENERGY_GAIN,
            "max": prices.MAX_ENERGY,
        },
        "prices": {
            "minimum": prices.MIN_PRICE,
            "repeat": prices.REPEAT_CHARGE,
            "trial_generations": prices.TRIAL_GENERATIONS,
            "cells_per_energy": prices.CELLS_PER_ENERGY,
            "max_growth": prices.MAX_GROWTH,
            "ground_per_energy": prices.GROUND_PER_ENERGY,
        },
    }


def status_message(room: Room, viewers: int) -> Message:
    figures = zip(room.seats, room.board.population(), room.board.ground_held(), strict=True)
    message: Message = {
        "type": "status",
        "phase": room.phase,
        "generation": room.generation,
        "spectators": max(0, viewers - sum(seat.sender is not None for seat in room.seats)),
        "locked": room.locked,
        "paused": False,
        "seats": [_seat(room, *seat_figures) for seat_figures in figures],
    }
    if isinstance(room, Match):
        message |= {"countdown": room.countdown, "waiting": room.waiting}
        if room.phase == "finished":
            message |= {"winners": room.board.leaders(), "replay": room.replay_id}
    return message


def summary_message(room_id: str, settings: RoomSettings, status: Message) -> Message:
    """A room as the HTTP routes describe it."""
    figures = {name: value for name, value in status.items() if name != "type"}
    return {"id": room_id, **settings.model_dump(), **figures}


def reply_message(reply: Reply) -> Message:
    echo = {} if reply.id is None else {"id": reply.id}
    if isinstance(reply.outcome, Refusal):
        return {"type": "error", **echo, "code": reply.outcome.code, "message": str(reply.outcome)}
    return {"type": "ok", **echo, **reply.outcome}


def history_message(match: Match) -> Message:
    placements = []
    for generation, edit in match.history.placements():
        y, x = divmod(int(edit.cells[0]), match.settings.width)
        where = {"generation": generation, "species": edit.state, "x": x, "y": y}
        placements.append(where | {"cells": len(edit.cells), "cost": edit.cost})
    return {"every": match.history.every, "ground": match.history.ground, "placements": placements}


def _seat(room: Room, seat: Seat, population: int, ground: int) -> Message:
    bot = room.has_bot(seat)
    purse = room.purses[seat.species] if isinstance(room, Match) else Purse(0)
    return {
        "species": seat.species,
        "name": seat.name or (f"{room.settings.bots.capitalize()} bot" if bot else ""),
        "kind": "bot" if bot or seat.program else "player" if seat.held else "empty",
        "energy": purse.energy,
        "last_growth": purse.last_growth,
        "population": population,
        "ground": ground,
        "held": seat.held,
        "away": seat.away,
        "open": room.is_open(seat),
    }
