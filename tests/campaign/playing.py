"""Plays a mission with no clock, and keeps the scripts that win gold."""

import json
from pathlib import Path

from multilife.bots.strategies import STRATEGIES
from multilife.bots.turns import TurnSchedule, decide
from multilife.game import tokens
from multilife.game.campaign.attempt import attempt
from multilife.game.campaign.missions import Move
from multilife.game.commands import Join
from multilife.game.controls import Start
from multilife.game.seating.seat import Holder

GOLD_FILE = Path(__file__).with_name("gold.json")


def seated(mission, seed=0):
    match = attempt(mission, Holder("me", "Me", tokens.digest("token")), lambda: "id", seed=seed)
    match.handle("me", Join(token="token"))
    return match


def play(mission, moves=(), seed=0, player=None):
    """With these moves, and any that `player` adds when it is shown the match each generation."""
    match, schedule, moves = seated(mission, seed), TurnSchedule(), list(moves)
    match.handle("me", Start(action="start"))
    while match.phase != "finished":
        moves += player(match) if player else ()
        for move in moves:
            if move.generation == match.generation + 1:
                match.handle("me", move.place)
        for seat, view in schedule.due(match):
            if command := decide(STRATEGIES[match.bot_level(seat)], view):
                match.handle_bot(seat, command)
        match.tick()
    return match, moves


def progress(match):
    return match.status(0)["mission"]


def read_gold():
    """Each mission's seed and moves."""
    stored = json.loads(GOLD_FILE.read_text())
    return {key: ([Move(*move) for move in moves], seed) for key, (moves, seed) in stored.items()}


def write_gold(scripts):
    lines = (f"{json.dumps(key)}: {json.dumps(script)}" for key, script in scripts.items())
    GOLD_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
