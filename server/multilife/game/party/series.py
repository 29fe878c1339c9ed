"""What friends play for: the running score of a room's matches."""

from multilife.game.match.contest import Contest
from multilife.game.match.roster import MAX_PLAYERS
from multilife.game.match.stakes import Stakes
from multilife.game.stored import StoredMatch
from multilife.protocol.rooms import MatchRoom, SeriesRow, StatusMessage

EVENING_SECONDS = 8 * 3600  # with no match for this long, the score starts again


class Series(Stakes):
    def __init__(self, match: Contest) -> None:
        super().__init__(match)
        self._rows: list[SeriesRow] = []  # the most wins first
        self._played_at = 0.0

    def settle(self) -> None:
        """A match counts for whoever held a seat at its end. Past the limit, others are dropped."""
        earlier = {row["player"]: row for row in self._rows}
        rows = []
        for each in self._match.seats.roster.participants:
            if each.player and not each.left:
                row = earlier.pop(each.player, None)
                played, wins = (row["played"], row["wins"]) if row else (0, 0)
                wins += each.place == 1
                rows.append(
                    SeriesRow(player=each.player, name=each.name, played=played + 1, wins=wins)
                )
        rows = [*rows, *earlier.values()][:MAX_PLAYERS]
        self._rows = sorted(rows, key=lambda row: (-row["wins"], row["played"]))

    def pass_time(self, now: float) -> bool:
        if self._match.phase in ("countdown", "running"):
            self._played_at = now
        if lapsed := bool(self._rows) and now - self._played_at > EVENING_SECONDS:
            self._rows = []
        return lapsed

    def relabel(self, player: str, name: str) -> bool:
        before = self._rows
        self._rows = [{**row, "name": name} if row["player"] == player else row for row in before]
        return self._rows != before

    def add_to_room(self, room: MatchRoom) -> None:
        room["series"] = self._rows

    def add_to_status(self, status: StatusMessage) -> None:
        if self._match.phase != "running":
            status["series"] = self._rows

    def save(self, stored: StoredMatch) -> None:
        stored["series"] = {"rows": self._rows, "played_at": self._played_at}

    def restore(self, stored: StoredMatch) -> None:
        if series := stored.get("series"):
            self._rows, self._played_at = series["rows"], series["played_at"]
