"""All the rooms of one server."""

from multilife.game import tokens
from multilife.game.refusals import Refusal
from multilife.game.sandbox import Sandbox
from multilife.game.settings import RoomSettings
from multilife.live.ids import new_room_id, new_secret
from multilife.live.runner import Runner
from multilife.settings import Settings


class Rooms:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._runners: dict[str, Runner] = {}

    def create(self, settings: RoomSettings, host_token: str) -> Runner:
        if len(self._runners) >= self._settings.max_rooms:
            limit = f"{self._settings.max_rooms:,}"
            raise Refusal("server_full", f"This server already holds its limit of {limit} rooms.")
        runner = Runner(new_room_id(), Sandbox(settings, tokens.digest(host_token), new_secret))
        self._runners[runner.id] = runner
        return runner

    def get(self, room_id: str) -> Runner:
        if room_id not in self._runners:
            raise Refusal("no_such_room", "There is no room with this id.")
        return self._runners[room_id]

    def listed(self) -> list[Runner]:
        """The busiest first, and then the newest."""
        listed = [r for r in reversed(self._runners.values()) if r.room.settings.listed]
        return sorted(listed, key=lambda runner: -len(runner.audience))
