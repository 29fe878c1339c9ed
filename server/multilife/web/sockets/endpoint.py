"""The WebSocket endpoint: connecting is spectating, and commands go to the room."""

import asyncio

from fastapi import WebSocket

from multilife.game.commands import Join, Ping, Quote, Rename, Resync
from multilife.game.controls import Configure
from multilife.game.placing.figures import read_figures
from multilife.game.placing.prices import FREE, Price, price_of, trial_effort
from multilife.game.settings import Changes
from multilife.game.updates import Reply
from multilife.live.load import metrics, offload
from multilife.live.maps import terrain_of
from multilife.live.visitors.hub import RoomHub
from multilife.live.visitors.viewers import Socket, Viewer
from multilife.patterns.shapes import normalised
from multilife.protocol.messages import Answer
from multilife.protocol.rooms import RoomMessage
from multilife.refusals import Refusal
from multilife.web.http.limits import TokenBucket, address_of
from multilife.web.services import Services
from multilife.web.sockets import origins
from multilife.wire.commands import parse_command, salvage_id
from multilife.wire.frames import ENCODINGS, MAX_JSON_CELLS, Encoding
from multilife.wire.messages import close_code, reply_message


async def attend(websocket: WebSocket) -> None:
    """A plain Starlette endpoint: FastAPI's injection would cost every viewer time and memory."""
    services: Services = websocket.app.state.services
    socket: Socket = websocket.scope["extensions"]["multilife.socket"]
    if not origins.admits(websocket, services.settings):
        metrics.REFUSALS.labels("bad_origin").inc()
        await websocket.close()  # before the handshake, this is a 403
        return
    await websocket.accept()  # a browser can read a close code, but not a refused handshake
    try:
        with services.limits.socket(address_of(websocket)):
            async with services.rooms.visit(websocket.path_params["room_id"]) as hub:
                query = websocket.query_params
                asks = query.get("pointers") == "true", query.get("lean") == "true"
                viewer = Viewer(hub.new_sender(), socket, _encoding(websocket, hub), *asks)
                hub.connect(viewer)
                try:
                    # As a task of its own, a message resumes none of the callers.
                    await asyncio.create_task(_listen(websocket, hub, viewer, services))
                finally:
                    hub.disconnect(viewer)
    except Refusal as refusal:
        metrics.REFUSALS.labels(refusal.code).inc()
        socket.close(close_code(refusal), refusal.message)


def _encoding(websocket: WebSocket, hub: RoomHub) -> Encoding:
    encoding = websocket.query_params.get("encoding", "json")
    if encoding not in ENCODINGS:
        raise Refusal("bad_encoding", "The encodings are {names}.", names=", ".join(ENCODINGS))
    is_sandbox = hub.broadcaster.room["mode"] == "sandbox"  # a match is never crowded with cells
    if encoding == "json" and is_sandbox and hub.broadcaster.frame.board.area > MAX_JSON_CELLS:
        raise Refusal(
            "bad_encoding",
            "The json encoding serves up to {limit} cells. Connect with ?encoding=binary.",
            limit=MAX_JSON_CELLS,
        )
    return encoding


async def _listen(websocket: WebSocket, hub: RoomHub, viewer: Viewer, services: Services) -> None:
    bucket = TokenBucket(services.settings.commands_per_second)
    while (event := await websocket.receive())["type"] == "websocket.receive":
        message = event["text"] if "text" in event else event["bytes"]
        try:
            bucket.take()
            await _dispatch(hub, viewer, message, services)
        except Refusal as refusal:
            reply = Reply(viewer.id, salvage_id(message), refusal)
            hub.broadcaster.reply(viewer.id, reply_message(reply))


async def _dispatch(hub: RoomHub, viewer: Viewer, message: str | bytes, services: Services) -> None:
    """What needs nothing from the room is answered here, and never takes up its turn."""
    settings = services.settings
    command, answer = parse_command(message, settings.message_bytes), Answer()
    match command:
        case Join(name=str(name)) | Rename(name=name) if len(name) > settings.name_length:
            raise Refusal(
                "bad_message",
                "A name here has up to {limit} characters.",
                limit=settings.name_length,
            )
        case Join(player_key=str(key)):
            hub.submit(viewer.id, await _admitted(command, key, hub.id, services))
            return
        case Configure(settings=Changes(map=str(map_id))):
            terrain = await terrain_of(services.database, map_id)
            hub.submit(viewer.id, command.model_copy(update={"terrain": terrain}))
            return
        case Resync():
            hub.broadcaster.resync(viewer)
        case Quote():
            answer["price"], answer["growth"] = await _quote(command, hub.broadcaster.room)
        case Ping():
            pass
        case _:
            hub.submit(viewer.id, command)
            return
    hub.broadcaster.reply(viewer.id, reply_message(Reply(viewer.id, command.id, answer)))


async def _admitted(command: Join, key: str, room_id: str, services: Services) -> Join:
    """The room takes a key on trust, so it is checked here."""
    player = await services.players.admit(key, room_id)
    return command.model_copy(update={"public_name": player.name, "rating": player.rating})


async def _quote(command: Quote, room: RoomMessage) -> Price:
    command.require_size()
    if not (figures := read_figures(room)):
        return FREE
    size = room["width"], room["height"]
    return await offload.for_request(
        trial_effort(figures.prices), lambda: price_of(normalised(command.cells), figures, *size)
    )
