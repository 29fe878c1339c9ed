"""All the rooms of one server."""

import secrets

from multilife.game import tokens
from multilife.game.match import Kind, Match
from multilife.game.sandbox import Sandbox
from multilife.game.settings import SEEDS, RoomSettings
from multilife.live.ids import new_room_id, new_secret
from multilife.live.runner import Runner
from multilife.refusals import Refusal
from multilife.settings import Settings


class Rooms:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._runners: dict[str, Runner] = {}

    def create(
        self, settings: RoomSettings, host_token: str | None = None, kind: Kind = "private"
    ) -> Runner:
        if len(self._runners) >= self._settings.max_rooms:
            limit = f"{self._settings.max_rooms:,}"
            raise Refusal("server_full", f"This server already holds its limit of {limit} rooms.")
        if "seed" not in settings.model_fields_set:
            settings = settings.model_copy(update={"seed": secrets.randbelow(SEEDS)})
        host = tokens.digest(host_token) if host_token else None
        if settings.mode == "match":
            runner = Runner(new_room_id(), Match(settings, host, new_secret, kind))
        else:
            runner = Runner(new_room_id(), Sandbox(settings, host, new_secret))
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
