"""The WebSocket endpoint: connecting is spectating, and commands go to the room."""

from collections.abc import Awaitable

from fastapi import WebSocket

from multilife.game.commands import Command, Join, Ping, Quote, Rename, Resync
from multilife.game.controls import Configure
from multilife.game.placing.figures import read_figures
from multilife.game.placing.prices import FREE, price_of, trial_effort
from multilife.game.settings import Changes
from multilife.game.updates import Reply
from multilife.live.load import metrics, offload
from multilife.live.maps import terrain_of
from multilife.live.visitors.hub import RoomHub
from multilife.live.visitors.viewers import Viewer
from multilife.patterns.shapes import normalised
from multilife.protocol.messages import Answer
from multilife.refusals import Refusal
from multilife.web.http.limits import TokenBucket, address_of
from multilife.web.services import Services
from multilife.web.sockets import origins
from multilife.web.sockets.transport import DirectProtocol
from multilife.wire.commands import parse_command, salvage_id
from multilife.wire.frames import ENCODINGS, MAX_JSON_CELLS, Encoding
from multilife.wire.messages import close_code, reply_message


async def attend(websocket: WebSocket) -> None:
    """A plain Starlette endpoint: FastAPI's injection would cost every viewer time and memory."""
    services: Services = websocket.app.state.services
    socket: DirectProtocol = websocket.scope["extensions"]["multilife.socket"]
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
                    await socket.listen(Listener(hub, viewer, services).hear)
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


class Listener:
    """What needs nothing from the room is answered here, and never takes up its turn."""

    __slots__ = ("_bucket", "_hub", "_services", "_viewer")

    def __init__(self, hub: RoomHub, viewer: Viewer, services: Services) -> None:
        self._hub, self._viewer, self._services = hub, viewer, services
        self._bucket = TokenBucket(services.settings.commands_per_second)

    def hear(self, message: str | bytes) -> Awaitable[None] | None:
        """Gives the rest of the work, if any of it has to be waited for."""
        try:
            self._bucket.take()
            command = parse_command(message, self._services.settings.message_bytes)
            return self._dispatch(command)
        except Refusal as refusal:
            self._reply(salvage_id(message), refusal)
            return None

    def _dispatch(self, command: Command) -> Awaitable[None] | None:
        longest = self._services.settings.name_length
        match command:
            case Join(name=str(name)) | Rename(name=name) if len(name) > longest:
                raise Refusal(
                    "bad_message", "A name here has up to {limit} characters.", limit=longest
                )
            case Join(player_key=str()) | Configure(settings=Changes(map=str())) | Quote():
                return self._look_up(command)
            case Resync():
                self._hub.broadcaster.resync(self._viewer)
                self._reply(command.id, {})
            case Ping():
                self._reply(command.id, {})
            case _:
                self._hub.submit(self._viewer.id, command)
        return None

    async def _look_up(self, command: Command) -> None:
        hub, services, found = self._hub, self._services, dict[str, object]()
        try:
            match command:
                case Join(player_key=str(key)):  # the room takes a key on trust
                    player = await services.players.admit(key, hub.id)
                    found = {"public_name": player.name, "rating": player.rating}
                case Configure(settings=Changes(map=str(map_id))):
                    found = {"terrain": await terrain_of(services.database, map_id)}
                case Quote():
                    return self._reply(command.id, await self._quote(command))
            hub.submit(self._viewer.id, command.model_copy(update=found))
        except Refusal as refusal:
            self._reply(command.id, refusal)

    async def _quote(self, command: Quote) -> Answer:
        command.require_size()
        room, price = self._hub.broadcaster.room, FREE
        if figures := read_figures(room):
            size = room["width"], room["height"]
            price = await offload.for_request(
                trial_effort(figures.prices),
                lambda: price_of(normalised(command.cells), figures, *size),
            )
        return {"price": price.price, "growth": price.growth}

    def _reply(self, command_id: int | str | None, outcome: Answer | Refusal) -> None:
        viewer = self._viewer.id
        self._hub.broadcaster.reply(viewer, reply_message(Reply(viewer, command_id, outcome)))
