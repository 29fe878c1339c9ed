"""The Python client for bots and spectators. docs/bots.md is its manual."""

from multilife.bots.view import Strategy, View
from multilife.sdk import strategies
from multilife.sdk.client import Client, RoomError
from multilife.sdk.player import play
from multilife.sdk.replays import view_at

__all__ = ["Client", "RoomError", "Strategy", "View", "play", "strategies", "view_at"]
