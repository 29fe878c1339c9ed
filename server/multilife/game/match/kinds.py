"""The kinds of match. `Match` consults a kind's fields, and never its name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from multilife.game.campaign.stakes import MissionStakes
from multilife.game.match.contest import Contest
from multilife.game.match.stakes import Stakes
from multilife.game.party.cup import Cup
from multilife.game.ratings.stakes import RatedStakes
from multilife.protocol.rooms import AboutKind, Origin, Phase


@dataclass(frozen=True)
class Kind:
    name: str  # under which it is stored
    about: AboutKind  # what viewers are told
    stakes: Callable[[Contest], Stakes] = Stakes
    # Who may sit
    bots_only: bool = False
    solo: bool = False  # only the player for whom it was made
    hosted: bool = False  # its host arranges the lobby, and everyone is told who is there
    # What starts the clock
    opening: Phase = "lobby"
    starts_when_seated: bool = False  # its first player begins the countdown
    waits: bool = False  # for the first placement
    start_ends_wait: bool = False
    # After the result
    rest: float | None = None  # seconds until it plays again by itself
    rematch: "Kind | None" = None  # if that is of another kind, which keeps these stakes
    replay_id: str | None = None  # if each replay is to replace the last

    def made_from(self, origin: Origin | None) -> "Kind":
        return replace(self, about={**self.about, "origin": origin}) if origin else self


PRIVATE = Kind("private", {"kind": "private"}, Cup, hosted=True)
PUBLIC = Kind("public", {"kind": "public"}, RatedStakes, starts_when_seated=True)
LESSON = Kind("lesson", {"kind": "lesson"}, opening="running", waits=True)
SHOWCASE = Kind(
    "showcase",
    {"kind": "showcase"},
    bots_only=True,
    opening="running",
    rest=4.0,
    replay_id="showcase",  # or its replays would fill the disk
)
RETRY = Kind(
    "retry",
    {"kind": "private", "retry": True},
    Cup,
    hosted=True,
    opening="running",
    waits=True,
    start_ends_wait=True,
    rematch=PRIVATE,
)
MISSION = Kind(
    "mission",
    {"kind": "mission"},
    MissionStakes,
    solo=True,
    opening="running",
    waits=True,
    start_ends_wait=True,
)

KINDS = {kind.name: kind for kind in (PRIVATE, PUBLIC, LESSON, SHOWCASE, RETRY, MISSION)}
