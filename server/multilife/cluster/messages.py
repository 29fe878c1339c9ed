"""What nodes tell each other about a room."""

import base64
from typing import Any, NamedTuple

import orjson

from multilife.game.commands import Command, Load
from multilife.game.journal import Entry
from multilife.game.settings import RoomSettings
from multilife.game.updates import Frame, Sender
from multilife.store.formats import (
    Progress,
    decode_boards,
    encode_boards,
    entry_from_json,
    entry_to_json,
)
from multilife.wire.broadcasts import Broadcast
from multilife.wire.commands import COMMANDS


class FollowerMessage(NamedTuple):
    """From a follower to the owner: who is here, and what they ask."""

    node: str
    viewers: int
    gone: list[Sender]  # players who were on that node and have left it
    commands: list[tuple[Sender, Command]]

    def encode(self) -> bytes:
        commands = [(sender, _command_to_json(command)) for sender, command in self.commands]
        return orjson.dumps((*self[:3], commands))

    @classmethod
    def decode(cls, data: bytes, settings: RoomSettings) -> "FollowerMessage":
        node, viewers, gone, commands = orjson.loads(data)
        decoded = [(sender, _command_from_json(fields, settings)) for sender, fields in commands]
        return cls(node, viewers, gone, decoded)


class OwnerMessage:
    """From the owner to its followers: a broadcast whose frames are only their edits."""

    def __init__(self, data: bytes) -> None:
        progress, self._frames, fields = orjson.loads(data)
        self.progress = Progress(*progress)
        self.broadcast = Broadcast(**fields)

    @staticmethod
    def encode(progress: bytes, broadcast: Broadcast) -> bytes:
        frames = [(frame.seq, _frame_to_json(frame)) for frame in broadcast.frames]
        names = "room", "status", "players", "replies", "unseated", "closed"
        fields = {name: told for name in names if (told := getattr(broadcast, name)) is not None}
        return orjson.dumps((orjson.Fragment(progress), frames, fields))

    def play_frames(self, last: Frame, settings: RoomSettings) -> None:
        """Fill in the broadcast's frames, from the frame before them."""
        for seq, fields in self._frames:
            if isinstance(fields, str):
                generation, [board] = decode_boards(base64.b64decode(fields), settings)
                last = Frame(seq, generation, board)
            else:
                entry = entry_from_json(fields, settings)
                board = entry.apply(last.board, settings.rule)
                last = Frame(seq, entry.generation, board, last.board, entry.stepped, entry.edits)
            self.broadcast.frames.append(last)


def _frame_to_json(frame: Frame) -> str | list[Any]:
    if frame.before is None:
        return base64.b64encode(encode_boards(frame.generation, frame.board)).decode()
    return entry_to_json(Entry(frame.generation, frame.stepped, frame.edits))


def _command_to_json(command: Command) -> str | list[Any]:
    if isinstance(command, Load):
        return [_frame_to_json(Frame(0, 0, command.board))]
    return command.model_dump_json(exclude_none=True)


def _command_from_json(fields: str | list[str], settings: RoomSettings) -> Command:
    if isinstance(fields, str):
        return COMMANDS.validate_json(fields)
    return Load(board=decode_boards(base64.b64decode(fields[0]), settings)[1][0])
