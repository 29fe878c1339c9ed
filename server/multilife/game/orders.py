"""Commands that only the server gives, from a route that has checked who asks."""

from typing import Literal

from multilife.game.commands import Command


class Forget(Command):
    """The player loses their seat, and their name goes from all that the room holds."""

    type: Literal["forget"] = "forget"
    player: str


class Evict(Command):
    """The player loses their seat, and their name stays."""

    type: Literal["evict"] = "evict"
    player: str


class Relabel(Command):
    """The player has this name in all that the room holds, and cannot change it there."""

    type: Literal["relabel"] = "relabel"
    player: str
    name: str


class Retitle(Command):
    type: Literal["retitle"] = "retitle"
    title: str


class Save(Command):
    """The room stores itself now, which is how it finds that it has been deleted."""

    type: Literal["save"] = "save"


class ShutOut(Command):
    """A seat that was taken on this device can be had back only with another device's key."""

    type: Literal["shut_out"] = "shut_out"
    device: str
    now: float


class ReplaceHostKey(Command):
    type: Literal["replace_host_key"] = "replace_host_key"
    old_digest: str
    new_digest: str


Order = Forget | Evict | Relabel | Retitle | Save | ShutOut | ReplaceHostKey
