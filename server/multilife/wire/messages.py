"""The server's JSON messages, frames apart."""

from dataclasses import asdict
from typing import Any

from multilife.game.refusals import Refusal
from multilife.game.room import Room
from multilife.game.updates import Reply
from multilife.patterns.stamps import STAMPS

Message = dict[str, Any]

PROTOCOL = 1

# Close codes after which a client must not reconnect.
NO_SUCH_ENCODING = 4400
NO_SUCH_ROOM = 4404
SEAT_REPLACED = 4409


def room_message(room_id: str, room: Room) -> Message:
    return {
        "type": "room",
        "protocol": PROTOCOL,
        "id": room_id,
        **room.settings.model_dump(),
        "stamps": [asdict(stamp) for stamp in STAMPS.values()],
    }


def status_message(room: Room, viewers: int) -> Message:
    figures = zip(room.seats, room.board.population(), room.board.ground_held(), strict=True)
    return {
        "type": "status",
        "phase": room.phase,
        "generation": room.generation,
        "spectators": max(0, viewers - sum(seat.sender is not None for seat in room.seats)),
        "seats": [
            {
                "species": seat.species,
                "name": seat.name,
                "kind": "player" if seat.held else "empty",
                "energy": 0,
                "population": population,
                "ground": ground,
                "away": seat.away,
                "open": not seat.held,
            }
            for seat, population, ground in figures
        ],
    }


def reply_message(reply: Reply) -> Message:
    echo = {} if reply.id is None else {"id": reply.id}
    if isinstance(reply.outcome, Refusal):
        return {"type": "error", **echo, "code": reply.outcome.code, "message": str(reply.outcome)}
    return {"type": "ok", **echo, **reply.outcome}
