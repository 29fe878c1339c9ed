"""Compiles the kernels before the first visitor, who would otherwise stall every room."""

from multilife.game import tokens
from multilife.game.commands import Control, Place
from multilife.game.sandbox import Sandbox
from multilife.game.settings import RoomSettings
from multilife.wire.frames import ENCODINGS, encode_diff, encode_snapshot
from multilife.wire.messages import status_message


def warm_up() -> None:
    room = Sandbox(RoomSettings(mode="sandbox"), tokens.digest(""), str)
    room.handle("", Control(action="random", host_token=""))
    room.handle("", Control(action="step", count=2, host_token=""))
    room.handle("", Place(cells=[(0, 0)], species=1, host_token=""))
    room.tick()
    status_message(room, 0)
    for encoding in ENCODINGS:
        encode_snapshot(room.frame, encoding)
        encode_diff(room.frame, encoding)
