"""Plays a strategy in a live room, at the same pace as in a tournament."""

import asyncio
import logging
import threading
import time
from contextlib import aclosing

import numpy as np

from multilife.bots.turns import decide, gap
from multilife.bots.view import Strategy, View
from multilife.game.figures import ENERGY, read_figures
from multilife.game.settings import RoomSettings
from multilife.printable import printable
from multilife.sdk.client import Client, Message, RoomError
from multilife.sdk.faults import SLOW_SECONDS, describe_fault

logger = logging.getLogger("multilife.sdk")

PASSING_REFUSALS = "unavailable", "unconfirmed", "rate_limited"


def play(room_url: str, strategy: Strategy, name: str = "Bot", *, once: bool = False) -> None:
    """Take a seat and play, through every rematch or else up to the first result."""
    asyncio.run(_Player(Client(room_url), strategy, name).run(once))


class _Player:
    def __init__(self, client: Client, strategy: Strategy, name: str) -> None:
        self._client, self._strategy = client, strategy
        self._join: Message = {"type": "join", "id": "join", "name": name, "bot": True}
        self._joined_on = 0  # which of the client's connections last asked for the seat
        self._species = 0  # while it has no seat, or waits on a party's bench
        self._seat = 0
        self._account: Message = {}  # energy and last_growth, and the generation that they were at
        self._due = 0
        self._thinking_since: float | None = None
        self._phase = self._last_complaint = ""

    async def run(self, once: bool) -> None:
        async with aclosing(aiter(self._client)) as messages:
            async for message in messages:
                match message["type"]:
                    case "status":
                        if await self._hear_status(message) and once:
                            return
                    case "snapshot":
                        self._due = 0
                    case "diff":
                        self._take_turn()
                    case "ok" | "error":
                        await self._hear_reply(message)
                    case "seated":
                        self._sit(message)
                    case "unseated":
                        raise RoomError("The host freed this bot's seat.")

    async def _hear_status(self, status: Message) -> bool:
        """Say whether a match that this bot played has just ended."""
        if self._joined_on != self._client._connections:
            self._joined_on = self._client._connections
            await self._client.send(self._join)
        self._hear_energy(status)
        was, self._phase = self._phase, status["phase"]
        ended = bool(self._species) and was != self._phase == "finished"
        if ended:
            share = status["seats"][self._species - 1]["ground"] / self._client._frame.board.area
            result = "Won" if self._species in status["winners"] else "Lost"
            logger.info("%s, with %.1f%% of the ground.", result, 100 * share)
        return ended

    def _hear_energy(self, status: Message) -> None:
        """A species' row has the energy of its team's first seat, which may not be this one."""
        own = status["players"][self._seat : self._seat + 1] if "players" in status else []
        account = status["seats"][self._species - 1] | (own[0] if own else {})
        self._account = account | {"generation": status["generation"]}

    def _sit(self, seated: Message) -> None:
        self._species = seated["species"]
        self._seat = seated.get("seat", self._species - 1) or 0
        self._hear_energy(self._client.status)
        if self._species:
            logger.info("Playing species %d.", self._species)
        else:
            logger.info("Waiting for the next match.")

    async def _hear_reply(self, reply: Message) -> None:
        if reply.get("id") != "join":
            if reply["type"] == "error":
                self._complain(f"A placement was refused. {printable(reply['message'])}")
            elif "energy" in reply:
                self._account = reply | {"generation": self._client.generation}
        elif reply["type"] == "ok":
            self._join["token"] = reply["token"]
            self._sit(reply)
            await self._hear_status(self._client.status)
        elif reply["code"] in PASSING_REFUSALS:
            await asyncio.sleep(0.5)
            await self._client.send(self._join)
        elif reply["code"] != "already_seated":
            raise RoomError(printable(reply["message"]))

    def _take_turn(self) -> None:
        if self._thinking_since is not None:
            if time.monotonic() - self._thinking_since > SLOW_SECONDS:
                self._complain(
                    f"The bot has thought for over {SLOW_SECONDS:g} s, and misses turns."
                )
        elif self._species and self._client.generation >= self._due:
            view, loop = self._view(), asyncio.get_running_loop()
            self._due = view.generation + gap(view.settings, view._figures, view.random)
            self._thinking_since = time.monotonic()
            # A daemon, so that a strategy that never returns doesn't keep the program from ending.
            threading.Thread(target=self._think, args=(view, loop), daemon=True).start()

    def _think(self, view: View, loop: asyncio.AbstractEventLoop) -> None:
        try:
            command = decide(self._strategy, view)
        except (Exception, SystemExit) as error:
            self._complain(describe_fault(error))
        else:
            if command and not loop.is_closed():
                sending = self._client.send({"type": "place", "cells": command.cells})
                asyncio.run_coroutine_threadsafe(sending, loop)
        self._thinking_since = None

    def _view(self) -> View:
        room, frame, account = self._client.room, self._client._frame, self._account
        settings = RoomSettings.restore(room)
        figures, energy = read_figures(room), ENERGY.max
        if figures:
            energy = figures.energy.after(
                account["energy"], frame.generation - account["generation"]
            )
        number = self._seat + 1 if figures else self._species  # or teammates would think alike
        random = np.random.default_rng([settings.seed, frame.generation, number])
        seen = settings, self._species, frame.generation, energy
        return View(*seen, random, frame.board, account["last_growth"], figures)

    def _complain(self, complaint: str) -> None:
        if complaint != self._last_complaint:
            self._last_complaint = complaint
            logger.warning("%s", complaint)
