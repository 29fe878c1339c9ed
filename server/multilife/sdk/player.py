"""Plays a strategy in a live room, at the same pace as in a tournament."""

import asyncio
import logging
import threading
import time
from contextlib import aclosing
from typing import Any

from multilife.bots.turns import decide, turn_at
from multilife.bots.view import Strategy, View, richest
from multilife.game.commands import Place
from multilife.game.placing.figures import ENERGY, read_figures
from multilife.printable import printable
from multilife.sdk import faults
from multilife.sdk.client import Client, Message, RoomError

logger = logging.getLogger("multilife.sdk")

PASSING_REFUSALS = "unavailable", "unconfirmed", "rate_limited"


class NoSeat(RoomError):
    """This match has no place for the bot, though another may."""


def play(
    room_url: str,
    strategy: Strategy,
    name: str = "Bot",
    *,
    once: bool = False,
    key: str | None = None,
) -> None:
    """Take a seat and play, through every rematch or else up to the first result."""
    asyncio.run(_Player(Client(room_url), strategy, name, key).run(once))


class _Player:
    def __init__(self, client: Client, strategy: Strategy, name: str, key: str | None) -> None:
        self._client, self._strategy = client, strategy
        self._join: Message = {"type": "join", "id": "join", "name": name, "bot": True}
        if key:
            self._join["player_key"] = key
        self._joined_on = 0  # which of the client's connections last asked for the seat
        self._species = 0  # while it has no seat, or waits on a party's bench
        self._seat = 0
        self._player: str | None = None
        self._account: Message = {}  # energy and last_growth, and the generation that they were at
        self._memory: dict[Any, Any] = {}
        self._sent: tuple[View, Place] | None = None  # the last placement
        self._traced: set[str] = set()  # the kinds of fault whose tracebacks have been shown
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
                        if not message["generation"]:  # a rematch, or a cleared board
                            self._memory = {}
                    case "diff":
                        self._take_turn()
                    case "ok" | "error":
                        await self._hear_reply(message)
                    case "seated":
                        self._sit(message)
                    case "unseated" if "rated" in self._client.status:  # such a match has no host
                        raise NoSeat(
                            "This match began without the bot, which had not asked for it."
                        )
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
            own = status["seats"][self._species - 1]
            share = own["ground"] / self._client._frame.board.area
            result = "Won" if self._species in status["winners"] else "Lost"
            score = f" and a score of {own['score']:,}" if "score" in own else ""
            logger.info("%s, with %.1f%% of the ground%s.", result, 100 * share, score)
            self._memory = {}
            for row in status["result"]:
                if row["rating_change"] is not None and row["player"] == self._player:
                    logger.info("Its rating is %d (%+d).", row["rating"], row["rating_change"])
        return ended

    def _hear_energy(self, status: Message) -> None:
        """A species' row has the energy of its team's first seat, which may not be this one."""
        own = status["players"][self._seat : self._seat + 1]  # none, just after a party shrinks
        account = status["seats"][self._species - 1] | (own[0] if own else {})
        self._account = account | {"generation": status["generation"]}

    def _sit(self, seated: Message) -> None:
        self._species = seated["species"]
        self._seat = seated.get("seat", self._species - 1) or 0  # a sandbox does not say
        self._hear_energy(self._client.status)
        if self._species:
            logger.info("Playing species %d.", self._species)
        else:
            logger.info("Waiting for the next match.")

    async def _hear_reply(self, reply: Message) -> None:
        if reply.get("id") != "join":
            if reply["type"] == "error" and self._sent:
                refusal = faults.describe_refusal(*self._sent, reply["message"])
                self._complain(self._sent[0].generation, reply["code"], refusal)
            elif "energy" in reply:
                self._account = reply | {"generation": self._client.generation}
        elif reply["type"] == "ok":
            self._join["token"], self._player = reply["token"], reply["player"]
            self._sit(reply)
            await self._hear_status(self._client.status)
        elif reply["code"] in PASSING_REFUSALS:
            await asyncio.sleep(0.5)
            await self._client.send(self._join)
        elif reply["code"] != "already_seated":
            raise (NoSeat if reply["code"] == "room_full" else RoomError)(
                printable(reply["message"])
            )

    def _take_turn(self) -> None:
        if self._thinking_since is not None:
            if time.monotonic() - self._thinking_since > faults.SLOW_SECONDS:
                slow = f"The bot has thought for over {faults.SLOW_SECONDS:g} s, and misses turns."
                self._complain(self._client.generation, "slow", slow)
        elif self._species and self._client.generation >= self._due:
            (view, gap), loop = self._view(), asyncio.get_running_loop()
            self._due = view.generation + gap
            self._thinking_since = time.monotonic()
            # A daemon, so that a strategy that never returns doesn't keep the program from ending.
            threading.Thread(target=self._think, args=(view, loop), daemon=True).start()

    def _think(self, view: View, loop: asyncio.AbstractEventLoop) -> None:
        try:
            command = decide(self._strategy, view)
        except (Exception, SystemExit, faults.TooSlow) as error:
            kind = faults.kind_of_fault(error)
            self._complain(view.generation, kind, faults.describe_fault(error))
            if kind not in self._traced and (trace := faults.trace(error)):
                self._traced.add(kind)
                logger.warning("%s", trace)
        else:
            if command and not loop.is_closed():
                self._sent = view, command
                sending = self._client.send({"type": "place", "cells": command.cells})
                asyncio.run_coroutine_threadsafe(sending, loop)
        self._thinking_since = None

    def _view(self) -> tuple[View, int]:
        """And the generations until the next turn."""
        room, status, frame = self._client.room, self._client.status, self._client._frame
        settings, figures = self._client._settings, read_figures(room)

        def energy(account: Message) -> float:
            since = frame.generation - (status | account)["generation"]
            return figures.energy.after(account["energy"], since) if figures else ENERGY.max

        accounts = list(status["players"])
        accounts[self._seat] = self._account | {"species": self._species}
        energies = richest((account["species"], energy(account)) for account in accounts)
        turn = turn_at(settings, figures, frame.generation, self._seat)
        seen = settings, self._species, frame.generation, energy(self._account), turn.random
        known = frame.board, self._account["last_growth"], figures, energies, self._memory
        return View(*seen, *known, self._seat), turn.gap

    def _complain(self, generation: int, kind: str, complaint: str) -> None:
        """A fault that comes every turn is said once."""
        if kind != self._last_complaint:
            self._last_complaint = kind
            logger.warning("Generation %d: %s", generation, complaint)
