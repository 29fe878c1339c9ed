"""What nodes tell each other about a room.

Each message is a JSON object with a `kind`. Nodes are upgraded one at a time, so a reader ignores
the kinds and the fields that it does not know.
"""

import base64
from typing import Any, NamedTuple, Self

import orjson
from pydantic import TypeAdapter, ValidationError

from multilife.game.commands import Command, Load
from multilife.game.journal import Checkpoint, Entry
from multilife.game.orders import Order
from multilife.game.settings import RoomSettings
from multilife.game.updates import Frame, Sender
from multilife.store.formats.rooms import (
    decode_checkpoint,
    encode_checkpoint,
    entry_from_json,
    entry_to_json,
)
from multilife.store.queries.rooms import Progress
from multilife.wire.broadcasts import Broadcast
from multilife.wire.commands import COMMANDS

_BROADCAST_FIELDS = "room", "status", "players", "replies", "notices", "unseated", "closed"
_ORDERS: TypeAdapter[Order] = TypeAdapter(Order)
MAX_ITEMS = 2**16  # in any of a message's lists; a message with more is taken as lost


class FollowerMessage(NamedTuple):
    """From a follower to the owner: who is here, and what they ask."""

    node: str
    viewers: int
    gone: list[Sender]  # players who were on that node and have left it
    commands: list[tuple[Sender, Command]]

    def encode(self) -> bytes:
        commands = [_command_to_json(sender, command) for sender, command in self.commands]
        return orjson.dumps({"kind": "report", **self._asdict(), "commands": commands})

    @classmethod
    def decode(cls, data: bytes, settings: RoomSettings) -> Self | None:
        fields = orjson.loads(data)
        if fields["kind"] != "report" or _is_too_long(fields):
            return None
        commands = [(c["sender"], _command_from_json(c, settings)) for c in fields["commands"]]
        return cls(fields["node"], fields["viewers"], fields["gone"], commands)


class OwnerMessage(NamedTuple):
    """From the owner to its followers: one turn's broadcast, whose frames are only their edits.

    A turn that was not `stored` has only plain steps, which a follower that missed can make itself.
    """

    progress: Progress  # after the turn
    stored: bool
    broadcast: Broadcast  # with no frames until `play_frames`
    frames: list[Any]

    @staticmethod
    def encode(progress: Progress, stored: bool, broadcast: Broadcast) -> bytes:
        frames = [(frame.seq, _frame_to_json(frame)) for frame in broadcast.frames]
        fields = {"kind": "turn", "progress": tuple(progress), "stored": stored, "frames": frames}
        parts = ((name, getattr(broadcast, name)) for name in _BROADCAST_FIELDS)
        # An empty list says nothing, unless it says that there are no players.
        told = {name: part for name, part in parts if part or (name, part) == ("players", [])}
        return orjson.dumps(fields | told)

    @classmethod
    def decode(cls, data: bytes) -> Self | None:
        fields = orjson.loads(data)
        if fields["kind"] != "turn" or _is_too_long(fields):
            return None
        broadcast = Broadcast(
            **{name: fields[name] for name in _BROADCAST_FIELDS if name in fields}
        )
        return cls(Progress(*fields["progress"][:4]), fields["stored"], broadcast, fields["frames"])

    def play_frames(self, last: Frame, settings: RoomSettings) -> None:
        """Fill in the broadcast's frames, from the last one that this node has."""
        frames = [(seq, frame) for seq, frame, *_ in self.frames if seq > last.seq]
        first = frames[0][0] if frames else self.progress.seq + 1
        missed = [
            (last.seq + n, [last.generation + n, True, []]) for n in range(1, first - last.seq)
        ]
        for seq, frame in missed + frames:
            if isinstance(frame, str):
                generation, (board, *_), _ = decode_checkpoint(base64.b64decode(frame), settings)
                last = Frame(seq, generation, board)
            else:
                entry = entry_from_json(frame, settings)
                board = entry.apply(last.board, settings.world)
                last = Frame(seq, entry.generation, board, last.board, entry.stepped, entry.edits)
            self.broadcast.frames.append(last)


def _is_too_long(fields: dict[str, Any]) -> bool:
    return any(isinstance(part, list) and len(part) > MAX_ITEMS for part in fields.values())


def _frame_to_json(frame: Frame) -> str | list[Any]:
    if frame.before is None:
        return base64.b64encode(
            encode_checkpoint(Checkpoint(frame.generation, [frame.board]))
        ).decode()
    return entry_to_json(Entry(frame.generation, frame.stepped, frame.edits))


def _command_to_json(sender: Sender, command: Command) -> dict[str, Any]:
    fields: dict[str, Any] = {"sender": sender, "id": command.id}
    if isinstance(command, Load):
        return fields | {"board": _frame_to_json(Frame(0, command.generation, command.board))}
    kind = "order" if isinstance(command, Order) else "command"
    return fields | {kind: command.model_dump_json(exclude_none=True)}


def _command_from_json(fields: dict[str, Any], settings: RoomSettings) -> Command:
    if "board" in fields:
        generation, (board, *_), _ = decode_checkpoint(base64.b64decode(fields["board"]), settings)
        return Load(board=board, generation=generation)
    try:
        if "order" in fields:
            return _ORDERS.validate_json(fields["order"])
        return COMMANDS.validate_json(fields.get("command", "{}"))
    except ValidationError:
        return Command(id=fields["id"])  # the room refuses it, so its sender still gets an answer
