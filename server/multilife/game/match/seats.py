"""A match's seats: they close at half-time, and a roster records who has played in them."""

from collections.abc import Callable
from typing import Protocol

from multilife.game import tokens
from multilife.game.commands import Join
from multilife.game.layout import MAX_SEATS
from multilife.game.match.roster import MAX_PLAYERS, Participant, Roster
from multilife.game.party.host import Host
from multilife.game.ranking import Ranking, rank
from multilife.game.ratings.rated import is_rated
from multilife.game.seating.seat import BENCH, BOT_WAIT_SECONDS, Seat
from multilife.game.seating.seats import Joined, Seats
from multilife.game.settings import RoomSettings, bot_name
from multilife.game.updates import Sender
from multilife.life.board import Board
from multilife.protocol.rooms import Phase
from multilife.refusals import Refusal


class MatchState(Protocol):
    """What the seats need to know of their match."""

    settings: RoomSettings
    phase: Phase

    @property
    def bots_only(self) -> bool: ...

    @property
    def solo(self) -> bool: ...

    @property
    def seats_closed(self) -> bool: ...

    @property
    def generation(self) -> int: ...

    @property
    def board(self) -> Board: ...

    def bot_level(self, seat: Seat) -> str: ...


class MatchSeats(Seats):
    def __init__(self, match: MatchState) -> None:
        super().__init__(match.settings.teams * match.settings.team_size)
        self._match, self.host = match, Host()
        self.roster = Roster(match.settings.generations)

    def rearrange(self, teams: list[list[Seat]]) -> None:
        """Seats for the match's present shape. Each team's people keep all but their places."""
        settings, seats = self._match.settings, []
        for number, species in enumerate(settings.teams * settings.team_size):
            nth, team = divmod(number, len(teams))
            seat = teams[team][nth] if nth < len(teams[team]) else Seat(number, species)
            seat.number, seat.species = number, species
            seats.append(seat)
        self._set(seats)

    def open_roster(self) -> None:
        """Play begins, with whoever holds a seat now."""
        self.roster = Roster(self._match.settings.generations)
        for seat in self:
            seat.bot_wait = BOT_WAIT_SECONDS if seat.away else 0
            self.enrol(seat)

    def enrol(self, seat: Seat) -> None:
        """Bring the roster up to date with whoever holds this seat."""
        if (holder := seat.holder) and seat.species != BENCH:
            newcomer = Participant(seat.number, seat.species, holder.player, holder.name, False)
            participant = self.roster.enter(newcomer)
            participant.name, participant.bot = holder.name, holder.program
            if participant.left or not participant.held:
                self.roster.sit(participant, self._match.generation)
            if seat.sender:
                participant.stood = None

    def close_roster(self, ranking: Ranking) -> None:
        for seat in self:
            if seat.holder is None and self._match.settings.bots != "none":
                self.participant(seat, None)
        self.roster.close(ranking, self._match.board)

    def participant(self, seat: Seat, player: str | None) -> Participant:
        """An enrolled player's record, or with None that of the seat's bot, begun when needed."""
        if known := self.roster.find(seat.number, player):
            return known
        level = self._match.bot_level(seat)
        bot = Participant(seat.number, seat.species, None, bot_name(level), bot=True, level=level)
        return self.roster.enter(bot)

    def note_host(self, sender: Sender) -> None:
        """This connection has shown the host's key. Its seat is the host's, unless one is."""
        self.host.attend(sender)
        seat = self.of_sender(sender)
        if seat and seat.holder and not self.of_player(self.host.player):
            self.host.player = seat.holder.player

    def note_departure(self, sender: Sender) -> None:
        self.host.disconnect(sender)
        if seat := self.of_sender(sender):
            self._note_standing(seat)

    def join(
        self, sender: Sender, command: Join, is_host: bool, new_secret: Callable[[], str]
    ) -> Joined:
        own = self._own_seat(command, is_host) if command.as_host else None
        if own and own.holder and own.holder.player != command.player:
            command = command.model_copy(update={"name": None})  # it is another device's name
        joined = super().join(sender, command, is_host, new_secret)
        if self._match.phase == "running":
            self.enrol(joined.seat)
        return joined

    def leave(self, sender: Sender, in_play: bool) -> None:
        seat, holder = self.require(sender)
        super().leave(sender, in_play)
        if participant := self.roster.find(seat.number, holder.player):
            participant.left_with = sender, holder.token_digest

    def free(self, seat: Seat) -> None:
        self._note_standing(seat)
        holder = seat.holder
        if holder and (participant := self.roster.find(seat.number, holder.player)):
            if self._match.phase == "running":
                self.roster.stand(participant, self._match.generation)
            else:  # so that a guest who comes back is still shown their own result
                participant.left_with = (holder.token_digest,)
        super().free(seat)

    def _note_standing(self, seat: Seat) -> None:
        """Where a rated player stands as they go. A tie counts against them, as at the start."""
        participant = seat.holder and self.roster.find(seat.number, seat.holder.player)
        if participant and is_rated(participant) and self._match.phase == "running":
            place = rank(self._match.board.scores()).worst_place(seat.species)
            participant.stood = participant.stood or place

    def _own_seat(self, command: Join, is_host: bool) -> Seat | None:
        hosts = self.of_player(self.host.player) if command.as_host and is_host else None
        return super()._own_seat(command, is_host) or hosts

    @property
    def _past_half_time(self) -> bool:
        match = self._match
        return match.phase == "running" and 2 * match.generation >= match.settings.generations

    def _is_vacant(self, seat: Seat) -> bool:
        too_late = self._past_half_time and self._match.settings.bots != "none"
        is_closed = (
            too_late or self._match.seats_closed or self._match.bots_only or self._match.solo
        )
        return seat.holder is None and not is_closed

    def _vacancy(self, sender: Sender, command: Join, is_host: bool) -> tuple[Seat, str | None]:
        """A party turns nobody away until it is full: whoever finds no seat goes on the bench."""
        if self._match.settings.party and len(self.held()) >= MAX_SEATS:
            raise Refusal("room_full", "This room already has its {most} players.", most=MAX_SEATS)
        try:
            return self._seat_in_play(sender, command, is_host)
        except Refusal:
            if not self._match.settings.party or (self.locked and not is_host):
                raise
        self._places.append(Seat(len(self._places), BENCH))
        former = self.roster.known_by(sender, tokens.digest(command.token or ""))
        is_free = former and not self.of_player(former.player)
        return self._places[-1], command.player or (former.player if former and is_free else None)

    def _seat_in_play(
        self, sender: Sender, command: Join, is_host: bool
    ) -> tuple[Seat, str | None]:
        if self._match.bots_only:
            raise Refusal("room_full", "This match is between bots. Press Play for your own.")
        running = self._match.phase == "running"
        former = self.roster.known_by(command.player, sender, tokens.digest(command.token or ""))
        if former and running:
            return self._return(former, command, is_host), former.player
        if self._match.solo:
            raise Refusal("room_full", "This match is for one player. You can watch it.")
        if self._match.seats_closed:
            raise Refusal("room_full", "This round has begun. You can join the next one.")
        if self._past_half_time and not any(map(self._is_vacant, self)):
            raise Refusal("room_full", "Seats close at half-time. You can join the rematch.")
        if running and self.roster.full:
            raise Refusal(
                "room_full", "This match has already had {most} players.", most=MAX_PLAYERS
            )
        seat, player = super()._vacancy(sender, command, is_host)
        if former and not self.of_player(former.player):
            is_there = former.seat < len(self) and self._is_vacant(self[former.seat])
            wants_it = command.species is None and is_there
            return self[former.seat] if wants_it else seat, player or former.player
        return seat, player

    def _return(self, former: Participant, command: Join, is_host: bool) -> Seat:
        """Whoever left may have their own seat back, and no other."""
        seat = self[former.seat]
        if command.species not in (None, seat.species):
            raise Refusal(
                "seat_taken",
                "You play species {species} until this match ends.",
                species=seat.species,
            )
        if seat.holder:
            raise Refusal("seat_taken", "Someone has taken your seat. You can join the rematch.")
        if not former.left_with and not (self.is_open(seat) or is_host):
            raise Refusal("room_full", "The host freed your seat. You can join the rematch.")
        return seat
