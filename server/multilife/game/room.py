"""What sandboxes and matches share: seats, queued placements and the tick."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self, cast

from multilife.game import tokens
from multilife.game.commands import (
    MAX_CELLS,
    Aim,
    Change,
    Command,
    Join,
    Leave,
    Load,
    Mark,
    Place,
    Point,
    React,
    Rename,
)
from multilife.game.controls import Attend, Control, GiveName, Lock, SetTitle, Unlock, Unseat
from multilife.game.journal import Checkpoint, Entry
from multilife.game.match.roster import Participant
from multilife.game.orders import Evict, Forget, Relabel, ReplaceHostKey, Retitle, Save, ShutOut
from multilife.game.placing.figures import Figures
from multilife.game.placing.prices import FREE, Price
from multilife.game.ratings.rating import Rating
from multilife.game.replays.replay import Replay
from multilife.game.seating.seat import Seat
from multilife.game.seating.seats import Joined, Seats
from multilife.game.settings import RoomSettings, bot_name
from multilife.game.stored import BySpecies, StoredRoom, pack_terrain, unpack_terrain
from multilife.game.updates import Edit, Frame, Reply, Sender, Update
from multilife.life.board import Board
from multilife.life.rules import SPECIES
from multilife.life.rulestrings import LIFE
from multilife.life.world import Draft
from multilife.names import NAMELESS
from multilife.patterns.dialects import golly_name
from multilife.patterns.stamps import STAMPS
from multilife.protocol.messages import PROTOCOL, Answer
from multilife.protocol.players import PlayedMatch
from multilife.protocol.rooms import (
    History,
    Listing,
    Occupant,
    Phase,
    RoomMessage,
    SeatStatus,
    SpeciesStatus,
    Stamp,
    StatusMessage,
)
from multilife.refusals import Refusal
from multilife.tables import Table

NewSecret = Callable[[], str]

# What may wait for one tick.
MAX_QUEUED = 1024
MAX_QUEUED_CELLS = 32 * MAX_CELLS

# A status grows with the seats, and would be most of what a large match's viewers are sent.
MAX_FREQUENT_SEATS = 8
SELDOM_SECONDS = 2.5


@dataclass(frozen=True, slots=True)
class Placement:
    """A `place` that has been let in and waits for its tick."""

    sender: Sender
    command: Place
    species: int  # 0 erases every species
    seat: Seat | None = None  # a sandbox's host needs none
    player: str | None = None  # None for the room's bot
    price: Price = FREE


class Census(NamedTuple):
    population: BySpecies
    ground: BySpecies
    paid: list[list[int]]


class Medal(NamedTuple):
    mission: str
    rank: int  # 1 for bronze, to 3 for gold


class Ending(NamedTuple):
    """What is stored with a match's last commit."""

    replay: Replay
    played: dict[str, PlayedMatch]  # by player
    participants: list[Participant]
    medals: Mapping[str, Medal]  # by player


