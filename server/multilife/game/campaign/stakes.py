"""A mission is played for a medal, against its own bots and its script."""

from collections.abc import Mapping

from multilife.game.campaign.goal import GOLD
from multilife.game.campaign.missions import DRILL, MISSIONS, Mission
from multilife.game.campaign.reasons import reasons
from multilife.game.commands import Place
from multilife.game.match.contest import Contest
from multilife.game.match.stakes import Stakes
from multilife.game.room import Medal
from multilife.game.seating.seat import Seat
from multilife.game.stored import StoredMatch, StoredMission
from multilife.game.updates import Sender
from multilife.patterns.shapes import orientations, unwrapped
from multilife.patterns.stamps import STAMPS
from multilife.protocol.missions import MissionProgress
from multilife.protocol.rooms import MatchRoom, StatusMessage
from multilife.refusals import Refusal


class MissionStakes(Stakes):
    """It needs `take_on` or `restore` before anything else."""

    def __init__(self, match: Contest) -> None:
        super().__init__(match)
        self._record: StoredMission

    @property
    def _mission(self) -> Mission:
        return MISSIONS[self._record["id"]]

    def take_on(self, mission: Mission) -> None:
        """From the board as it stands."""
        figure = mission.goal.figure(self._match.board, self._match.world)
        energy = self._match.energy_of(self._match.seats[0])
        self._record = StoredMission(
            id=mission.id, energy=energy, figure=figure, best=figure, best_at=mission.start
        )

    def propose_rematch(self, sender: Sender) -> None:
        raise Refusal("wrong_phase", "A mission has no rematch. Begin it again from the campaign.")

    def lets_bot_play(self, seat: Seat) -> bool:
        return seat.level != DRILL

    def admit(self, command: Place) -> None:
        stamps, world = self._mission.stamps, self._match.world
        shape = unwrapped(command.shape, world.width, world.height)
        if stamps and not any(shape in orientations(STAMPS[each].cells) for each in stamps):
            raise Refusal("bad_message", "In this mission you may place only its own stamps.")

    def before_step(self) -> None:
        self._measure()
        for move in self._mission.script:
            if move.generation == self._match.generation + 1:
                self._match.place_for(self._match.seats[move.seat], move.place)

    def settle(self) -> None:
        self._measure()
        if self._progress()["medal"] < GOLD:
            found = reasons(self._mission, self._match, self._record)
            self._record["reasons"] = [reason.fields() for reason in found]

    def medals(self) -> Mapping[str, Medal]:
        medal = Medal(self._mission.id, self._progress()["medal"])
        people = (each.player for each in self._match.seats.roster.participants)
        return {player: medal for player in people if player and medal.rank}

    def add_to_room(self, room: MatchRoom) -> None:
        room["mission"] = self._mission.describe(self._match.settings.tick_ms)
        if allowed := self._mission.stamps:
            room["stamps"] = [stamp for stamp in room["stamps"] if stamp["id"] in allowed]

    def add_to_status(self, status: StatusMessage) -> None:
        status["mission"] = self._progress()

    def save(self, stored: StoredMatch) -> None:
        stored["mission"] = self._record

    def restore(self, stored: StoredMatch) -> None:
        self._record = stored["mission"]

    def _measure(self) -> None:
        match, record = self._match, self._record
        figure = record["figure"] = self._mission.goal.figure(match.board, match.world)
        if figure >= record["best"]:
            record["best"], record["best_at"] = figure, match.generation

    def _progress(self) -> MissionProgress:
        figure = self._record["figure"]
        progress = MissionProgress(figure=figure, medal=self._mission.goal.medal(figure))
        if "reasons" in self._record:
            progress["reasons"] = self._record["reasons"]
        return progress
