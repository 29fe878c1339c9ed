"""The WebSocket endpoint: connecting is spectating, and commands go to the room."""

from fastapi import APIRouter, WebSocket

from multilife.game.commands import Ping, Resync
from multilife.game.settings import RoomSettings
from multilife.game.updates import Reply
from multilife.live.ids import new_secret
from multilife.live.rooms import Rooms
from multilife.live.runner import Runner
from multilife.live.viewers import Link, Viewer
from multilife.refusals import Refusal
from multilife.web.rates import Allowance
from multilife.wire.commands import parse_command, salvage_id
from multilife.wire.frames import ENCODINGS, MAX_JSON_CELLS, Encoding
from multilife.wire.messages import NO_SUCH_ENCODING, NO_SUCH_ROOM, reply_message

COMMANDS_PER_SECOND = 60
COMMAND_BURST = 90  # a network can bunch up commands that were sent evenly

router = APIRouter()


@router.websocket("/ws/{room_id}")
async def attend(websocket: WebSocket, room_id: str, encoding: str = "json") -> None:
    rooms: Rooms = websocket.app.state.rooms
    link: Link = websocket.scope["extensions"]["multilife.link"]
    await websocket.accept()  # a browser can read a close code, but not a refused handshake
    try:
        runner = rooms.get(room_id)
        viewer = Viewer(new_secret(), link, _choose(encoding, runner.room.settings))
    except Refusal as refusal:
        code = NO_SUCH_ROOM if refusal.code == "no_such_room" else NO_SUCH_ENCODING
        link.close(code, refusal.message)
        return

    allowance = Allowance(COMMANDS_PER_SECOND, COMMAND_BURST)
    runner.connect(viewer)
    try:
        while (event := await websocket.receive())["type"] == "websocket.receive":
            message = event["text"] if "text" in event else event["bytes"]
            try:
                if not allowance.take():
                    limit = f"A connection may send {COMMANDS_PER_SECOND} commands a second."
                    raise Refusal("rate_limited", limit)
                _dispatch(runner, viewer, message)
            except Refusal as refusal:
                reply = Reply(viewer.id, salvage_id(message), refusal)
                runner.audience.reply(viewer.id, reply_message(reply))
    finally:
        runner.disconnect(viewer)


def _choose(encoding: str, settings: RoomSettings) -> Encoding:
    if encoding not in ENCODINGS:
        raise Refusal("bad_request", f"The encodings are {', '.join(ENCODINGS)}.")
    if encoding == "json" and settings.width * settings.height > MAX_JSON_CELLS:
        advice = "Connect with ?encoding=binary."
        raise Refusal("too_large", f"json serves up to {MAX_JSON_CELLS:,} cells. {advice}")
    return encoding


def _dispatch(runner: Runner, viewer: Viewer, message: str | bytes) -> None:
    command = parse_command(message)
    if isinstance(command, Resync):
        runner.audience.resync(viewer)
    if isinstance(command, Resync | Ping):
        runner.audience.reply(viewer.id, reply_message(Reply(viewer.id, command.id, {})))
    else:
        runner.submit(viewer.id, command)