class Room(ABC):
    """A deterministic function of its settings and its commands.

    The caller brings the time and the secrets, calls `tick` once every `period`, and collects
    what happened with `take_update`. A mode is a subclass, which adds its part to each of the
    room's descriptions: `describe`, `status`, `save`, `checkpoint` and `ending`.
    """

    timed: ClassVar[bool] = False  # it is played against a clock, so it must never be slowed

    phase: Phase
    figures: Figures | None = None  # set where placing has a price and a reach
    replay_id: str | None = None  # set while a result stands

    def __init__(
        self, settings: RoomSettings, host_digest: str | None, new_secret: NewSecret
    ) -> None:
        self.settings, self.world = settings, settings.world
        self.host_digest = host_digest
        self.seats = Seats()
        self.frame = Frame(0, 0, self.world.empty())
        self._new_secret = new_secret
        self._queued: list[Placement] = []
        self._queued_cells = 0
        self._update = Update()

    @property
    def board(self) -> Board:
        return self.frame.board

    @property
    def generation(self) -> int:
        return self.frame.generation

    @property
    def starting_board(self) -> Board:
        """The board that was prepared, where a mode has one."""
        return self.board

    @property
    def stepping(self) -> bool:
        return self.phase == "running"

    @property
    def status_seconds(self) -> float:
        """How long viewers may go without a status, when only its figures change."""
        return 0 if len(self.seats) <= MAX_FREQUENT_SEATS else SELDOM_SECONDS

    @property
    def period(self) -> float | None:
        """Seconds between ticks, or None while the room is still."""
        return self.settings.tick_ms / 1000 if self.stepping else None

    def is_host(self, token: str | None) -> bool:
        return tokens.matches(token, self.host_digest)

    def require_host(self, token: str | None) -> None:
        if not self.is_host(token):
            raise Refusal("not_host", "Only the host may do that, with this room's host key.")

    def senders(self) -> list[Sender]:
        """The connections whose end the room must be told of."""
        return self.seats.senders()

    def bot_level(self, seat: Seat) -> str:
        return seat.level or self.settings.bots

    def bot_may_place(self, seat: Seat) -> bool:
        unattended = self.settings.bots != "none" and seat.sender is None
        return unattended and not seat.bot_wait and self.stepping

    def energy_of(self, seat: Seat) -> float:
        return 0

    def last_growth(self, seat: Seat) -> int | None:
        """The growth charge of the last shape that it paid for."""
        return None

    # Commands and time

    def tick_effort(self) -> int:
        """The next tick's work, counted as in `live/load/offload.py`."""
        return self.board.area // 4 + 50 * self._queued_cells

    def effort(self, sender: Sender, command: Command) -> int:
        """The same for a command. One that will be refused takes none, so it delays nobody."""
        from_host = isinstance(command, Control) and self.is_host(command.host_token)
        return self.tick_effort() if from_host or isinstance(command, Load) else 0

    def handle(self, sender: Sender, command: Command) -> None:
        """Carry out a command or refuse it. A placement is answered when its tick comes."""
        try:
            if isinstance(command, Place):
                command.require_size()
                self._queue(self._admit(sender, command))
            else:
                answer = self._carry_out(sender, command)
                self._update.replies.append(Reply(sender, command.id, answer))
        except Refusal as refusal:
            self.refuse(sender, command, refusal)

    def refuse(self, sender: Sender, command: Command, refusal: Refusal) -> None:
        self._update.replies.append(Reply(sender, command.id, refusal))

    def would_begin(self, sender: Sender, command: Command) -> bool:
        """Whether a command would begin timed play, for which its node must have space."""
        return False

    def handle_bot(self, seat: Seat, command: Place) -> None:
        """A bot thinks on the side, so by now its seat or its match may have gone.

        Its reply is addressed to its seat's number.
        """
        if self.bot_may_place(seat):
            self.place_for(seat, command)

    def place_for(self, seat: Seat, command: Place) -> None:
        """As the seat's bot, whether or not that may think for itself."""
        self._queued.append(self._placement(str(seat.number), command, seat, None))

    def disconnect(self, sender: Sender, now: float) -> None:
        if seat := self.seats.of_sender(sender):
            seat.drop(now)
            self._update.status_changed = True

    def pass_time(self, now: float) -> None:
        for seat in self.seats.lapsed(now):
            self.seats.free(seat)
            self._update.status_changed = True

    def begin_with(self, board: Board) -> None:
        """For a room that has just been made."""
        self.frame = Frame(0, 0, self.world.fit(board))

    def load(self, board: Board, generation: int = 0) -> None:
        raise Refusal("wrong_phase", "Only a sandbox's board can be replaced.")

    @abstractmethod
    def tick(self) -> None: ...

    def take_update(self) -> Update:
        if not self.stepping:
            self._settle()
        update, self._update = self._update, Update()
        return update

    def take_step(self) -> Frame | None:
        """The last tick's frame, if stepping is all that has happened since the last update."""
        update = self._update
        if update.status_changed or update.replies or update.notices or not update.frames:
            return None
        return update.frames.pop()

    # What viewers are told

    def describe(self, room_id: str) -> RoomMessage:
        is_life = self.settings.rulestring == LIFE  # or no hint would be true
        stamps = [
            Stamp(id=s.id, name=s.name, hint=s.hint if is_life else "", cells=[*s.cells])
            for s in STAMPS.values()
        ]
        return {
            "type": "room",
            "protocol": PROTOCOL,
            "id": room_id,
            **self.settings.describe_whole(),
            "stamps": stamps,
            "golly_rule": golly_name(self.settings.rule, self.settings.rulestring),
        }

    def status(self, viewers: int, census: Census | None = None) -> StatusMessage:
        """A room that has been restored without its board needs the stored census."""
        board = self.board
        census = census or Census(board.population(), board.ground_held(), board.paid.tolist())
        occupants = [self._occupant(seat) for seat in self.seats]
        status: StatusMessage = {
            "type": "status",
            "phase": self.phase,
            "generation": self.generation,
            "spectators": self._spectators(viewers),
            "locked": self.seats.locked,
            "paused": False,
            "seats": self._species_statuses(occupants, census),
            "players": cast("list[SeatStatus]", occupants),
        }
        if census.paid:
            status["paid"] = census.paid
            for species, *points in zip(status["seats"], *census.paid, strict=True):
                species["score"] = species["ground"] + sum(points)
        return status

    def describe_history(self) -> History:
        raise Refusal("wrong_phase", "Only a match has a history.")

    def standings(self) -> Table:
        raise Refusal("wrong_phase", "Only a match has standings.")

    def _spectators(self, viewers: int) -> int:
        return max(0, viewers - len(self.seats.senders()))

    def _species_statuses(self, occupants: list[Occupant], census: Census) -> list[SpeciesStatus]:
        """A team is shown by its first seat that is held, or else by its first."""
        shown: dict[int, Seat] = {}
        is_open = dict.fromkeys(SPECIES, False)
        for seat in self.seats:
            if seat.species not in shown or (seat.holder and not shown[seat.species].holder):
                shown[seat.species] = seat
            is_open[seat.species] |= self.seats.is_open(seat)
        rows = []
        for species, population, ground in zip(SPECIES, *census[:2], strict=True):
            first = shown.get(species)
            row = {
                **(occupants[first.number] if first else _nobody(species, 0)),
                "last_growth": self.last_growth(first) if first else None,
                "population": population,
                "ground": ground,
                "held": bool(first and first.holder),
                "away": bool(first and first.away),
                "open": is_open[species],
            }
            rows.append(row)
        return cast("list[SpeciesStatus]", rows)

    def _occupant(self, seat: Seat) -> Occupant:
        status = _nobody(seat.species, self.energy_of(seat))
        if holder := seat.holder:
            is_bot = holder.program or self.bot_may_place(seat)
            status["name"], status["kind"] = holder.name, "bot" if is_bot else "player"
        elif self.settings.bots != "none":
            level = status["level"] = self.bot_level(seat)
            status["name"], status["kind"] = bot_name(level), "bot"
        return status

    # What is stored

    @property
    def listing(self) -> Listing:
        return "listed" if self.settings.listed else ""

    @property
    def spare_boards(self) -> tuple[Board, ...]:
        """Boards that a checkpoint holds besides the room's own. A change calls for a new one."""
        return ()

    @property
    def checkpoint_boards(self) -> int:
        return 1 + len(self.spare_boards)

    def save(self, viewers: int) -> StoredRoom:
        board = self.board
        stored: StoredRoom = {
            "settings": self.settings.describe(),
            "host_digest": self.host_digest,
            "phase": self.phase,
            "locked": self.seats.locked,
            "seats": self.seats.save(),
            "generation": self.generation,
            "population": board.population(),
            "ground": board.ground_held(),
            "spectators": self._spectators(viewers),
        }
        if terrain := self.settings.terrain:
            stored["terrain"], stored["paid"] = pack_terrain(terrain), board.paid.tolist()
        return stored

    @classmethod
    def restore(cls, stored: StoredRoom, new_secret: NewSecret) -> Self:
        """The room with an empty board, until `resume`."""
        terrain = unpack_terrain(stored["terrain"]) if "terrain" in stored else None
        settings = RoomSettings.restore({**stored["settings"], "terrain": terrain})
        room = cls(settings, stored["host_digest"], new_secret)
        room.phase = stored["phase"]
        room.seats.restore(stored["seats"], stored["locked"])
        room.frame = Frame(0, stored["generation"], room.board)
        return room

    @abstractmethod
    def checkpoint(self) -> Checkpoint: ...

    @abstractmethod
    def resume(
        self, checkpoint: Checkpoint, journal: list[Entry], seq: int, generation: int
    ) -> None:
        """Run a checkpoint forward to the frame that was stored last."""

    def ending(self, room_id: str, now: float) -> Ending | None:
        """Asked for once, when `replay_id` changes."""
        return None

    def rate_from(self, ratings: Mapping[str, Rating]) -> None:  # noqa: B027
        """Rate the result again, if there is one: another match has moved these ratings."""

    # What a mode decides

    @abstractmethod
    def _control(self, sender: Sender, command: Control) -> None: ...

    @abstractmethod
    def _admit(self, sender: Sender, command: Place) -> Placement:
        """Decide whose placement this is, or refuse it."""

    @abstractmethod
    def _resolve(self, placement: Placement, draft: Draft, generation: int) -> Edit:
        """Decide what a placement does to the board as it now stands, or refuse it."""

    def _placement(self, sender: Sender, place: Place, seat: Seat, player: str | None) -> Placement:
        return Placement(sender, place, seat.species, seat, player)

    def _receipt(self, placement: Placement, edit: Edit, generation: int) -> Answer:
        return {"placed": len(edit.cells)}

    def _carry_out(self, sender: Sender, command: Command) -> Answer:
        answer: Answer = {}
        match command:
            case Join():
                answer = self._join(sender, command)
            case Leave():
                self.seats.leave(sender, in_play=self.stepping)
            case Rename():
                self._rename(self.seats.require(sender)[0], command.name, by_host=False)
            case GiveName():
                self.require_host(command.host_token)
                for seat in self.seats.named_by(command):
                    self._rename(seat, command.name, by_host=True)
            case Forget():
                self._evict(command.player)
                self._relabel(command.player, NAMELESS, in_result=True)
            case Evict():
                self._evict(command.player)
            case Relabel():
                if held := self.seats.of_player(command.player):
                    self.seats.rename(held, command.name, by_host=True)
                self._relabel(command.player, command.name, in_result=True)
            case SetTitle():
                self.require_host(command.host_token)
                self._change_settings(title=command.title)
            case Retitle():
                self._change_settings(title=command.title)
            case Save():
                pass
            case ShutOut():
                self._shut_out(command.device, command.now)
            case ReplaceHostKey():
                self._replace_host_key(command.old_digest, command.new_digest)
            case Attend():
                self.require_host(command.host_token)
            case Lock() | Unlock():
                self.require_host(command.host_token)
                self.seats.locked = isinstance(command, Lock)
            case Unseat():
                self.require_host(command.host_token)
                for seat in self.seats.named_by(command):
                    self._unseat(seat)
            case Control():
                self._control(sender, command)
            case Load():
                self.load(command.board, command.generation)
            case Aim() | Mark() | React():
                self._signal(sender, command)
                return answer
            case Change() | Point():
                self._build(sender, command)
                return answer
            case _:  # it came through a node of a later release
                raise Refusal("bad_message", "This room's server does not know that command yet.")
        self._update.status_changed = True
        return answer

    def _signal(self, sender: Sender, command: Aim | Mark | React) -> None:
        raise Refusal("wrong_phase", "That command is only for a match.")

    def _build(self, sender: Sender, command: Change | Point) -> None:
        raise Refusal("wrong_phase", "That command is only for a sandbox.")

    def _join(self, sender: Sender, command: Join) -> Answer:
        return self._seat(sender, command).answer()

    def _seat(self, sender: Sender, command: Join) -> Joined:
        is_host = self.is_host(command.host_token)
        joined = self.seats.join(sender, command, is_host, self._new_secret)
        self._update.replaced += [joined.replaced] if joined.replaced else []
        return joined

    def _unseat(self, seat: Seat) -> None:
        self._update.unseated += [seat.sender] if seat.sender else []
        self.seats.free(seat)

    def _rename(self, seat: Seat, name: str, by_host: bool) -> None:
        self.seats.rename(seat, name, by_host)

    def _relabel(self, player: str, name: str, in_result: bool) -> None:  # noqa: B027
        """Change a name wherever it stands besides its seat."""

    def _evict(self, player: str) -> None:
        if seat := self.seats.of_player(player):
            self._unseat(seat)

    def _shut_out(self, device: str, now: float) -> None:
        for seat in self.seats.held():
            if seat.holder and seat.holder.device == device:
                seat.holder.token_digest = tokens.digest(self._new_secret())
                if sender := seat.sender:
                    self._update.replaced.append(sender)
                    self.disconnect(sender, now)

    def _replace_host_key(self, old_digest: str, new_digest: str) -> None:
        if self.host_digest not in (old_digest, new_digest):
            raise Refusal("not_host", "That is not this room's host key.")
        self.host_digest = new_digest

    # The board

    def _queue(self, placement: Placement) -> None:
        if len(self._queued) >= MAX_QUEUED or self._queued_cells >= MAX_QUEUED_CELLS:
            raise Refusal("rate_limited", "Too many placements already wait for this tick.")
        self._queued_cells += len(placement.command.cells)
        self._queued.append(placement)

    def _settle(self) -> None:
        """Apply the queued placements with no step."""
        if self._queued:
            self._advance(step=False)

    def _advance(self, *, step: bool) -> None:
        if step and not self._queued:
            last = self.frame
            board = self.world.step(last.board)
            self._add(Frame(last.seq + 1, last.generation + 1, board, last.board, True))
        else:
            self._land_queued(step)
        if step and self.seats.count_down_bots(self.settings.tick_ms / 1000):
            self._update.status_changed = True

    def _land_queued(self, step: bool) -> None:
        """Placements land in the order they came, so no species or seat wins a contested cell."""
        last, queued, self._queued, self._queued_cells = self.frame, self._queued, [], 0
        draft, generation = self.world.draft(last.board, step=step), last.generation + step
        edits = [edit for each in queued if (edit := self._land(each, draft, generation))]
        if step or edits:
            self._add(Frame(last.seq + 1, generation, draft.finish(), last.board, step, (*edits,)))

    def _land(self, placement: Placement, draft: Draft, generation: int) -> Edit | None:
        to, command_id = placement.sender, placement.command.id
        try:
            edit = self._resolve(placement, draft, generation)
        except Refusal as refusal:
            self._update.replies.append(Reply(to, command_id, refusal))
            return None
        draft.write(edit.cells, edit.state)
        receipt = self._receipt(placement, edit, generation)
        self._update.replies.append(Reply(to, command_id, receipt))
        return edit if len(edit.cells) else None

    def _show(self, board: Board, generation: int) -> None:
        """Replace the board, with a snapshot."""
        self._add(Frame(self.frame.seq + 1, generation, board))

    def _add(self, frame: Frame) -> None:
        self.frame = frame
        self._update.frames.append(frame)

    def _change_settings(self, **changes: object) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self.world = self.settings.world
        self._update.settings_changed = True


def _nobody(species: int, energy: float) -> Occupant:
    return {"species": species, "name": "", "kind": "empty", "energy": energy}
