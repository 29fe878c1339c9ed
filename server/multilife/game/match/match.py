"""A match's course: lobby, countdown, play, result, rematch."""

from collections.abc import Mapping
from typing import Self, cast

from multilife.game.commands import Command, Join, Place
from multilife.game.controls import (
    ClockControl,
    Configure,
    Control,
    End,
    LobbyControl,
    Mute,
    OpenLobby,
    Pause,
    Rematch,
    Resume,
    Start,
    Unmute,
)
from multilife.game.match import upgrades
from multilife.game.match.contest import Contest
from multilife.game.match.kinds import KINDS, PRIVATE, Kind
from multilife.game.match.roster import Roster
from multilife.game.party.host import Host
from multilife.game.party.lineup import Lineup
from multilife.game.party.lobby import Lobby
from multilife.game.placing.account import Account
from multilife.game.ranking import rank
from multilife.game.ratings.rating import Rating
from multilife.game.room import Census, Ending, NewSecret, Placement
from multilife.game.seating.seat import BENCH, Seat
from multilife.game.settings import SEEDS, RoomSettings
from multilife.game.stored import StoredRoom
from multilife.game.updates import Frame, Sender, Update
from multilife.patterns.shapes import normalised
from multilife.protocol.messages import Answer
from multilife.protocol.rooms import Listing, MatchRoom, Phase, StatusMessage
from multilife.refusals import Refusal
from multilife.tables import Table

COUNTDOWN = 3
MAX_SELF_RULED = 4  # in a party of more people, only the host starts a match


