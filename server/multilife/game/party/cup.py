"""A cup: some rounds, in which places earn people points. docs/playing.md has the rules."""

from typing import Any

from multilife.game import tokens
from multilife.game.controls import Configure
from multilife.game.match.contest import Contest
from multilife.game.party.series import Series
from multilife.game.seating.seat import Holder
from multilife.game.seating.seats import GUEST
from multilife.game.stored import StoredCup, StoredEntrant, StoredMatch
from multilife.maps.catalogue import MAPS, OPEN
from multilife.protocol.rooms import CupRow, CupStatus, StatusMessage
from multilife.refusals import Heading, Refusal
from multilife.tables import Table

# By the count of teams, and then by place. The means are equal, as a party may change its shape.
POINTS = {2: (4, 1), 4: (4, 3, 2, 1)}
WIN = 4
MAX_ENTRANTS = 128  # past this, those with the fewest points are dropped


class Cup(Series):
    """With one round it is only the running score.

    A cup that is over is kept until the next one has a result, so its table can still be had.
    """

    def __init__(self, match: Contest) -> None:
        super().__init__(match)
        self._cup: StoredCup = {"played": [], "entrants": [], "is_past": False}

    @property
    def _played(self) -> int:
        return 0 if self._cup["is_past"] else len(self._cup["played"])

    @property
    def closes_seats(self) -> bool:
        return self._match.settings.rounds > 1

    def next_match(self) -> dict[str, Any]:
        settings = self._match.settings
        self._cup["is_past"] |= self._played >= settings.rounds
        return self._map_among(settings.maps)

    def configure(self, command: Configure) -> Configure:
        changes = command.settings
        if changes.rounds and 1 < changes.rounds <= self._played:
            raise Refusal(
                "bad_message", "This cup has already had {count} rounds.", count=self._played
            )
        if not (new := self._map_among(changes.maps or [])):
            return command
        changes = changes.model_copy(update={"map": new["map"]})
        return command.model_copy(update={"settings": changes, "terrain": new["terrain"]})

    def _map_among(self, maps: list[str]) -> dict[str, Any]:
        """The settings for the coming round's map, if it has one of its own."""
        known = MAPS.get(maps[self._played % len(maps)]) if maps else None
        return {"map": known.id, "terrain": known.terrain} if known else {}

    def recognise(self, holder: Holder, token: str | None) -> None:
        """A guest whose seat has lapsed has a new id, and is known by the token that they had."""
        entrants = {each["player"]: each for each in self._cup["entrants"]}
        for entrant in entrants.values():
            is_free = not (
                holder.player in entrants or self._match.seats.of_player(entrant["player"])
            )
            is_guest = entrant["player"].startswith(GUEST)
            if is_free and is_guest and tokens.matches(token, entrant["token_digest"]):
                entrant["player"] = holder.player
            if entrant["player"] == holder.player:
                entrant["token_digest"] = holder.token_digest

    def settle(self) -> None:
        super().settle()
        match, cup = self._match, self._cup
        if match.settings.rounds == 1:
            return
        if cup["is_past"]:
            self._cup = cup = {"played": [], "entrants": [], "is_past": False}
        entrants, before = {each["player"]: each for each in cup["entrants"]}, len(cup["played"])
        for seat in match.seats:
            if holder := seat.holder:
                own = entrants.setdefault(holder.player, _newcomer(holder, before))
                place = match.seats.participant(seat, holder.player).place
                own["points"].append(POINTS[match.settings.species][place - 1])
        for entrant in entrants.values():
            entrant["points"] = [*entrant["points"], 0][: before + 1]
        title = match.settings.terrain.title if match.settings.terrain else MAPS[OPEN].title
        cup["played"].append(
            {"replay": match.replay_id or "", "map": match.settings.map, "title": title}
        )
        cup["entrants"] = sorted(entrants.values(), key=_merit, reverse=True)[:MAX_ENTRANTS]

    def relabel(self, player: str, name: str) -> bool:
        for entrant in self._cup["entrants"]:
            if entrant["player"] == player:
                entrant["name"] = name
        return super().relabel(player, name)

    # What is told and stored

    def add_to_status(self, status: StatusMessage) -> None:
        super().add_to_status(status)
        match, played = self._match, self._played
        if match.settings.rounds > 1:
            is_between = match.phase == "finished"
            status["cup"] = CupStatus(
                round=played + (not is_between),
                rounds=match.settings.rounds,
                finished=is_between and played >= match.settings.rounds,
                standings=self._standings() if played else [],
                played=self._cup["played"][:played],
            )

    def table(self) -> Table:
        if not (played := self._cup["played"]):
            return super().table()
        rounds = [
            Heading("Round {number}: {title}", number=number, title=each["title"])
            for number, each in enumerate(played, 1)
        ]
        rows: list[list[str | int]] = [
            [row["name"], row["place"], row["points"], row["wins"], *entrant["points"]]
            for row, entrant in zip(self._standings(), self._cup["entrants"], strict=True)
        ]
        headings = [Heading("Name"), Heading("Place"), Heading("Points"), Heading("Wins"), *rounds]
        return Table("standings", headings, rows)

    def _standings(self) -> list[CupRow]:
        entrants = self._cup["entrants"]
        now = [_merit(each) for each in entrants]
        before = [_merit(each, -1) for each in entrants]
        return [
            {
                "player": each["player"],
                "name": each["name"],
                "points": merit[0],
                "wins": merit[1],
                "place": 1 + sum(other > merit for other in now),
                "gained": each["points"][-1],
                "place_before": 1 + sum(other > earlier for other in before)
                if earlier[0]
                else None,
            }
            for each, merit, earlier in zip(entrants, now, before, strict=True)
        ]

    def save(self, stored: StoredMatch) -> None:
        super().save(stored)
        if self._cup["played"]:
            stored["cup"] = self._cup

    def restore(self, stored: StoredMatch) -> None:
        super().restore(stored)
        self._cup = stored.get("cup", self._cup)


def _newcomer(holder: Holder, missed: int) -> StoredEntrant:
    return StoredEntrant(
        player=holder.player,
        name=holder.name,
        token_digest=holder.token_digest,
        points=[0] * missed,
    )


def _merit(entrant: StoredEntrant, rounds: int | None = None) -> tuple[int, int]:
    """Equal points are split by wins, and people who are still equal share a place."""
    points = entrant["points"][:rounds]
    return sum(points), points.count(WIN)
