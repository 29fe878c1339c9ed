"""The `control` commands, with which a room is run. On the wire each goes by its `action`."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from multilife.game.commands import Command, Name, Species, Token
from multilife.game.settings import Changes, TickMs, Title
from multilife.life.terrain import Terrain

PlayerId = Annotated[str, Field(max_length=64)]


def _require_tags(schema: dict[str, Any]) -> None:
    """Their defaults are only for the server's own code."""
    schema["required"] = ["type", "action", *schema.get("required", ())]


class Control(Command):
    model_config = ConfigDict(json_schema_extra=_require_tags)

    type: Literal["control"] = "control"
    host_token: Token | None = Field(None, repr=False)


# In either mode


class Start(Control):
    action: Literal["start"] = "start"


class Attend(Control):
    action: Literal["attend"] = "attend"


class Lock(Control):
    action: Literal["lock"] = "lock"


class Unlock(Control):
    action: Literal["unlock"] = "unlock"


class SetTitle(Control):
    action: Literal["title"] = "title"
    title: Title


class OfSomeone(Control):
    player: PlayerId | None = None
    species: Species | None = None

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.player is None and self.species is None:
            raise ValueError("it needs species or player")
        return self


class Unseat(OfSomeone):
    action: Literal["free"] = "free"


class GiveName(OfSomeone):
    action: Literal["rename"] = "rename"
    name: Name


# In a sandbox


class Stop(Control):
    action: Literal["stop"] = "stop"


class Step(Control):
    action: Literal["step"] = "step"
    count: Annotated[int, Field(ge=1, le=1000)] = 1


class StepBack(Control):
    action: Literal["back"] = "back"


class Jump(Control):
    action: Literal["jump"] = "jump"
    generation: Annotated[int, Field(ge=0, le=2**53)]


class SetSpeed(Control):
    action: Literal["speed"] = "speed"
    tick_ms: TickMs


class Clear(Control):
    action: Literal["clear"] = "clear"


class ShowGlider(Control):
    action: Literal["glider"] = "glider"


class ShowSoup(Control):
    action: Literal["random"] = "random"


class Reset(Control):
    action: Literal["reset"] = "reset"


class Undo(Control):
    action: Literal["undo"] = "undo"


class Redo(Control):
    action: Literal["redo"] = "redo"


# In a match


class Rematch(Control):
    action: Literal["rematch"] = "rematch"


class OpenLobby(Control):
    action: Literal["lobby"] = "lobby"


class Pause(Control):
    action: Literal["pause"] = "pause"


class Resume(Control):
    action: Literal["resume"] = "resume"


class End(Control):
    action: Literal["end"] = "end"


class Mute(Control):
    action: Literal["mute"] = "mute"


class Unmute(Control):
    action: Literal["unmute"] = "unmute"


# In a match's lobby


class Configure(Control):
    action: Literal["configure"] = "configure"
    settings: Changes
    terrain: SkipJsonSchema[Terrain | None] = None  # the socket's node puts that map's here


class ChangeTeam(Control):
    action: Literal["move"] = "move"
    species: Species
    player: PlayerId | None = None  # or else the sender


class Shuffle(Control):
    action: Literal["shuffle"] = "shuffle"


class Gather(Control):
    action: Literal["gather"] = "gather"
    species: Species | None = None


SandboxControl = (
    Stop | Step | StepBack | Jump | SetSpeed | Clear | ShowGlider | ShowSoup | Reset | Undo | Redo
)
LobbyControl = Configure | ChangeTeam | Shuffle | Gather
ClockControl = Pause | Resume | End
MatchControl = Rematch | OpenLobby | ClockControl | Mute | Unmute | LobbyControl
RoomControl = Start | Attend | Lock | Unlock | SetTitle | Unseat | GiveName
AnyControl = RoomControl | SandboxControl | MatchControl
