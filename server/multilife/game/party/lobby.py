"""Who is in a private room, and what they can change between its matches."""

from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from multilife.game.controls import ChangeTeam, Configure, Gather, LobbyControl, Shuffle
from multilife.game.match.contest import Contest
from multilife.game.party.lineup import Lineup, Teams
from multilife.game.seating.seat import BENCH, Seat
from multilife.game.settings import Changes, RoomSettings
from multilife.game.updates import Sender
from multilife.life.terrain import Terrain
from multilife.protocol.rooms import StatusMessage
from multilife.refusals import Refusal

IDLE_MS = 30_000  # of play


class Lobby:
    """A change is planned whole before it is made, so one that is refused changes nothing."""

    def __init__(self, match: Contest) -> None:
        self._match, self._seats = match, match.seats
        self.lineup = Lineup.of(match.settings)
        self._shuffles = 0

    def fit(self) -> None:
        """Until it starts, a party takes the shape that holds whoever is there."""
        match = self._match
        if match.settings.party and match.phase in ("lobby", "countdown"):
            self._arrange(self.lineup.deal(self._seats.held(), match.settings))

    def welcome(self, seat: Seat, species: int | None) -> None:
        self.fit()
        is_open = self._match.settings.party and self._match.phase == "lobby"
        if is_open and species and species != seat.species:
            with suppress(Refusal):  # a party has found them a place anyway
                self._move([seat], species)

    def control(self, sender: Sender, command: LobbyControl) -> None:
        match, people = self._match, self._seats.held()
        if isinstance(command, ChangeTeam) and command.player is None:
            if self._seats.locked and not match.is_host(command.host_token):
                raise Refusal("not_host", "The host has locked the teams.")
            self._move([self._seats.require(sender)[0]], command.species)
            return
        match.require_host(command.host_token)
        match command:
            case Configure():
                self._configure(command.settings, command.terrain)
            case Shuffle():
                self._shuffles += 1
                self._arrange(self.lineup.shuffle(people, match.settings, self._shuffles))
            case ChangeTeam():
                self._move([self._seats.require_player(command.player)], command.species)
            case Gather():
                self._move(people, command.species or match.settings.teams[0])

    def add_to_status(self, status: StatusMessage) -> None:
        """Four seats in play are told apart by their species, and so need no more."""
        match, host, lineup = self._match, self._seats.host, self.lineup
        if host.player and self._seats.of_player(host.player):
            status["host"] = host.player
        if host.gone and (match.settings.party or match.paused):
            status["host_gone"] = True
        for seat in filter(self._is_idle, self._seats):
            status["players"][seat.number]["idle"] = True
        if match.settings.party:
            status["bench"] = []
            status["wishes"] = {"species": lineup.species, "team_size": lineup.team_size}
        elif match.phase == "running" and match.settings.team_size == 1:
            return
        for seat in self._seats.held():
            self._introduce(seat, status)

    def _is_idle(self, seat: Seat) -> bool:
        """Someone is connected to it, and has long placed nothing."""
        match = self._match
        quiet = (match.generation - match.accounts[seat.number].generation) * match.settings.tick_ms
        return bool(seat.sender) and match.phase == "running" and quiet >= IDLE_MS

    def _introduce(self, seat: Seat, status: StatusMessage) -> None:
        assert seat.holder
        player, name = seat.holder.player, seat.holder.name
        if seat.species == BENCH:
            status["bench"].append({"player": player, "name": name, "away": seat.away})
            return
        row = status["players"][seat.number]
        row["player"] = player
        if self._match.settings.team_size > 1:
            row["last_growth"] = self._match.last_growth(seat)
        if seat.away:
            row["away"] = True

    def _move(self, movers: list[Seat], species: int) -> None:
        self._arrange(self.lineup.move(movers, species, self._seats.held(), self._match.settings))

    def _arrange(self, teams: Teams) -> None:
        self._match.rearrange(_shaped(self._match.settings, teams, self.lineup), teams)

    def _configure(self, changes: Changes, terrain: Terrain | None) -> None:
        settings = self._match.settings
        if changes.species == "auto" and not settings.party:
            raise Refusal("bad_message", "Only a party fits its species to its people.")
        lineup = replace(self.lineup, team_size=changes.team_size or self.lineup.team_size)
        if changes.species:
            lineup.species, lineup.arranged = changes.species, False
        teams = lineup.deal(self._seats.held(), settings)
        others = changes.model_dump(exclude={"species", "team_size"}, exclude_none=True)
        wanted = _shaped(settings.model_copy(update=others), teams, lineup)
        try:
            settings = wanted.on(wanted.map, terrain if changes.map else settings.terrain)
        except ValidationError as error:
            raise Refusal.of_invalid("bad_message", error) from None
        if changes.bots:  # a retry has left each seat with a level of its own
            for seat in self._seats:
                seat.level = None
        self.lineup = lineup
        self._match.rearrange(settings, teams)


def _shaped(settings: RoomSettings, teams: Teams, lineup: Lineup) -> RoomSettings:
    shape = len(teams), max(lineup.team_size, *map(len, teams))
    is_same = shape == (settings.species, settings.team_size)
    return settings if is_same else settings.reshaped(*shape)
