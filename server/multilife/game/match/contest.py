"""What happens on a match's board: seats spend energy on shapes, and it is all recorded."""

from multilife.game.commands import Aim, Command, Mark, Place, React
from multilife.game.controls import End
from multilife.game.journal import Checkpoint, Entry
from multilife.game.match.history import MatchHistory
from multilife.game.match.seats import MatchSeats
from multilife.game.match.signals import Signals
from multilife.game.placing.account import Account
from multilife.game.placing.figures import Figures, todays_figures
from multilife.game.placing.landing import cost_of, is_stamp, vacant_cells
from multilife.game.placing.prices import Price, price_of, trial_effort
from multilife.game.replays.replay import Replay
from multilife.game.room import NewSecret, Placement, Room
from multilife.game.seating.seat import BENCH, Holder, Seat
from multilife.game.settings import RoomSettings
from multilife.game.updates import Edit, Frame, Sender
from multilife.life.world import Draft
from multilife.patterns.shapes import Shape
from multilife.protocol.messages import Answer, Seated
from multilife.protocol.rooms import Area, History, Phase
from multilife.refusals import Refusal


class Contest(Room):
    """The part of a match that is the same in every kind. `Match` starts it and ends it."""

    timed = True

    phase: Phase = "lobby"
    figures: Figures
    seats: MatchSeats
    waiting = False  # its clock is held until the first placement
    paused = False  # by its host
    full_length: int | None = None  # set once its host has cut it short

    def __init__(
        self, settings: RoomSettings, host_digest: str | None, new_secret: NewSecret
    ) -> None:
        super().__init__(settings, host_digest, new_secret)
        self.seats = MatchSeats(self)
        self._signals = Signals()
        self._set_up()

    @property
    def stepping(self) -> bool:
        return self.phase == "running" and not (self.waiting or self.paused)

    @property
    def bots_only(self) -> bool:
        return False

    @property
    def solo(self) -> bool:
        return False

    @property
    def seats_closed(self) -> bool:
        return False

    def energy_of(self, seat: Seat) -> float:
        return self.accounts[seat.number].balance(self.figures.energy, self.frame.generation)

    def last_growth(self, seat: Seat) -> int | None:
        return self.accounts[seat.number].last_growth

    def effort(self, sender: Sender, command: Command) -> int:
        if isinstance(command, End) and self.is_host(command.host_token):
            return self.board.area * self.generation
        placing = isinstance(command, Place) and not is_stamp(command, self.board)
        if placing and self.seats.of_sender(sender):
            return trial_effort(self.figures.prices)
        return super().effort(sender, command)

    # The record

    def describe_history(self) -> History:
        return self.history.describe()

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.generation, [self.board], self.history.pack())

    def resume(
        self, checkpoint: Checkpoint, journal: list[Entry], seq: int, generation: int
    ) -> None:
        self.history = MatchHistory(self.settings, checkpoint.history)
        start = checkpoint.boards[0], checkpoint.generation
        self.frame = Frame(seq, generation, self.history.catch_up(*start, journal, generation))

    def replay(self, now: float) -> Replay:
        """Of a match that has finished."""
        parts = self.settings, self.figures, self.seats.roster, self.history
        return Replay.of(*parts, self.board, now)

    # Before play

    def rearrange(self, settings: RoomSettings, teams: list[list[Seat]]) -> None:
        """Seat each team's people under these settings, and tell those whose places change."""
        before = {seat: self._seated(seat) for seat in self.seats if seat.sender}
        is_new = settings.__dict__ != self.settings.__dict__
        self.settings, self.world = settings, settings.world
        self.seats.rearrange(teams)
        if is_new:
            self._update.settings_changed = True
            self._update.frames.clear()  # they may be of another size
            self._start_afresh()
        for seat in self.seats:
            if seat.sender and (seated := self._seated(seat)) != before.get(seat):
                self._update.notices.append(([seat.sender], seated))

    def _set_up(self) -> None:
        settings = self.settings
        self.figures = todays_figures(
            settings.width, settings.height, settings.teams, settings.team_size
        )
        self.accounts = [Account(self.figures.energy.start) for _ in self.seats]
        self.history = MatchHistory(settings)

    def _start_afresh(self) -> None:
        self._set_up()
        self._show(self.world.empty(), 0)

    def _seated(self, seat: Seat) -> Seated:
        home = self.figures.homes[seat.number]
        area: Area = {"x": home.x, "y": home.y, "width": home.width, "height": home.height}
        return {"type": "seated", "species": seat.species, "seat": seat.number, "home": area}

    def _briefing(self, seat: Seat, player: str) -> Answer:
        """What someone who takes a seat is told of it."""
        if seat.species == BENCH:
            return {"species": BENCH, "seat": None}
        answer = Answer(species=seat.species, seat=seat.number, home=self._seated(seat)["home"])
        covered = self.accounts[seat.number].take_covered()
        played = self.seats.roster.find(seat.number, player)
        if covered["placements"] and played and played.held[0][0] < self.generation:
            answer["covered"] = covered
        return answer

    # In play

    def _advance(self, *, step: bool) -> None:
        before = self.frame
        super()._advance(step=step)
        if self.frame is not before:
            self.history.add(self.frame)
            if self.waiting:
                self.waiting = False
                self._update.status_changed = True

    def _skip_towards(self, end: int) -> None:
        """Step a stretch in which nothing lands in one go, up to the history's next sample."""
        now, every = self.generation, self.history.every
        count = min(end - now, every - now % every)
        board = self.world.step(self.board, count)
        self._add(Frame(self.frame.seq + count, now + count, board))
        self.history.add(self.frame)

    def _cut_short(self) -> None:
        """Make this the last generation, so that the match and its replay are like any other."""
        self._advance(step=not self.generation)
        self.paused, self.waiting, self.full_length = False, False, self.settings.generations
        self._change_settings(generations=self.generation)
        self.history = self.history.cut_short(self.settings)
        self.seats.roster.cut_short(self.generation)
        self._show(self.board, self.generation)  # which stores the new history

    def _signal(self, sender: Sender, command: Aim | Mark | React) -> None:
        if isinstance(command, React):
            self._signals.react(*self.seats.require(sender), command)
            return
        seat, _ = self._require_play(sender)
        x, y = command.x % self.settings.width, command.y % self.settings.height
        self._signals.point("aims" if isinstance(command, Aim) else "marks", seat, x, y)

    def _require_play(self, sender: Sender) -> tuple[Seat, Holder]:
        seat, holder = self.seats.require(sender)
        if self.phase == "finished":
            raise Refusal("wrong_phase", "The match is over.")
        if self.phase != "running":
            raise Refusal("wrong_phase", "The match has not started.")
        if seat.species == BENCH:
            raise Refusal("not_seated", "You are in the next match.")
        return seat, holder

    def _price(self, shape: Shape) -> Price:
        return price_of(shape, self.figures, self.settings.width, self.settings.height)

    def _admit(self, sender: Sender, command: Place) -> Placement:
        seat, holder = self._require_play(sender)
        if self.paused:
            raise Refusal("wrong_phase", "The host has paused the match.")
        if command.erase or command.species not in (None, seat.species):
            raise Refusal("bad_message", "In a match you place your own species and never erase.")
        return self._placement(sender, command, seat, holder.player)

    def _placement(self, sender: Sender, place: Place, seat: Seat, player: str | None) -> Placement:
        return Placement(sender, place, seat.species, seat, player, self._price(place.shape))

    def _resolve(self, placement: Placement, draft: Draft, generation: int) -> Edit:
        assert placement.seat
        cells = vacant_cells(placement, self.board, draft, self.figures)
        if not len(cells):
            return Edit(placement.species, cells)
        account, max_cost = self.accounts[placement.seat.number], placement.command.max_cost
        cost = cost_of(placement, len(cells), self.board, account, self.figures)
        if max_cost is not None and cost > max_cost:
            self._update.status_changed = True  # its sender may not know the seat's last shape
            raise Refusal(
                "over_max_cost",
                "That now costs {cost} energy, not {max_cost}, so it was not placed.",
                cost=cost,
                max_cost=max_cost,
            )
        account.pay(self.figures.energy, generation, cost, placement.price.growth)
        if placement.player is None:
            account.covered_placements += 1
            account.covered_cost += cost
        maker = self.seats.participant(placement.seat, placement.player)
        return Edit(placement.species, cells, cost, self.seats.roster.credit(maker, cost))

    def _receipt(self, placement: Placement, edit: Edit, generation: int) -> Answer:
        assert placement.seat
        account = self.accounts[placement.seat.number]
        if self.settings.team_size > 1 and len(edit.cells):
            y, x = divmod(int(edit.cells[0]), self.settings.width)
            self._signals.point("placed", placement.seat, x, y)
        return {
            "placed": len(edit.cells),
            "cost": edit.cost,
            "energy": account.balance(self.figures.energy, generation),
            "last_growth": account.last_growth,
        }
