"""Commands that only the server gives, from a route that has checked who asks."""

from typing import Literal

from multilife.game.commands import Command


class Forget(Command):
    """The player loses their seat, and their name goes from all that the room holds."""

    type: Literal["forget"] = "forget"
    player: str


class ShutOut(Command):
    """A seat that was taken on this device can be had back only with another device's key."""

    type: Literal["shut_out"] = "shut_out"
    device: str
    now: float


class ReplaceHostKey(Command):
    type: Literal["replace_host_key"] = "replace_host_key"
    old_digest: str
    new_digest: str


Order = Forget | ShutOut | ReplaceHostKey