class Match(Contest):
    """Its kind says who may sit and what starts the clock, and its stakes what the result does."""

    def __init__(
        self,
        settings: RoomSettings,
        host_digest: str | None,
        new_secret: NewSecret,
        kind: Kind = PRIVATE,
    ) -> None:
        super().__init__(settings, host_digest, new_secret)
        self.kind, self.stakes, self._lobby = kind, kind.stakes(self), Lobby(self)
        self.phase, self.waiting = kind.opening, kind.waits
        self.stakes.pick_bots()

    @property
    def bots_only(self) -> bool:
        return self.kind.bots_only

    @property
    def solo(self) -> bool:
        return self.kind.solo

    @property
    def seats_closed(self) -> bool:
        return self.phase == "running" and self.stakes.closes_seats

    def bot_may_place(self, seat: Seat) -> bool:
        return super().bot_may_place(seat) and self.stakes.lets_bot_play(seat)

    # Time

    @property
    def period(self) -> float | None:
        if self.phase == "countdown":
            return 1.0
        return self.kind.rest if self.phase == "finished" else super().period

    def tick(self) -> None:
        if self.phase == "countdown":
            self.countdown -= 1
            self._enter("countdown" if self.countdown else "running")
        elif self.phase == "finished":
            self._prepare_rematch()
            self._enter("running")
        else:
            self.stakes.before_step()
            self._advance(step=True)
            self._finish_if_due()

    def run_to(self, generation: int) -> None:
        """Tick up to a generation, or to the end, for a match that nobody watches."""
        end = min(generation, self.settings.generations)
        while self.stepping and self.generation < end:
            if self._queued or any(seat.bot_wait for seat in self.seats):
                self._advance(step=True)
            else:
                self._skip_towards(end)
            self._finish_if_due()

    def pass_time(self, now: float) -> None:
        self._signals.now = now
        self._update.status_changed |= self.seats.host.pass_time(now) and (
            self.settings.party or self.paused
        )
        if self.phase in ("countdown", "running"):
            for seat in self.seats:  # a dropped player's grace starts when the match ends
                seat.dropped_at = now
        else:
            super().pass_time(now)
        if self.stakes.pass_time(now):
            self._update.settings_changed = self._update.status_changed = True

    def take_update(self) -> Update:
        if self._update.status_changed:
            self._lobby.fit()
        update = super().take_update()
        if self._signals.has_news:
            update.notices += self._signals.take(self.seats)
        return update

    def take_step(self) -> Frame | None:
        return None if self._signals.has_news else super().take_step()

    # The phases

    def _set_up(self) -> None:
        super()._set_up()
        self.countdown, self.replay_id = COUNTDOWN, None
        self.winners: list[int] = []

    def _enter(self, phase: Phase) -> None:
        for seat in self.stakes.undecided() if phase == "running" else ():
            self._unseat(seat)
        self.phase = phase
        self._update.status_changed = True
        if phase == "running":
            self.seats.open_roster()
            self.stakes.begin()

    def _finish_if_due(self) -> None:
        if self.generation < self.settings.generations:
            return
        ranking = rank(self.board.scores(), self.settings.teams)
        self.seats.close_roster(ranking)
        self.winners, self.replay_id = ranking.winners, self.kind.replay_id or self._new_secret()
        self._enter("finished")
        self.stakes.settle()

    def _prepare_rematch(self) -> None:
        self.kind = self.kind.rematch or self.kind
        seed, length = (
            (self.settings.seed + 1) % SEEDS,
            self.full_length or self.settings.generations,
        )
        self._change_settings(seed=seed, generations=length, **self.stakes.next_match())
        self.full_length = None
        self._start_afresh()
        self.stakes.pick_bots()

    # People

    def senders(self) -> list[Sender]:
        return list(dict.fromkeys([*super().senders(), *self.seats.host.senders]))

    def disconnect(self, sender: Sender, now: float) -> None:
        self.seats.note_departure(sender)
        self._update.status_changed = True
        super().disconnect(sender, now)

    def would_begin(self, sender: Sender, command: Command) -> bool:
        match command, self.phase:
            case (Start() as control, "lobby") | (Rematch() as control, "finished"):
                return self._has_say(sender, control)
        return False

    def _carry_out(self, sender: Sender, command: Command) -> Answer:
        answer = super()._carry_out(sender, command)
        if isinstance(command, Join | Control) and self.is_host(command.host_token):
            self.seats.note_host(sender)
        return answer

    def _join(self, sender: Sender, command: Join) -> Answer:
        joined = self._seat(sender, command)
        if holder := joined.seat.holder:
            self.stakes.recognise(holder, command.token)
            self._relabel(holder.player, holder.name, in_result=False)
        self._lobby.welcome(joined.seat, command.species)
        answer = joined.answer() | self._briefing(joined.seat, joined.player)
        if joined.seat.species != BENCH:
            answer |= self.stakes.welcome(joined, command)
        if self.phase in ("lobby", "countdown"):
            self.stakes.pick_bots()
        if self.phase == "lobby" and self.kind.starts_when_seated:
            self._enter("countdown")
        return answer

    def _admit(self, sender: Sender, command: Place) -> Placement:
        placement = super()._admit(sender, command)
        self.stakes.admit(command)
        return placement

    def _rename(self, seat: Seat, name: str, by_host: bool) -> None:
        super()._rename(seat, name, by_host)
        if seat.holder:
            self._relabel(seat.holder.player, name, in_result=by_host or self.phase == "running")

    def _relabel(self, player: str, name: str, in_result: bool) -> None:
        for participant in self.seats.roster.participants:
            if in_result and participant.player == player:
                participant.name = name
        self._update.settings_changed |= self.stakes.relabel(player, name)

    def _replace_host_key(self, old_digest: str, new_digest: str) -> None:
        super()._replace_host_key(old_digest, new_digest)
        self.seats.host = Host()  # until someone shows the new key

    def _control(self, sender: Sender, command: Control) -> None:
        match command:
            case Start():
                self._require_say(sender, command)
                self._start()
            case Rematch():
                self._require_say(sender, command)
                self._rematch(sender)
            case OpenLobby():
                self.require_host(command.host_token)
                self._open_lobby()
            case Pause() | Resume() | End():
                self._control_clock(sender, command)
            case Mute() | Unmute():
                self.require_host(command.host_token)
                self._signals.muted = isinstance(command, Mute)
            case _ if not isinstance(command, LobbyControl):
                self._require_say(sender, command)
                raise Refusal("wrong_phase", "That control is only for a sandbox.")
            case _ if self.kind.hosted and self.phase == "lobby":
                if isinstance(command, Configure):
                    command = self.stakes.configure(command)
                self._lobby.control(sender, command)
            case _:
                raise Refusal("wrong_phase", "That can be changed only in a private room's lobby.")

    def _control_clock(self, sender: Sender, command: ClockControl) -> None:
        """Nobody is left waiting for a host who has gone."""
        is_freed = isinstance(command, Resume) and self.seats.host.gone
        if not (is_freed and self.seats.of_sender(sender)):
            self.require_host(command.host_token)
        if not (self.kind.hosted and self.phase == "running"):
            raise Refusal("wrong_phase", "That is only for a private match that is being played.")
        if isinstance(command, End):
            self._cut_short()
            self._finish_if_due()
        else:
            self.paused = isinstance(command, Pause)

    def _has_say(self, sender: Sender, command: Control) -> bool:
        """Whether someone may begin a match."""
        is_crowd = self.settings.party and len(self.seats.held()) > MAX_SELF_RULED
        is_seated = self.seats.of_sender(sender) is not None
        is_self_ruled = self.seats.host.gone or not is_crowd
        return self.is_host(command.host_token) or (is_seated and is_self_ruled)

    def _require_say(self, sender: Sender, command: Control) -> None:
        if self._has_say(sender, command):
            return
        if self.seats.of_sender(sender):
            raise Refusal("not_host", "Only the host may do that.")
        raise Refusal("not_host", "Only the host or a seated player may do that.")

    def _start(self) -> None:
        if self.phase == "lobby":
            self._enter("countdown")
        elif self.waiting and self.kind.start_ends_wait:
            self.waiting = False
        else:
            raise Refusal("wrong_phase", "This match has already started.")

    def _rematch(self, sender: Sender) -> None:
        if self.phase == "finished":
            self.stakes.propose_rematch(sender)
            self._prepare_rematch()
            self._enter("countdown")
        elif not (self.phase == "countdown" and self.stakes.accept_rematch(sender)):
            raise Refusal("wrong_phase", "A rematch comes after the result.")

    def _open_lobby(self) -> None:
        if self.phase == "running":
            raise Refusal("wrong_phase", "The lobby opens again after the result.")
        if self.phase == "finished":
            self._prepare_rematch()
        self.countdown = COUNTDOWN
        self._enter("lobby")

    # What viewers are told

    def describe(self, room_id: str) -> MatchRoom:
        common = super().describe(room_id)
        for stamp in common["stamps"]:
            stamp["price"], stamp["growth"] = self._price(normalised(stamp["cells"]))
        parts = {**common, **self.figures.describe(), **self.kind.about, "series": []}
        room = cast(MatchRoom, parts)
        self.stakes.add_to_room(room)
        return room

    def status(self, viewers: int, census: Census | None = None) -> StatusMessage:
        status = super().status(viewers, census)
        status["countdown"], status["waiting"] = self.countdown, self.waiting
        self.stakes.add_to_status(status)
        if self.kind.hosted:
            self._lobby.add_to_status(status)
        if self.paused:
            status["paused"] = status["paused_by_host"] = True
        if self.full_length:
            status["ended_by_host"] = True
        if self._signals.muted:
            status["muted"] = True
        if self.replay_id:
            status["winners"], status["result"] = self.winners, self.seats.roster.result()
            status["replay"] = self.replay_id
        return status

    def standings(self) -> Table:
        return self.stakes.table()

    # What is stored

    @property
    def listing(self) -> Listing:
        return self.stakes.listing

    def save(self, viewers: int) -> StoredRoom:
        stored = super().save(viewers)
        stored["match"] = {
            "kind": self.kind.name,
            "origin": self.kind.about.get("origin"),
            "figures": self.figures,
            "countdown": self.countdown,
            "waiting": self.waiting,
            "accounts": [account.save() for account in self.accounts],
            "participants": self.seats.roster.participants,
            "replay_id": self.replay_id,
            "winners": self.winners,
            "lineup": self._lobby.lineup.save(),
            "muted": self._signals.muted,
            "host": self.seats.host.save(),
            "paused": self.paused,
            "full_length": self.full_length,
        }
        self.stakes.save(stored["match"])
        return stored

    @classmethod
    def restore(cls, stored: StoredRoom, new_secret: NewSecret) -> Self:
        upgrades.complete(stored)
        match, own = super().restore(stored, new_secret), stored["match"]
        match.kind = KINDS[own["kind"]].made_from(own.get("origin"))
        match.figures, match.countdown = own["figures"], own["countdown"]
        match.waiting, match._signals.muted = own["waiting"], own.get("muted", False)
        match.replay_id, match.winners = own["replay_id"], own["winners"]
        match.paused, match.full_length = own.get("paused", False), own.get("full_length")
        match.accounts = [Account(**account) for account in own["accounts"]]
        match.seats.roster = Roster(match.settings.generations, own["participants"])
        if "lineup" in own:
            match._lobby.lineup = Lineup(**own["lineup"])
        if "host" in own:
            match.seats.host = Host(**own["host"])
        match.stakes = match.kind.stakes(match)
        match.stakes.restore(own)
        return match

    def ending(self, room_id: str, now: float) -> Ending | None:
        if not self.replay_id:
            return None
        replay = self.replay(now)
        played = replay.played(self.replay_id, room_id, self.kind.about["kind"])
        return Ending(replay, played, self.seats.roster.participants, self.stakes.medals())

    def rate_from(self, ratings: Mapping[str, Rating]) -> None:
        self.stakes.rate_from(ratings)
