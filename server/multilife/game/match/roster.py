"""Who played in a match, which becomes its result."""

from dataclasses import dataclass, field

from multilife.game.ranking import Ranking
from multilife.game.ratings.rating import Rating
from multilife.life.board import Board
from multilife.protocol.rooms import ResultRow

MAX_PLAYERS = 64  # in one match, counting those who left
MAX_SPANS = 16  # past this, a player's latest absences are not recorded


@dataclass(frozen=True)
class Rated:
    """What a match did to a player's rating."""

    after: Rating
    change: int
    best_level: int  # the highest that they finished ahead of, or 0


@dataclass
class Participant:
    """One player's part in a match, or that of the room's bot in one seat."""

    seat: int
    species: int
    player: str | None  # None for the room's bot
    name: str
    bot: bool  # the room's, or a player's program
    level: str | None = None  # of the room's bot
    held: list[tuple[int, int]] = field(default_factory=list)  # from and to, in generations
    left: bool = False
    left_with: tuple[str, ...] = ()  # a connection or a token's digest, to know a guest again
    placements: int = 0
    spent: int = 0
    rating: Rating | None = None  # for whoever was there at the start of a match from Play
    stood: int | None = None  # such a player's place when they went, until they come back
    place: int = 0  # these four are set at the end
    ground: int = 0
    points: int = 0  # from hills
    rated: Rated | None = None


class Roster:
    """A journal's edit names its maker by their index here, so nobody is ever removed."""

    def __init__(self, length: int, participants: list[Participant] | None = None) -> None:
        self._length = length  # of the match, in generations
        self.participants = participants or []

    @property
    def full(self) -> bool:
        return sum(p.player is not None for p in self.participants) >= MAX_PLAYERS

    def find(self, seat: int, player: str | None) -> Participant | None:
        return next((p for p in self.participants if (p.seat, p.player) == (seat, player)), None)

    def known_by(self, *marks: str | None) -> Participant | None:
        """The player with one of these as their id, or as what they left with."""
        given = set(marks) - {None}
        return next((p for p in self.participants if given & {p.player, *p.left_with}), None)

    def enter(self, newcomer: Participant) -> Participant:
        """The record of whoever this is, which is the newcomer itself if there was none."""
        known = self.find(newcomer.seat, newcomer.player)
        if known is None:
            self.participants.append(newcomer)
        return known or newcomer

    def sit(self, participant: Participant, generation: int) -> None:
        """A seat is taken to be held to the end, until `stand` says otherwise."""
        if len(participant.held) >= MAX_SPANS:
            generation = participant.held.pop()[0]
        participant.held.append((generation, self._length))
        participant.left, participant.left_with = False, ()

    def stand(self, participant: Participant, generation: int) -> None:
        participant.held[-1] = participant.held[-1][0], generation
        participant.left = True

    def credit(self, maker: Participant, cost: int) -> int:
        """Count a placement, and return its maker's index."""
        maker.placements += 1
        maker.spent += cost
        return self.participants.index(maker)

    def cut_short(self, length: int) -> None:
        self._length = length
        for participant in self.participants:
            participant.held = [(start, min(end, length)) for start, end in participant.held]

    def close(self, ranking: Ranking, final: Board) -> None:
        """Write the places down."""
        ground, scores = final.ground_held(), final.scores()
        for participant in self.participants:
            participant.ground = ground[participant.species - 1]
            participant.points = scores[participant.species - 1] - participant.ground
            participant.place = final_place(ranking, participant.species, participant.stood)
            if participant.player is None:
                participant.held = self._unheld(participant.seat)

    def order(self) -> list[int]:
        """Indices, the best place first. Whoever held a seat at the end leads its others."""

        def standing(index: int) -> tuple[int, int, bool, bool]:
            p = self.participants[index]
            return p.place, p.seat, p.left, p.player is None

        return sorted(range(len(self.participants)), key=standing)

    def result(self) -> list[ResultRow]:
        return [_row(self.participants[index]) for index in self.order()]

    def _unheld(self, seat: int) -> list[tuple[int, int]]:
        spans = [span for p in self.participants if p.seat == seat and p.player for span in p.held]
        gaps, at = [], 0
        for start, end in [*sorted(spans), (self._length, self._length)]:
            gaps += [(at, start)] if start > at else []
            at = max(at, end)
        return gaps


def final_place(ranking: Ranking, species: int, stood: int | None) -> int:
    """Whoever left for good ranks no higher than they stood."""
    return max(stood or 1, ranking.places[species])


def _row(participant: Participant) -> ResultRow:
    rated = participant.rated
    return {
        "name": participant.name,
        "kind": "bot" if participant.bot else "player",
        "level": participant.level,
        "species": participant.species,
        "seat": participant.seat,
        "place": participant.place,
        "ground": participant.ground,
        "score": participant.ground + participant.points,
        "placements": participant.placements,
        "spent": participant.spent,
        "player": participant.player,
        "held": list(participant.held),
        "left": participant.left,
        "stood": participant.stood,
        "rating": rated.after.value if rated else None,
        "rating_change": rated.change if rated else None,
        "provisional": bool(rated and rated.after.provisional),
    }
