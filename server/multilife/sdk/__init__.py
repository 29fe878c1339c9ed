"""The Python client for bots and spectators. docs/bots.md is its manual."""

from multilife.bots.view import Strategy, View
from multilife.sdk.client import Client, RoomError
from multilife.sdk.player import play

__all__ = ["Client", "RoomError", "Strategy", "View", "play"]
